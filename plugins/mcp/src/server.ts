import { createMcpHandler, McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import type { ServedTool, ToolResult } from '@satchel/plugin';

/** Answers one request without a session, so that any of several servers can take the next. */
export function serveTools(request: Request, tools: Record<string, ServedTool>) {
  function createServer() {
    const server = new McpServer(
      { name: 'satchel', version: '1' },
      { capabilities: { tools: { listChanged: false } } },
    );
    for (const [name, tool] of Object.entries(tools)) {
      const { description, input: inputSchema } = tool;
      server.registerTool(
        name,
        { description, inputSchema, annotations: { readOnlyHint: true } },
        async (input) => toCallResult(await tool.run(input)),
      );
    }
    return server;
  }
  return createMcpHandler(createServer, { maxSubscriptions: 0 }).fetch(request);
}

const toBase64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');

function toCallResult({ text, pictures = [], attachment }: ToolResult): CallToolResult {
  const content: CallToolResult['content'] = [{ type: 'text', text }];
  for (const { bytes, mediaType } of pictures)
    content.push({ type: 'image', data: toBase64(bytes), mimeType: mediaType });
  if (attachment && 'bytes' in attachment) {
    const uri = `satchel:///${encodeURIComponent(attachment.name)}`;
    content.push({ type: 'resource', resource: { uri, blob: toBase64(attachment.bytes) } });
  }
  return { content };
}
