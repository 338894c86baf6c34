import { fileURLToPath } from 'node:url';
import type { Database } from './database.ts';

export interface DatabaseLocation {
  /** The URL of a PostgreSQL server. If omitted, the embedded database is used. */
  url?: string;
  /** The directory of the embedded database. */
  directory: string;
}

// The published package has its own copy of the migrations.
const migrationsDirectory = fileURLToPath(
  new URL(
    import.meta.url.endsWith('.ts') ? '../../../../drizzle' : '../../drizzle',
    import.meta.url,
  ),
);

/** Opens and migrates the database. Only the driver in use is loaded. */
export async function openDatabase({ url, directory }: DatabaseLocation): Promise<Database> {
  return url
    ? (await import('./postgres.ts')).openPostgresDatabase(url, migrationsDirectory)
    : (await import('./embedded/open.ts')).openEmbeddedDatabase(directory, migrationsDirectory);
}
