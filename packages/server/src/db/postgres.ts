import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres, { type Sql } from 'postgres';
import { iterateCauses, getErrorCode } from '../runtime/log.ts';
import { applicationName, casing, type Database, type DatabaseIdentity } from './database.ts';
import { createHealthMonitor } from './health-monitor.ts';

const channelName = 'satchel';

const settings = {
  onnotice: () => {},
  connect_timeout: 3,
  backoff: (attempt: number) => Math.min(attempt / 10, 0.5),
  // Without keepalives, PostgreSQL keeps the connections of a dead host for two hours.
  connection: { application_name: applicationName, tcp_keepalives_idle: 30 },
};

/** Connects to the PostgreSQL server at `url`, which any number of Satchel servers may share. */
export async function openPostgresDatabase(url: string, migrationsDirectory: string) {
  await migrateUnderLock(url, migrationsDirectory);
  const healthMonitor = createHealthMonitor(url, settings, channelName);
  const monitoredSettings = {
    ...settings,
    socket: healthMonitor.connect,
    queue_timeout: 20,
    query_timeout: 30,
  };
  const pool = postgres(url, monitoredSettings);
  const reserved = postgres(url, { ...monitoredSettings, max: 1, query_timeout: 5 });
  return {
    orm: drizzle({ client: pool, casing }),
    getIdentity: () => identifyDatabase(pool),
    channel: {
      orm: drizzle({ client: reserved, casing }),
      send: async (message) => void (await pool.notify(channelName, message)),
      listen: healthMonitor.listen,
    },
    async close() {
      await Promise.all([
        healthMonitor.close(),
        pool.end({ timeout: 1 }),
        reserved.end({ timeout: 1 }),
      ]);
    },
  } satisfies Database;
}

/**
 * An advisory lock serializes the migrations of servers that start concurrently. It is released
 * when the connection closes.
 */
async function migrateUnderLock(url: string, migrationsDirectory: string) {
  const client = postgres(url, { ...settings, max: 1 });
  try {
    await client`select pg_advisory_lock(hashtext('satchel migrations'))`;
    await migrate(drizzle({ client, casing }), { migrationsFolder: migrationsDirectory });
  } catch (error) {
    const cause = [...iterateCauses(error)].at(-1);
    const reason = cause && (cause.message || getErrorCode(cause));
    throw new Error(`The PostgreSQL that DATABASE_URL names cannot be used: ${reason}.`, {
      cause: error,
    });
  } finally {
    await client.end({ timeout: 1 });
  }
}

async function identifyDatabase(client: Sql): Promise<DatabaseIdentity> {
  const databases = await client<{ id: string; isCurrent: boolean; isTemplateCopy: boolean }[]>`
    select system_identifier || '/' || oid as id, datname = current_database() as "isCurrent",
      oid > 'installation'::regclass::oid as "isTemplateCopy"
    from pg_database, pg_control_system()`;
  const current = databases.find(({ isCurrent }) => isCurrent);
  if (!current) throw new Error('pg_database does not list the current database.');
  const [clusterId] = current.id.split('/');
  return {
    id: JSON.stringify({ postgres: current.id }),
    async isSuccessorOf(previousId) {
      // Only a database that was copied from a template is newer than its tables.
      if (!previousId) return !current.isTemplateCopy;
      const { postgres: previous = '' } = JSON.parse(previousId) as { postgres?: string };
      return previous.startsWith(`${clusterId}/`) && !databases.some(({ id }) => id === previous);
    },
  };
}
