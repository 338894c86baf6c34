/** A `Date` is written in UTC. `decimal` is an exact number in plain notation, such as "-12.50". */
export type Cell = string | number | bigint | boolean | Date | null | { decimal: string };

export interface Table {
  columns: string[];
  /** Iterated once. */
  rows: Iterable<Cell[]>;
}

/** Formats a cell in a notation that does not depend on the locale. */
export function formatCell(cell: Cell): string {
  if (cell === null) return '';
  if (cell instanceof Date) return formatDate(cell);
  return typeof cell === 'object' ? cell.decimal : String(cell);
}

/** Spreadsheets parse "2026-03-04 09:30:00" as a date, but not the form with "T" and "Z". */
const formatDate = (date: Date) =>
  date
    .toISOString()
    .replace(/(T00:00:00)?\.000Z$|Z$/, '')
    .replace('T', ' ');

/** The characters with which a spreadsheet starts a formula. */
export const formulaPrefix = /^[=+\-@\t\r]/;
