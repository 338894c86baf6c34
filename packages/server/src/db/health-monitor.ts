import { connect, type Socket } from 'node:net';
import postgres, { type Options, type ParsedOptions } from 'postgres';

const tickMs = 1000;
// Counts timer ticks instead of elapsed time, so that a pause of this process is not a timeout.
const timeoutTicks = 3;

const createTimeoutError = () =>
  Object.assign(new Error('PostgreSQL does not answer.'), { code: 'ETIMEDOUT' });

/**
 * Owns the LISTEN connection, and distinguishes an unresponsive PostgreSQL from a slow query by
 * repeating LISTEN every second. After `timeoutTicks` without a response it destroys all sockets
 * and refuses new ones, so that requests fail at once instead of waiting for TCP.
 */
export function createHealthMonitor(url: string, settings: Options<never>, channelName: string) {
  const sockets = new Set<Socket>();
  const listeners = new Set<{ onMessage(message: string): void; onReconnect(): void }>();
  let isUnresponsive = false;
  let wasDisconnected = false;
  let pendingTicks: number | undefined;

  function openSocket({ path }: ParsedOptions, host: string, port: number) {
    const socket = connect(path ? { path } : { host, port, noDelay: true });
    sockets.add(socket.once('close', () => sockets.delete(socket)));
    return socket;
  }

  const client = postgres(url, {
    ...settings,
    max: 1,
    max_lifetime: null,
    fetch_types: false,
    socket: openSocket,
    onclose: () => (wasDisconnected = true),
    onnotify: (_channel, message) => listeners.forEach((listener) => listener.onMessage(message)),
  });

  async function sendProbe() {
    await client`listen ${client(channelName)}`;
    isUnresponsive = false;
    if (!wasDisconnected) return;
    wasDisconnected = false;
    for (const listener of listeners) listener.onReconnect();
  }

  const timer = setInterval(() => {
    if (pendingTicks === undefined) {
      pendingTicks = 0;
      void Promise.allSettled([sendProbe()]).then(() => (pendingTicks = undefined));
    } else if (++pendingTicks >= timeoutTicks) {
      isUnresponsive = true;
      for (const socket of sockets) socket.destroy(createTimeoutError());
    }
  }, tickMs).unref();

  return {
    /** Opens a socket for another client of the same PostgreSQL. */
    connect: (...target: Parameters<typeof openSocket>) =>
      isUnresponsive ? Promise.reject(createTimeoutError()) : openSocket(...target),

    listen: async (onMessage: (message: string) => void, onReconnect: () => void) => {
      listeners.add({ onMessage, onReconnect });
      await sendProbe();
    },

    close() {
      clearInterval(timer);
      return client.end({ timeout: 0 });
    },
  };
}
