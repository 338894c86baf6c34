import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import {
  Refusal,
  type RemoteTool,
  type ToolServerAddress,
  type ToolServerConnection,
} from '@satchel/plugin';
import { setTimeout as sleep } from 'node:timers/promises';
import { convertToolResult } from './tool-result.ts';

/** Fits a file of the default size limit in base64. */
const maxResponseBytes = 40e6;
/** The host's signal ends a request first, so the SDK's default of a minute must not. */
const requestTimeoutMs = 2 ** 31 - 1;

export async function connectToServer(
  address: ToolServerAddress,
  signal: AbortSignal,
): Promise<ToolServerConnection> {
  const client = new Client(
    { name: 'satchel', version: '1' },
    { versionNegotiation: { mode: 'auto' } },
  );
  const transport = createTransport(address);
  await using resources = new AsyncDisposableStack();
  resources.defer(() => client.close());
  await client.connect(transport, { signal }).catch(throwAsRefusal);
  const { tools } = await client.listTools(undefined, { signal }).catch(throwAsRefusal);
  // A server keeps a session's state until it is told to end it, but may never answer.
  if (transport instanceof StreamableHTTPClientTransport)
    resources.defer(() => endSession(transport));

  const toRemoteTool = ({ name, description = '', inputSchema }: (typeof tools)[number]) =>
    ({
      name,
      description,
      inputSchema,
      async call(input, signal) {
        const request = { name, arguments: input as Record<string, unknown> };
        const options = { signal, timeout: requestTimeoutMs };
        return convertToolResult(
          name,
          await client.callTool(request, options).catch(throwAsRefusal),
        );
      },
    }) satisfies RemoteTool;
  const opened = resources.move();
  return { tools: tools.map(toRemoteTool), [Symbol.asyncDispose]: () => opened.disposeAsync() };
}

const createTransport = (address: ToolServerAddress) =>
  'url' in address
    ? new StreamableHTTPClientTransport(new URL(address.url), {
        requestInit: { headers: address.headers },
        fetch: fetchWithSizeLimit,
      })
    : new StdioClientTransport({ ...address, stderr: 'ignore', maxBufferSize: maxResponseBytes });

async function endSession(transport: StreamableHTTPClientTransport) {
  await Promise.race([transport.terminateSession().catch(() => {}), sleep(1000)]);
}

async function fetchWithSizeLimit(url: string | URL, init?: RequestInit) {
  const response = await fetch(url, init);
  let byteCount = 0;
  const limiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((byteCount += chunk.length) > maxResponseBytes)
        throw new Error(`Its answer is larger than ${maxResponseBytes / 1e6} MB.`);
      controller.enqueue(chunk);
    },
  });
  return response.body ? new Response(response.body.pipeThrough(limiter), response) : response;
}

function throwAsRefusal(error: unknown): never {
  const { message, cause } = error as Error & { cause?: { code?: unknown } };
  const code = typeof cause?.code === 'string' ? ` (${cause.code})` : '';
  throw new Refusal('unavailable', `The tool server failed: ${message.slice(0, 300)}${code}`);
}
