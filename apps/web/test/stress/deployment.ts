import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createCaller, signUp } from '../../../../packages/server/test/user.ts';
import { startProvider } from '../../../../packages/server/test/provider.ts';
import { startProxy } from '../../../../packages/server/test/proxy.ts';
import { findFreePort, spawnServer } from '../server-process.ts';
import { run, startPostgres, startS3 } from './services.ts';
import { waitUntil } from './timing.ts';

const origin = 'http://chat.test';

/**
 * Starts a deployment in a temporary directory: one server on the embedded database, or two on
 * PostgreSQL. `reportFinding` receives each error that a server logs.
 */
export async function startDeployment({
  topology,
  s3,
  reportFinding,
  answerTo = () => 'Done.',
  env = {},
}) {
  await using started = new AsyncDisposableStack();
  const directory = mkdtempSync(join(tmpdir(), 'satchel-stress-'));
  started.defer(() => rmSync(directory, { recursive: true, force: true, maxRetries: 5 }));
  const provider = started.adopt(await startProvider(answerTo), ({ close }) => close());
  const data = join(directory, 'data');
  const settings = {
    ORIGIN: origin,
    SATCHEL_DATA_DIR: data,
    SATCHEL_MODELS: join(directory, 'models.json'),
    SATCHEL_SECRET: 'a secret that is only used in this run',
    SATCHEL_SIGNUP: 'open',
    SATCHEL_LOG_LEVEL: 'warn',
    NODE_OPTIONS: `--expose-gc --import=${new URL('./collect-on-signal.ts', import.meta.url)}`,
    NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? join(directory, 'compiled'),
    ...env,
  };
  writeFileSync(settings.SATCHEL_MODELS, JSON.stringify(provider.models));

  const networks = [];
  async function addProxy({ url }) {
    networks.push(started.adopt(await startProxy(url), ({ refuse }) => refuse()));
    return networks.at(-1).url;
  }
  const postgres =
    topology === 'postgres' && started.use(await startPostgres(join(directory, 'postgres')));
  const store = postgres && s3 && started.use(await startS3(join(directory, 's3')));
  if (postgres) settings.DATABASE_URL = await addProxy(postgres);
  if (store) Object.assign(settings, store.env, { SATCHEL_S3_ENDPOINT: await addProxy(store) });

  const servers = [];
  while (servers.length < (postgres ? 2 : 1))
    servers.push(
      started.use(
        createRestartableServer({ ...settings, PORT: String(findFreePort()) }, reportFinding),
      ),
    );
  await Promise.all(servers.map(({ start }) => start()));

  return Object.assign(started.move(), {
    servers,
    postgres,
    networks,
    files: store ? store.files : join(data, 'files'),
    staging: join(data, 'staging'),
    /** Creates a user, and returns one caller per server. */
    async signUp() {
      const { headers, id, email } = await signUp({ url: servers[0].url, origin });
      return servers.map((server) => ({ id, email, ...createCaller(server, headers) }));
    },
  });
}

function createRestartableServer(env, reportFinding) {
  let current;
  const stopServer = (signal) => current?.kill(signal);
  return {
    url: `http://127.0.0.1:${env.PORT}`,
    stop: stopServer,
    [Symbol.asyncDispose]: () => stopServer('SIGKILL'),

    async start() {
      const server = (current = spawnServer(env));
      createInterface(server.child.stdout).on('line', (line) => {
        if (/"level":[56]0|"kind":"permanent"/.test(line)) reportFinding(`A server logged ${line}`);
      });
      void server.exited.then(
        () => server.child.killed || reportFinding(`A server ended by itself: ${server.output}`),
      );
      await server.waitUntilReady();
    },

    async listWorkerPids() {
      const { stdout } = await run('pgrep', ['-P', current.child.pid]).catch(() => ({
        stdout: '',
      }));
      return stdout.split('\n').filter(Boolean).map(Number);
    },

    async collectGarbage() {
      current.output = '';
      process.kill(current.child.pid, 'SIGUSR2');
      await waitUntil('garbage is collected', () => current.output.includes('collected'));
    },

    /** Resident memory in megabytes, excluding workers, which have their own cap. */
    readMemoryMb: async () =>
      Math.round((await run('ps', ['-o', 'rss=', '-p', current.child.pid])).stdout * 1.024e-3),
  };
}
