import { defineConfig } from 'drizzle-kit';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { casing } from './packages/server/src/db/database.ts';
import { lockDirectory } from './packages/server/src/db/embedded/directory-lock.ts';

if (existsSync('.env')) process.loadEnvFile();
const { DATABASE_URL, SATCHEL_DATA_DIR } = process.env;

/** drizzle-kit opens the data directory itself, so it must acquire the server's lock. */
function createEmbeddedConfig() {
  const url = resolve(SATCHEL_DATA_DIR || 'data', 'database');
  if (['migrate', 'push', 'pull', 'studio'].some((command) => process.argv.includes(command)))
    lockDirectory(url);
  return { driver: 'pglite', dbCredentials: { url } } as const;
}

export default defineConfig({
  dialect: 'postgresql',
  schema: './packages/server/src/db/schema/*.ts',
  out: './drizzle',
  casing,
  ...(DATABASE_URL ? { dbCredentials: { url: DATABASE_URL } } : createEmbeddedConfig()),
});
