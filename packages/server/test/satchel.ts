import { getRequestListener } from '@hono/node-server';
import { createDiskAttachmentStorage } from '@satchel/storage/disk';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { createLog, createSatchel } from '../src/index.ts';
import { createTestDatabase } from './database.ts';
import { signUp } from './user.ts';
import { startProvider } from './provider.ts';

const builtIn = new URL('../../../plugins/index.ts', import.meta.url);

/**
 * Starts Satchel on loopback, with a new database, directory and mock provider unless `options`
 * supplies them. Accepts the options of `createSatchel`; `pluginsUrl` selects the plugins.
 */
export async function startSatchel({ pluginsUrl = builtIn, ...options } = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'satchel-test-'));
  const filesDirectory = join(directory, 'files');
  const stagingDirectory = join(directory, 'staging');
  const [db, provider] = await Promise.all([
    options.db ?? createTestDatabase(),
    options.provider ?? startProvider(),
  ]);
  const storage = options.storage ?? createDiskAttachmentStorage({ directory: filesDirectory });
  const http = createServer();
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${http.address().port}`;
  const logs = [];

  let satchel;
  let closed;
  const closeSatchel = () =>
    (closed ??= (async () => {
      await satchel?.close();
      http.close().closeAllConnections();
      if (!options.provider) provider.close();
      if (!options.db) await db.close();
      rmSync(directory, { recursive: true, force: true });
    })());

  try {
    satchel = await createSatchel({
      plugins: options.plugins ?? (await import(pluginsUrl.href)),
      pluginsUrl,
      models: provider.models,
      origin: url,
      signup: 'open',
      secret: 'a secret that is only used in these tests',
      stagingDirectory,
      log: createLog('debug', { write: (line) => logs.push(line) }),
      ...options,
      db,
      storage,
    });
  } catch (error) {
    await closeSatchel();
    throw error;
  }
  http.on(
    'request',
    getRequestListener((request) => satchel.handler(request), { overrideGlobalObjects: false }),
  );

  const server = {
    url,
    origin: options.origin ?? url,
    satchel,
    db,
    storage,
    provider,
    logs,
    filesDirectory,
    stagingDirectory,
    close: closeSatchel,
  };
  return {
    ...server,
    signUp: (fields = {}) => signUp(server, fields),
    signUpOwner: async () =>
      signUp(server, { invitation: (await satchel.ownerLink()).split('#')[1] }),
    listStoredKeys: () => Array.fromAsync(storage.list()),
  };
}

/** Starts a server that is closed when the current test ends. */
export async function startSatchelForTest(options = {}) {
  const server = await startSatchel(options);
  onTestFinished(server.close);
  return server;
}

/**
 * Replaces `server` with one that has the same data and `options`. Two servers cannot run on one
 * embedded database, since each would recover the other's work as abandoned.
 */
export async function restartSatchelForTest({ satchel, db, storage, origin }, options = {}) {
  await satchel.close();
  return startSatchelForTest({ db, storage, origin, ...options });
}

/**
 * Starts a server for all the tests of a file, with one `user`. Its fields are set in `beforeAll`.
 */
export function startSatchelForFile(options = {}) {
  const server = {};
  beforeAll(async () => {
    Object.assign(server, await startSatchel(options));
    server.user = await server.signUp();
  });
  afterAll(() => server.close());
  return server;
}
