import type { DuckDBConnection } from '@duckdb/node-api';
import { Refusal, type TableFile } from '@satchel/plugin';
import { describeSchema } from '../describe-tables.ts';
import { quoteIdentifier } from '../identifiers.ts';
import { mentionsTable, openDatabase, type Database } from './database.ts';
import { countRows, describeColumns, selectText } from './engine.ts';

export interface RowRange {
  offset?: number;
  limit?: number;
  sort?: { columnIndex: number; descending: boolean };
}

export type QueryResult = Awaited<ReturnType<typeof materializeQuery>>;

const defaultTimeoutMs = 20_000;
const interruptIntervalMs = 100;
const maxSchemaChars = 6000;
/** No file's table has a space in its name. */
const resultTable = 'temp."(this result)"';
const numericType = /^(U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\(\d+,\d+\))$/;

/** Kept so that each further page of a result does not run its query again. */
let cached: { sql: string; database: Database; result: QueryResult } | undefined;

/** Runs one SELECT on the tables of `files`. A failure is a `Refusal` that lists the columns. */
export async function runQuery(files: TableFile[], sql: string, timeoutMs = defaultTimeoutMs) {
  if (cached && cached.sql !== sql) discardResult();
  const database = await openDatabase(files, sql);
  if (cached?.database === database) return cached.result;
  discardResult();

  const connection = await database.instance.connect();
  let isTimedOut = false;
  const deadline = performance.now() + timeoutMs;
  // An interrupt between two statements is lost, so it is repeated.
  using _timer = setInterval(() => {
    isTimedOut = performance.now() > deadline;
    if (isTimedOut) connection.interrupt();
  }, interruptIntervalMs);
  try {
    cached = { sql, database, result: await materializeQuery(connection, database, sql) };
    return cached.result;
  } catch (error) {
    connection.closeSync();
    throw isTimedOut
      ? new Refusal('too_complex', `The query timed out after ${timeoutMs / 1000} s. Simplify it.`)
      : createSqlRefusal(error, sql, database, files);
  }
}

function discardResult() {
  cached?.result.close();
  cached = undefined;
}

async function materializeQuery(connection: DuckDBConnection, database: Database, sql: string) {
  // Only a query parses as a subquery, and the transaction can write only temporary tables.
  const subquery = sql.replace(/;[\s;]*(--[^\n']*\s*)?$/, '');
  await connection.run('BEGIN TRANSACTION READ ONLY');
  const statements = await connection.extractStatements(
    `CREATE TEMP TABLE ${resultTable} AS FROM (\n${subquery}\n)`,
  );
  if (statements.count !== 1) throw new Error('Parser Error: more than one statement');
  await (await statements.prepare(0)).run();
  const columns = await describeColumns(connection, resultTable);

  return {
    columns: columns.map((column) => ({ ...column, isNumeric: numericType.test(column.type) })),
    totalCount: await countRows(connection, resultTable),
    /** The notes of the tables that the query names. */
    notes: database.tables
      .filter((table) => mentionsTable(sql, table))
      .flatMap(({ name, notes }) => notes.map((note) => `${quoteIdentifier(name)}: ${note}`)),

    readRows({ offset = 0, limit, sort }: RowRange = {}) {
      const column = sort && columns[sort.columnIndex];
      const order = column
        ? `ORDER BY ${quoteIdentifier(column.name)} ${sort.descending ? 'DESC' : 'ASC'}, rowid`
        : '';
      const clauses = `FROM ${resultTable} ${order} LIMIT ${limit ?? 'ALL'} OFFSET ${offset}`;
      return selectText(connection, clauses);
    },
    close: () => connection.closeSync(),
  };
}

function createSqlRefusal(error: unknown, sql: string, database: Database, files: TableFile[]) {
  const message = error instanceof Error ? error.message : String(error);
  const tables = [...database.tables, ...files.flatMap((file) => file.tables ?? [])].toSorted(
    (a, b) => Number(mentionsTable(sql, b)) - Number(mentionsTable(sql, a)),
  );
  const schemas = [...new Set(tables.map(describeSchema))].join('\n');
  const lines = [
    message.replace('Failed to extract statements: ', '').slice(0, 1500),
    ...(message.includes('Parser Error') ? ['Send exactly one SELECT. Tables are read-only.'] : []),
    ...database.failures,
    schemas ? `The tables are:\n${schemas.slice(0, maxSchemaChars)}` : 'This chat has no tables.',
  ];
  return new Refusal('bad_request', lines.join('\n'));
}
