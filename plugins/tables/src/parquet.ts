import type { DuckDBConnection } from '@duckdb/node-api';
import {
  lineSections,
  Refusal,
  type FileSummary,
  type Table,
  type TableSummary,
} from '@satchel/plugin';
import { formatRow, formatRowCount } from './describe-tables.ts';
import { countRows, createInstance, describeColumns, selectText, stageData } from './sql/engine.ts';

/** Parquet is so compact that all of its rows as text could be gigabytes. */
const maxTextRows = 2000;
const sampleRowCount = 3;
const batchRowCount = 100_000;

async function openParquet(bytes: Uint8Array) {
  await using stack = new AsyncDisposableStack();
  const { source } = stack.use(await stageData({ format: 'parquet', bytes }));
  const connection = stack.use(await stack.use(await createInstance()).connect());
  return Object.assign(stack.move(), { connection, source });
}

async function summarizeTable(connection: DuckDBConnection, source: string): Promise<TableSummary> {
  return {
    sheet: '',
    rowCount: await countRows(connection, source),
    columns: await describeColumns(connection, source),
    sample: await selectText(connection, `FROM ${source} LIMIT ${sampleRowCount}`),
    notes: [],
  };
}

async function readStart(bytes: Uint8Array) {
  await using parquet = await openParquet(bytes);
  const { connection, source } = parquet;
  try {
    const rows = await selectText(connection, `FROM ${source} LIMIT ${maxTextRows}`);
    return { summary: await summarizeTable(connection, source), rows };
  } catch {
    throw new Refusal('unreadable', 'It is damaged or encrypted. Export it again.');
  }
}

export async function* extractParquet(bytes: Uint8Array) {
  const { summary, rows } = await readStart(bytes);
  const omission =
    rows.length < summary.rowCount
      ? ` Only the first ${formatRowCount(rows.length)} can be read as text; SQL queries cover all.`
      : '';
  const notes = [`It has ${formatRowCount(summary.rowCount)}.${omission}`];
  yield { kind: 'summary', unit: 'section', notes, tables: [summary] } satisfies FileSummary;
  yield* lineSections([summary.columns.map(({ name }) => name), ...rows].map(formatRow).join('\n'));
}

export async function readParquetTable(bytes: Uint8Array, stored?: TableSummary): Promise<Table> {
  const summary = stored ?? (await readStart(bytes)).summary;
  return {
    summary,
    header: summary.columns.map(({ name }) => name),
    readData: () => ({ format: 'parquet', bytes }),
    async *readDisplayedRows() {
      await using parquet = await openParquet(bytes);
      for (let offset = 0; offset < summary.rowCount; offset += batchRowCount) {
        const clauses = `FROM ${parquet.source} LIMIT ${batchRowCount} OFFSET ${offset}`;
        for (const [index, row] of (await selectText(parquet.connection, clauses)).entries())
          yield { number: offset + index + 1, cells: row.map((value) => value ?? '') };
      }
    },
  };
}
