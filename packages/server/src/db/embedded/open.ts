import type { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { casing, type Database, type DatabaseIdentity } from '../database.ts';
import { lockDirectory } from './directory-lock.ts';
import { createMaintenanceJob, flushLog } from './maintenance.ts';
import { startThreadClient } from './thread-client.ts';

/**
 * Opens the database at `path` in a thread of this process, with an exclusive lock and durable
 * commits.
 */
export async function openEmbeddedDatabase(path: string, migrationsFolder: string) {
  const directory = resolve(path);
  await using resources = new AsyncDisposableStack();
  resources.defer(lockDirectory(directory));
  const client = await startThreadClient(directory).catch((cause: unknown) => {
    throw new Error(
      `The database in ${directory} cannot be opened. Check that its disk has free space and is writable, or restore a backup.`,
      { cause },
    );
  });
  resources.defer(client.close);
  const orm = drizzle({ client: client as unknown as PGlite, casing });
  await migrate(orm, { migrationsFolder });
  const opened = resources.move();
  return {
    orm,
    getIdentity: async () => identifyDirectory(realpathSync(directory)),
    jobs: [
      { name: 'database maintenance', intervalMs: 1000, run: createMaintenanceJob(orm) },
      { name: 'the log flush', intervalMs: 400, run: () => flushLog(orm) },
    ],
    close: () => opened.disposeAsync(),
  } satisfies Database;
}

function identifyDirectory(path: string): DatabaseIdentity {
  const current = { host: hostname(), path, inode: String(statSync(path, { bigint: true }).ino) };
  return {
    id: JSON.stringify(current),
    async isSuccessorOf(previousId) {
      if (!previousId) return true;
      const previous = JSON.parse(previousId) as typeof current;
      // Compares `path` and `inode`, since a new container has a different host name but the same
      // volume.
      if (previous.path === path && previous.inode === current.inode) return true;
      return (
        previous.host === current.host && (previous.path === path || !existsSync(previous.path))
      );
    },
  };
}
