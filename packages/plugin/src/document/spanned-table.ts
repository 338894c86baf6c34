import { table } from '../markdown.ts';

export interface TableCell {
  text: string;
  columnSpan?: number;
  /** Later rows omit the cells that this one covers, as in HTML. */
  rowSpan?: number;
  /** The cell is merged into its neighbor, for formats that list covered cells. */
  mergedInto?: 'above' | 'left';
}

const maxColumnSpan = 100;
const maxRepeatedChars = 80;

/** Returns the content of a cell covered by a merged cell, whose text is `text`. */
export function formatMergedCell(text: string, origin: 'above' | 'left') {
  if (!text.trim()) return '';
  if (origin === 'left') return '←';
  return text.length > maxRepeatedChars ? '(merged with above)' : `${text} (merged)`;
}

/**
 * Formats `rows` as a Markdown table in which merged cells preserve column alignment. The first row
 * is the header.
 */
export function formatTable(rows: readonly (readonly TableCell[])[]) {
  const origins: ({ text: string; endRow: number; firstColumn: number } | undefined)[] = [];
  const grid = rows.map((cells, rowIndex) => {
    const row: string[] = [];
    const appendCoveredCells = () => {
      for (let origin; (origin = origins[row.length]) && origin.endRow > rowIndex;) {
        row.push(formatMergedCell(origin.text, origin.firstColumn < row.length ? 'left' : 'above'));
      }
    };
    for (const { text, columnSpan, rowSpan, mergedInto } of cells) {
      appendCoveredCells();
      const firstColumn = row.length;
      // A covered cell with non-empty `text` retains it.
      const direction = text ? undefined : mergedInto;
      const originText = direction
        ? origins[firstColumn - Number(direction === 'left')]?.text
        : text;
      const origin = { text: originText ?? '', endRow: rowIndex + (rowSpan || 1), firstColumn };
      origins[firstColumn] = origin;
      row.push(direction ? formatMergedCell(origin.text, direction) : text);
      while (row.length < firstColumn + Math.min(columnSpan || 1, maxColumnSpan)) {
        origins[row.length] = origin;
        row.push(formatMergedCell(origin.text, 'left'));
      }
    }
    appendCoveredCells();
    return row;
  });
  return table(grid);
}
