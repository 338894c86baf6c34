import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export const model = 'bench/instant';

/** A mock provider that responds immediately and records when each request body ended. */
export async function startProvider() {
  const arrivals = new EventEmitter();
  const deltas: object[] = [];
  const server = createServer((request, response) => {
    request.resume().on('end', () => {
      arrivals.emit('request', performance.now());
      const delta = deltas.shift() ?? { content: 'Understood.' };
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.end(
        `data: ${JSON.stringify({ choices: [{ delta, finish_reason: 'stop' }] })}\n\ndata: [DONE]\n\n`,
      );
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const modelEntry = { id: 'instant', vision: true, tools: true, contextTokens: 1_000_000 };

  return {
    modelsFile: JSON.stringify({
      connections: [{ id: 'bench', kind: 'openai-compatible', baseUrl, models: [modelEntry] }],
    }),
    waitForRequest: async () => ((await once(arrivals, 'request')) as [number])[0],
    queueText: (content: string) => void deltas.push({ content }),
    queueToolCall: (name: string, input: object) =>
      void deltas.push({
        tool_calls: [
          {
            index: 0,
            id: `call${performance.now()}`,
            function: { name, arguments: JSON.stringify(input) },
          },
        ],
      }),
  };
}
