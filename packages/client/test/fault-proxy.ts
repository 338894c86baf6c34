import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Starts a TCP proxy to `server` that a test can disconnect or stall. */
export async function startFaultProxy(server) {
  const sockets = new Set();
  let isDown = false;
  let remainingBytes = Infinity;

  const proxy = createServer((downstream) => {
    if (isDown)
      return downstream.end('HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\n\r\n<h1>502</h1>');
    const upstream = connect(new URL(server.url).port, '127.0.0.1');
    for (const [from, to] of [
      [downstream, upstream],
      [upstream, downstream],
    ]) {
      sockets.add(from);
      from.on('error', () => {}).on('close', () => to.end());
      from.on('data', (chunk) =>
        (remainingBytes -= chunk.length) < 0 ? from.pause() : to.write(chunk),
      );
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  function destroyConnections() {
    isDown = true;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => destroyConnections(proxy.close()));

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** Drops every connection, and responds with 502 until `restore`. */
    disconnect: destroyConnections,
    restore: () => void (isDown = false),
    stallAfter: (bytes) => void (remainingBytes = bytes),
  };
}
