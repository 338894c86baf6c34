import { DuckDBInstance, type DuckDBConnection } from '@duckdb/node-api';
import type { TableData, TableSummary } from '@satchel/plugin';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { quoteIdentifier, quoteString } from '../identifiers.ts';

const csvBatchChars = 1 << 18;
/** Each thread has buffers of this size, so a larger limit costs memory for every file. */
const maxLineBytes = 4 << 20;

/** An in-memory database that downloads nothing and spills nothing to disk. */
export const createInstance = () =>
  DuckDBInstance.create(':memory:', {
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    temp_directory: '',
    // Half of a worker's default cap, so that a query fails with a message before it is killed.
    memory_limit: '500MB',
    threads: String(Math.min(availableParallelism(), 4)),
  });

/** Irreversibly disables access to files and settings. */
export async function lockInstance(connection: DuckDBConnection) {
  // One thread gives the rows of a query in the same order on every server, which paging needs.
  await connection.run(`
    SET threads = 1;
    SET GLOBAL TimeZone = 'UTC';
    SET enable_external_access = false;
    SET lock_configuration = true`);
}

/** Writes `data` to a temporary file, and gives the table function that reads it as `source`. */
export async function stageData(data: TableData, columns: TableSummary['columns'] = []) {
  await using stack = new AsyncDisposableStack();
  const directory = stack.use(await mkdtempDisposable(join(tmpdir(), 'table-')));
  const path = join(directory.path, 'data');
  await writeFile(path, data.format === 'rows' ? encodeCsv(data.rows) : data.bytes);

  const types = columns.map(({ name, type }) => `${quoteString(name)}: ${quoteString(type)}`);
  const source =
    data.format === 'parquet'
      ? `read_parquet(${quoteString(path)}, hive_partitioning = false)`
      : `read_csv(${quoteString(path)}, auto_detect = false, hive_partitioning = false,
          header = ${data.format === 'csv'}, delim = ',', quote = '"', escape = '"',
          max_line_size = ${maxLineBytes}, buffer_size = ${maxLineBytes}, columns = {${types.join(', ')}})`;
  return Object.assign(stack.move(), { source });
}

function* encodeCsv(rows: Iterable<readonly (string | null)[]>) {
  let batch = '';
  for (const row of rows) {
    batch += `${row.map((value) => `"${value?.replaceAll('"', '""') ?? ''}"`).join(',')}\n`;
    if (batch.length < csvBatchChars) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

export async function createTable(
  connection: DuckDBConnection,
  name: string,
  { columns, rowCount }: TableSummary,
  data: TableData,
) {
  await using staged = await stageData(data, columns);
  const result = await connection.runAndReadAll(
    `CREATE TABLE ${quoteIdentifier(name)} AS FROM ${staged.source}`,
  );
  const loadedCount = Number(result.value(0, 0));
  if (loadedCount !== rowCount)
    throw new Error(`Loaded ${loadedCount} rows of a table whose rowCount is ${rowCount}.`);
}

/** Runs `SELECT … clauses` with every value cast to text, which keeps decimals and ids exact. */
export async function selectText(connection: DuckDBConnection, clauses: string) {
  const result = await connection.runAndReadAll(`SELECT COLUMNS(*)::VARCHAR FROM (${clauses})`);
  return result.getRows() as (string | null)[][];
}

export async function describeColumns(connection: DuckDBConnection, source: string) {
  const rows = await selectText(connection, `DESCRIBE FROM ${source}`);
  return rows.map(([name, type]) => ({ name: name ?? '', type: type ?? '' }));
}

export async function countRows(connection: DuckDBConnection, source: string) {
  return Number((await connection.runAndReadAll(`SELECT count(*) FROM ${source}`)).value(0, 0));
}
