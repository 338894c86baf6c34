import { once } from 'node:events';
import { request } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { createHttpServer } from './http-server.ts';

async function startServer(beforeReading = async () => {}) {
  const server = createHttpServer(async (incoming, response) => {
    await beforeReading(incoming);
    const body = await buffer(incoming).catch(() => '');
    response.end(String(body.length));
  }, 1500);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  /** Starts a POST that repeats `chunk` until it is ended. */
  function startPost(path, chunk) {
    const post = request({ host: '127.0.0.1', port: server.address().port, method: 'POST', path });
    post.flushHeaders();
    const timer = chunk && setInterval(() => post.writableEnded || post.write(chunk), 50);
    const result = once(post, 'response').then(
      ([response]) => text(response),
      ({ code }) => code,
    );
    return { post, result: result.finally(() => clearInterval(timer)) };
  }
  return { server, startPost };
}

test('a stalled or trickling body is ended, while a steady one continues', async () => {
  const { server, startPost } = await startServer();
  const steady = startPost('/', Buffer.alloc(2000));
  for (const { result } of [startPost('/'), startPost('/', 'x')]) {
    expect(await result).toMatch(/ECONNRESET|EPIPE/);
  }
  steady.post.end();
  expect(await steady.result).toMatch(/^\d+000$/);
  expect(server).toMatchObject({ requestTimeout: 0, headersTimeout: 60_000 });
});

test('a body that waits for the handler is not stalled', async () => {
  const gate = Promise.withResolvers();
  const { startPost } = await startServer(({ url }) => url === '/blocked' && gate.promise);
  const blocked = startPost('/blocked');
  blocked.post.end(Buffer.alloc(20e6));
  for (let count = 0; count < 2; count++) await startPost('/stalled').result;
  gate.resolve();
  expect(await blocked.result).toBe('20000000');
});
