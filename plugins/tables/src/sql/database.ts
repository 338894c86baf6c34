import type { DuckDBInstance } from '@duckdb/node-api';
import { Refusal, type Named, type TableFile, type TableSummary } from '@satchel/plugin';
import { createInstance, createTable, lockInstance } from './engine.ts';

export interface Database {
  instance: DuckDBInstance;
  /** The `cacheKey` of each file that was loaded. */
  fileKeys: Set<string>;
  tables: Named<TableSummary>[];
  /** Why a file could not be loaded. */
  failures: string[];
}

/** A worker keeps only its last database, which bounds the memory and serves a run of queries. */
let cached: Database | undefined;

export const mentionsTable = (sql: string, { name }: { name: string }) =>
  new RegExp(String.raw`(?<![\p{L}\p{N}_])${RegExp.escape(name)}(?![\p{L}\p{N}_])`, 'iu').test(sql);

/** Selects the files that `sql` names, or all of them for a query such as SHOW TABLES. */
function selectFiles(files: TableFile[], sql: string) {
  const isMentioned = (file: TableFile) => file.tables?.some((table) => mentionsTable(sql, table));
  // The table names of an old file are not known until it is loaded.
  return files.some(isMentioned) ? files.filter((file) => isMentioned(file) ?? true) : files;
}

/** Returns a locked database with the tables that `sql` needs, and none from outside `files`. */
export async function openDatabase(files: TableFile[], sql: string) {
  const neededFiles = selectFiles(files, sql);
  const keysInScope = new Set(files.map(({ cacheKey }) => cacheKey));
  // A database with no file belongs to no chat, so it is never reused.
  const isReusable = ({ fileKeys, failures }: Database) =>
    fileKeys.size > 0 &&
    !failures.length &&
    fileKeys.isSubsetOf(keysInScope) &&
    neededFiles.every(({ cacheKey }) => fileKeys.has(cacheKey));
  if (cached && isReusable(cached)) return cached;

  cached?.instance.closeSync();
  cached = undefined;
  return (cached = await loadDatabase(neededFiles));
}

async function loadDatabase(files: TableFile[]) {
  const instance = await createInstance();
  const database: Database = { instance, fileKeys: new Set(), tables: [], failures: [] };
  using connection = await instance.connect();
  for (const file of files) {
    try {
      for (const table of await file.readTables()) {
        if (!table.summary.columns.length) continue;
        await createTable(connection, table.name, table.summary, table.readData());
        database.tables.push({ ...table.summary, name: table.name });
      }
      database.fileKeys.add(file.cacheKey);
    } catch (error) {
      const isTooLarge = /Out of Memory|Maximum line size/i.test(String(error));
      if (!(error instanceof Refusal) && !isTooLarge) throw error;
      const reason = error instanceof Refusal ? error.message : 'It, or one row, is too large.';
      database.failures.push(`${JSON.stringify(file.name)} could not be loaded. ${reason}`);
    }
  }
  await lockInstance(connection);
  return database;
}
