import { createSatchelClient } from '@satchel/client';
import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { BoundSocket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { serverFlags } from '../../../scripts/server-flags.ts';
import { startProvider } from './provider.ts';

export type Product = Awaited<ReturnType<typeof startProduct>>;
export type BenchUser = Awaited<ReturnType<Product['signUp']>>;

/** Path of the `satchel` executable. */
export const command = fileURLToPath(new URL('../../cli/bin.js', import.meta.url));

/** Starts the real server with default settings in `scratch`, with a mock model provider. */
export async function startProduct(scratch: string, databaseUrl = '') {
  const provider = await startProvider();
  const socket = new BoundSocket({ host: '127.0.0.1', port: 0 });
  const { port } = socket.address();
  socket.close();
  const url = `http://127.0.0.1:${port}`;
  const { PATH, NODE_COMPILE_CACHE } = process.env;
  const env = {
    PATH,
    NODE_COMPILE_CACHE,
    PORT: String(port),
    DATABASE_URL: databaseUrl,
    SATCHEL_SIGNUP: 'open',
    SATCHEL_MODELS: join(scratch, 'models.json'),
  };
  writeFileSync(env.SATCHEL_MODELS, provider.modelsFile);
  let server: ChildProcess;

  async function start(more: NodeJS.ProcessEnv = {}) {
    server = spawn(process.execPath, [...serverFlags, command, 'serve'], {
      cwd: scratch,
      env: { ...env, ...more },
      stdio: 'ignore',
    });
    while (!(await fetch(`${url}/api/health`).catch(() => undefined))?.ok) {
      if (server.exitCode !== null)
        throw new Error('The server did not start. Try npm start, to see why.');
      await sleep(10);
    }
  }
  await start();

  async function postJson(path: string, body: object, cookie = '') {
    const response = await fetch(url + path, {
      method: 'POST',
      headers: { origin: url, cookie, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response;
  }

  return {
    url,
    provider,
    start,
    getPid: () => server.pid,
    stop: async () => void (server.kill() && (await once(server, 'exit'))),

    async signUp() {
      const signedUp = await postJson('/api/auth/sign-up/email', {
        name: 'Bench',
        email: `${randomUUID()}@example.com`,
        password: randomUUID(),
      });
      const [cookie = ''] = signedUp.headers.getSetCookie().map((line) => line.split(';')[0]);
      const { key } = (await (
        await postJson('/api/auth/api-key/create', { name: 'bench' }, cookie)
      ).json()) as { key: string };
      return { cookie, key, client: createSatchelClient({ url, apiKey: key }) };
    },
  };
}
