import { writeCsv, writeXlsx, type Cell } from '@satchel/output';
import { Refusal } from '@satchel/plugin';
import type { QueryResult, RowRange } from './query.ts';

/** Writes every row of `result` as a file with typed cells. */
export async function writeResult(
  result: QueryResult,
  format: 'csv' | 'xlsx',
  sort?: RowRange['sort'],
) {
  const rows = (await result.readRows({ sort }))
    .values()
    .map((row) => result.columns.map((column, index) => toCell(row[index] ?? null, column)));
  const table = { columns: result.columns.map(({ name }) => name), rows };
  try {
    return format === 'csv' ? writeCsv(table) : await writeXlsx(table);
  } catch (error) {
    throw error instanceof RangeError ? new Refusal('too_large', error.message) : error;
  }
}

function toCell(text: string | null, { type, isNumeric }: QueryResult['columns'][number]): Cell {
  if (text === null) return null;
  if (type === 'BOOLEAN') return text === 'true';
  if (isNumeric && Number.isFinite(Number(text))) {
    if (type.startsWith('DECIMAL')) return { decimal: text };
    return type.includes('INT') ? BigInt(text) : Number(text);
  }
  if (!/^(DATE|TIMESTAMP[\w ]*)$/.test(type)) return text;
  const date = new Date(type === 'DATE' ? text : `${text.replace(' ', 'T').replace('+00', '')}Z`);
  return Number.isNaN(date.getTime()) ? text : date;
}
