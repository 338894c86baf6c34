import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadServerEnvironment } from './environment.ts';

/** Opens the database and the store that the server's settings specify. Never creates a database. */
export async function openLocalInstallation() {
  const { openConfiguredDatabase, openConfiguredStorage, readSettings } =
    await import('@satchel/web/server');
  const settings = readSettings(loadServerEnvironment());
  if (!settings.databaseUrl && !existsSync(join(settings.dataDirectory, 'database'))) {
    throw new Error(
      `There is no database in ${settings.dataDirectory}. Run this where the server runs, or set SATCHEL_DATA_DIR.`,
    );
  }
  const storage = await openConfiguredStorage(settings);
  const db = await openConfiguredDatabase(settings);
  return { db, storage, [Symbol.asyncDispose]: () => db.close() };
}
