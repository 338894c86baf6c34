import { PGlite } from '@electric-sql/pglite';
import { vector } from '@electric-sql/pglite-pgvector';
import { execFileSync } from 'node:child_process';
import { hash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { drizzle } from 'drizzle-orm/pglite';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { migrate } from 'drizzle-orm/pglite/migrator';
import postgres from 'postgres';
import { casing } from '../src/db/database.ts';
import { openPostgresDatabase } from '../src/db/postgres.ts';

export const migrationsDirectory = fileURLToPath(new URL('../../../drizzle', import.meta.url));

/** If set, the server tests use this PostgreSQL server instead of the embedded database. */
export const postgresUrl = process.env.TEST_DATABASE_URL;

/**
 * Creates a database from `template` on the test PostgreSQL server. Returns its URL and a function
 * that drops it.
 */
export async function createTempPostgres(template = 'template1') {
  const name = `satchel_${randomUUID().replaceAll('-', '')}`;
  const admin = postgres(postgresUrl, { max: 1 });
  await admin`create database ${admin(name)} template ${admin(template)}`;
  const url = Object.assign(new URL(postgresUrl), { pathname: name }).href;
  return {
    name,
    url,
    drop: () => admin`drop database ${admin(name)} with (force)`.finally(() => admin.end()),
  };
}

/** Loading a migrated database is several times faster than running the migrations. */
async function loadTemplate() {
  const version = hash(
    'sha1',
    JSON.stringify(readMigrationFiles({ migrationsFolder: migrationsDirectory })),
  );
  const path = join(tmpdir(), `satchel-test-template-${version}.tar`);
  if (!existsSync(path)) {
    const client = await PGlite.create();
    await migrate(drizzle({ client, casing }), { migrationsFolder: migrationsDirectory });
    // The template databases are a third of the files to load.
    await client.exec('update pg_database set datistemplate = false');
    for (const name of ['template0', 'template1']) await client.exec(`drop database ${name}`);
    await client.exec('checkpoint');
    writeFileSync(`${path}.${process.pid}`, await (await client.dumpDataDir('none')).bytes());
    renameSync(`${path}.${process.pid}`, path);
    await client.close();
  }
  return new Blob([readFileSync(path)]);
}

/** Writes a migrated embedded database to `directory`, which spares a server its first start. */
export async function seedEmbeddedDatabase(directory) {
  const archive = await (await loadTemplate()).bytes();
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  execFileSync('tar', ['-xf', '-', '-C', directory], { input: archive, stdio: 'pipe' });
}

export async function createTestDatabase() {
  if (postgresUrl) {
    const { url, drop } = await createTempPostgres();
    const database = await openPostgresDatabase(url, migrationsDirectory);
    return { ...database, url, close: () => database.close().then(drop) };
  }
  return createInMemoryDatabase();
}

export async function createInMemoryDatabase() {
  const client = await PGlite.create({
    loadDataDir: await loadTemplate(),
    extensions: { vector },
    startParams: [...PGlite.defaultStartParams, '-c', 'shared_buffers=24MB'],
  });
  const identity = { id: randomUUID(), isSuccessorOf: async (previousId) => !previousId };
  return {
    orm: drizzle({ client, casing }),
    getIdentity: async () => identity,
    close: () => client.close(),
  };
}
