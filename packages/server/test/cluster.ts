import { createDiskAttachmentStorage } from '@satchel/storage/disk';
import { onTestFinished } from 'vitest';
import { openPostgresDatabase } from '../src/db/postgres.ts';
import { migrationsDirectory, createTempPostgres } from './database.ts';
import { createCaller } from './user.ts';
import { startProvider } from './provider.ts';
import { startProxy } from './proxy.ts';
import { createTempPath, faultInjectionPlugins } from './samples.ts';
import { startSatchelForTest } from './satchel.ts';

/**
 * Starts `count` servers that share a new PostgreSQL database, a store and a provider. Each
 * connects through its own proxy, `network`. `on(server)` calls that server as `user`.
 */
export async function startClusterForTest(count, options = {}) {
  const [{ url, drop }, provider] = await Promise.all([createTempPostgres(), startProvider()]);
  onTestFinished(() => drop().then(() => void provider.close()));
  const storage = createDiskAttachmentStorage({ directory: createTempPath() });

  async function addServer(own = {}) {
    const network = await startProxy(url);
    onTestFinished(network.refuse);
    const db = await openPostgresDatabase(network.url, migrationsDirectory);
    onTestFinished(db.close);
    const shared = {
      origin: 'http://chat.test',
      pluginsUrl: faultInjectionPlugins,
      provider,
      storage,
    };
    return { network, ...(await startSatchelForTest({ ...shared, ...options, ...own, db })) };
  }

  const servers = await Promise.all(Array.from({ length: count }, () => addServer()));
  const user = await servers[0].signUp();
  return {
    servers,
    provider,
    user,
    addServer,
    on: (server) => createCaller(server, user.headers),
  };
}

/** Returns an array to which the subscription's events are appended until the test ends. */
export function collectEvents(procedure, input = undefined) {
  const events = [];
  const subscription = procedure.subscribe(input, {
    onData: (event) => events.push(event.data ?? event),
  });
  onTestFinished(() => subscription.unsubscribe());
  return events;
}
