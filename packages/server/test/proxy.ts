import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Starts a loopback TCP proxy to `target`, with methods that simulate outages. */
export async function startProxy(target) {
  const { hostname, port } = new URL(target);
  const sockets = new Set();
  const trackSocket = (socket) => {
    sockets.add(socket.on('error', () => {}).on('close', () => sockets.delete(socket)));
    return socket.setNoDelay();
  };
  let isUnresponsive = false;

  const server = createServer((clientSocket) => {
    trackSocket(clientSocket);
    if (isUnresponsive) return void clientSocket.resume();
    const serverSocket = trackSocket(connect(Number(port || 5432), hostname));
    for (const [from, to] of [
      [clientSocket, serverSocket],
      [serverSocket, clientSocket],
    ]) {
      from.pipe(to, { end: false });
      from.on('close', () => !from.isLost && to.destroySoon());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = { hostname: '127.0.0.1', port: server.address().port };
  const dropConnections = () => sockets.forEach((socket) => socket.destroy());

  return {
    url: Object.assign(new URL(target), address).href,
    /** Destroys the open connections. */
    drop: dropConnections,

    /** Refuses connections, like a stopped server. */
    refuse() {
      server.close();
      dropConnections();
    },

    /**
     * Drops all packets, including FIN, like a network partition. Open connections never recover.
     */
    silence() {
      isUnresponsive = true;
      for (const socket of sockets) Object.assign(socket.unpipe().resume(), { isLost: true });
    },

    async restore() {
      isUnresponsive = false;
      if (!server.listening) await once(server.listen(address.port, address.hostname), 'listening');
    },
  };
}
