import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BoundSocket } from 'node:net';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { setTimeout as sleep } from 'node:timers/promises';

const main = fileURLToPath(new URL('../server/main.ts', import.meta.url));

export function findFreePort() {
  using socket = new BoundSocket({ host: '127.0.0.1', port: 0 });
  return socket.address().port;
}

/** Spawns the server with the settings in `env`, which must have PORT and SATCHEL_DATA_DIR. */
export function spawnServer(env) {
  const { PATH, NODE_COMPILE_CACHE } = process.env;
  // Runs outside the checkout, so that a developer's .env is not loaded.
  const child = spawn(process.execPath, [main], {
    cwd: tmpdir(),
    env: { PATH, NODE_COMPILE_CACHE, ...env },
  });
  const server = {
    url: `http://127.0.0.1:${env.PORT}`,
    child,
    output: '',
    exited: once(child, 'close').then(([code]) => code),

    async waitUntilReady() {
      for (; !server.output.includes('Satchel is running'); await sleep(25)) {
        if (child.exitCode !== null) throw new Error(server.output);
      }
      return server;
    },

    kill(signal = 'SIGKILL') {
      child.kill(signal);
      return server.exited;
    },
  };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (server.output = (server.output + text).slice(-20_000)));
  return server;
}
