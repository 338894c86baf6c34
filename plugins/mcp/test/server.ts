import { getRequestListener } from '@hono/node-server';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { z } from 'zod';

/** A PNG of one pixel. */
const pixel =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** Creates a server with the official SDK, which appends each query that it gets to `queries`. */
function createMcpServer(queries) {
  const server = new McpServer({ name: 'test', version: '1' });
  server.registerTool('search', { inputSchema: z.object({ query: z.string() }) }, ({ query }) => {
    queries.push(query);
    return { content: [{ type: 'text', text: `Results for ${query}` }] };
  });
  server.registerTool('report', {}, () => ({
    content: [
      { type: 'text', text: 'Very long. '.repeat(100_000) },
      { type: 'image', data: pixel, mimeType: 'image/png' },
      { type: 'resource', resource: { uri: 'file:///out/销售 5%.csv', blob: btoa('a,b\n1,2\n') } },
      { type: 'resource', resource: { uri: 'file:///out/core.bin', blob: btoa('\0\x01\x02\0') } },
    ],
  }));
  server.registerTool('hang', {}, () => new Promise(() => {}));
  server.registerTool('fail', {}, () => Promise.reject(new Error('Out of order')));
  return server;
}

/** Starts that server on loopback. It requires the Bearer token "token". */
export async function startMcpServer(transformBody) {
  const queries = [];
  const { fetch } = createMcpHandler(() => createMcpServer(queries));
  async function handleRequest(request) {
    if (request.headers.get('authorization') !== 'Bearer token')
      return new Response(null, { status: 401 });
    const response = await fetch(request);
    if (!transformBody || !response.body) return response;
    return new Response(transformBody(await response.text()), response);
  }
  const http = createServer(getRequestListener(handleRequest, { overrideGlobalObjects: false }));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return {
    queries,
    url: `http://127.0.0.1:${http.address().port}/mcp`,
    close: () => http.close().closeAllConnections(),
  };
}

if (import.meta.main) await createMcpServer([]).connect(new StdioServerTransport());
