import type { Named, TableSummary } from '@satchel/plugin';
import { quoteIdentifier } from './identifiers.ts';

export const formatRowCount = (count: number) =>
  `${count.toLocaleString('en')} ${count === 1 ? 'row' : 'rows'}`;

/** One line for each row, so that no value can pass for another row or column. */
export const formatRow = (values: readonly (string | null)[]) =>
  values
    .map((value) =>
      value && /[|\n]|^NULL$/.test(value) ? JSON.stringify(value) : (value ?? 'NULL'),
    )
    .join(' | ');

export function describeSchema({ name, rowCount, columns }: Named<TableSummary>) {
  const definitions = columns.map((column) => `${quoteIdentifier(column.name)} ${column.type}`);
  return `${quoteIdentifier(name)}, ${formatRowCount(rowCount)}: ${definitions.join(', ')}`;
}

/** The sample of a file shows only its first sheet, so each sheet of several gets its own rows. */
export const describeTables = (tables: Named<TableSummary>[]) =>
  tables
    .map((table) => {
      const sample = tables.length > 1 ? table.sample.map(formatRow) : [];
      const rows = sample.length ? `. First rows:\n${sample.join('\n')}` : '';
      const origin = table.entryPath ? `. From ${table.entryPath}` : '';
      return `[SQL table ${describeSchema(table)}${origin}${rows}]`;
    })
    .join('\n');
