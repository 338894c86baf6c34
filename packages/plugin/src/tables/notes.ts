import type { TableSummary } from '../table.ts';
import { getTexts, quoteText, type GridRow } from './grid.ts';

const maxListedRows = 3;
const maxNotes = 12;

/** The notes of `tables` for a file's summary, from which the user and the model get them. */
export const listTableNotes = (tables: TableSummary[]) =>
  limitNotes(
    tables.flatMap(({ sheet, notes }) =>
      notes.map((note) => (tables.length > 1 ? `Sheet ${quoteText(sheet)}: ${note}` : note)),
    ),
  );

export const limitNotes = (notes: string[]) =>
  notes.length > maxNotes
    ? [...notes.slice(0, maxNotes), `${notes.length - maxNotes} more such notes are not shown.`]
    : notes;

export function describeRows(verdict: string, rows: GridRow[]) {
  const listed = rows
    .slice(0, maxListedRows)
    .map((row) => `row ${row.number}, ${quoteText(getTexts(row).filter(Boolean).join(' | '))}`);
  const rest = rows.length > maxListedRows ? [`and ${rows.length - maxListedRows} more`] : [];
  return rows.length ? [`${verdict}: ${[...listed, ...rest].join('; ')}.`] : [];
}
