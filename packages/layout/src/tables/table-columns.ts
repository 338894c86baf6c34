import { getOverlapX, getWidth, mergeBoxes, type Box } from '../box.ts';
import { countMatches, listPairs } from '../collections.ts';
import type { Line, Phrase } from '../lines.ts';
import { isNumber } from './cell-text.ts';
import type { PlacedPhrase } from './table.ts';

/**
 * Infers the columns of a table, from left to right. Only the horizontal extent of each box is
 * used.
 */
export function findColumns(header: Line[], body: Line[]): Box[] {
  let columns: Box[] = [];
  // Adds phrases in ascending width, so that a spanning phrase's columns already exist.
  for (const { box } of sortByWidth(body)) columns = addToColumns(columns, box, true);
  for (const { box } of sortByWidth(header)) columns = addToColumns(columns, box, false);

  for (let pair; (pair = findSplitColumn(columns, header, body));)
    columns.splice(columns.indexOf(pair[0]), 2, mergeBoxes(...pair));
  return columns;
}

const sortByWidth = (rows: Line[]) =>
  rows.flatMap(({ phrases }) => phrases).sort((a, b) => getWidth(a.box) - getWidth(b.box));

function addToColumns(columns: Box[], box: Box, canWiden: boolean) {
  const { firstColumn, lastColumn } = locateBox(columns, box);
  const column = columns[firstColumn];
  if (!column || getOverlapX(column, box) < 0)
    return [...columns, box].sort((a, b) => a.left - b.left);
  if (canWiden && firstColumn === lastColumn) columns[firstColumn] = mergeBoxes(column, box);
  return columns;
}

/**
 * Returns the index range of the `columns` that `box` overlaps, or else of the next column to its
 * right.
 */
export function locateBox(columns: Box[], box: Box) {
  const index = columns.findIndex(({ right }) => right >= box.left);
  const firstColumn = index < 0 ? columns.length - 1 : index;
  let lastColumn = firstColumn;
  while ((columns[lastColumn + 1]?.left ?? Infinity) < box.right) lastColumn++;
  return { firstColumn, lastColumn };
}

export const assignPhrasesToColumns = (phrases: Phrase[], columns: Box[]): PlacedPhrase[] =>
  phrases.map(({ text, box, words }) => {
    const { firstColumn, lastColumn } = locateBox(columns, box);
    return { text, box, words, firstColumn, lastColumn };
  });

/**
 * Finds the closest adjacent `columns` that should be merged. Indentation, justified text, and a
 * header aligned differently from its values all split a column.
 */
function findSplitColumn(columns: Box[], header: Line[], body: Line[]) {
  const evidence = columns.map(() => ({ separate: 0, spanning: 0, numbers: 0 }));
  for (const [rowIndex, row] of [...header, ...body].entries()) {
    const placed = assignPhrasesToColumns(row.phrases, columns);
    for (const [index, { firstColumn, lastColumn, text }] of placed.entries()) {
      const counts = evidence[lastColumn];
      if (counts && placed[index + 1]?.firstColumn === lastColumn + 1) counts.separate++;
      if (rowIndex < header.length) continue;
      if (counts && firstColumn === lastColumn && isNumber(text)) counts.numbers++;
      for (const crossed of evidence.slice(firstColumn, lastColumn)) crossed.spanning++;
    }
  }

  return listPairs(columns)
    .filter((_, index) => {
      const pair = evidence.slice(index, index + 2);
      const { separate = 0, spanning = 0 } = pair[0] ?? {};
      // Debit and credit columns never share a row, but must not be merged.
      if (countMatches(pair, ({ numbers }) => numbers > spanning) === 2) return false;
      return separate === 0 || spanning > separate;
    })
    .sort((a, b) => getOverlapX(...b) - getOverlapX(...a))[0];
}
