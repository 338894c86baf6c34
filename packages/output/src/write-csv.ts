import { formatCell, formulaPrefix, type Cell, type Table } from './table.ts';

/** Without it, Excel decodes a CSV file in the system's legacy encoding. */
const byteOrderMark = '\uFEFF';
const negativeAmount = /^-\p{Sc}?\d[\d,. ]*[%\p{Sc}]?$/u;

/** Writes RFC 4180 CSV in UTF-8. Text that would run as a formula gets a leading apostrophe. */
export function writeCsv({ columns, rows }: Table): Uint8Array<ArrayBuffer> {
  const lines = [byteOrderMark, formatLine(columns), ...Iterator.from(rows).map(formatLine)];
  return new TextEncoder().encode(lines.join(''));
}

/** Parsers skip a blank line, so a row with one empty cell is quoted. */
const formatLine = (cells: Cell[]) => `${cells.map(formatField).join(',') || '""'}\r\n`;

function formatField(cell: Cell) {
  const isFormula =
    typeof cell === 'string' && formulaPrefix.test(cell) && !negativeAmount.test(cell);
  const text = isFormula ? `'${cell}` : formatCell(cell);
  // Depending on the locale, spreadsheets also split fields at semicolons and tabs.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
