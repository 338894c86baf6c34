import { getBoundingBox, type Box } from '../box.ts';
import { getMatchRatio } from '../collections.ts';
import type { TableElement } from '../elements.ts';
import { getLineText, joinLines, type Phrase } from '../lines.ts';
import type { Word } from '../word.ts';
import { cleanCellText, isNumber, isNumberOrNil } from './cell-text.ts';
import { groupIntoRows } from './text-rows.ts';

/** A phrase with the inclusive range of column indexes that it occupies. */
export interface PlacedPhrase extends Phrase {
  firstColumn: number;
  lastColumn: number;
}

export interface Cell {
  text: string;
  phrases: Phrase[];
}

export interface Table {
  /** All rows have the same length. */
  rows: Cell[][];
  headerRowCount: number;
  box: Box;
  words: Word[];
}

/** Builds the cells of a table, without empty rows and columns. `rows` must contain a phrase. */
export function createTable(rows: PlacedPhrase[][], headerRowCount: number): Table {
  const phrases = rows.flat();
  const columnIndexes = [...new Set(phrases.map(({ firstColumn }) => firstColumn))];
  columnIndexes.sort((a, b) => a - b);

  const cells = rows.map((row) => {
    return columnIndexes.map((index) =>
      createCell(row.filter(({ firstColumn }) => firstColumn === index)),
    );
  });
  const hasText = (row: Cell[]) => row.some(({ text }) => text);
  return {
    rows: cells.filter(hasText),
    headerRowCount: cells.slice(0, headerRowCount).filter(hasText).length,
    box: getBoundingBox(phrases),
    words: phrases.flatMap(({ words }) => words),
  };
}

function createCell(phrases: Phrase[]): Cell {
  const text =
    phrases.length > 1 ? joinLines(groupIntoRows(phrases).map(getLineText)) : phrases[0]?.text;
  return { text: text ? cleanCellText(text) : '', phrases };
}

/** Lists the non-empty cells of each column of `rows`. */
export function listColumns(rows: Cell[][]): Cell[][] {
  const columns = (rows[0] ?? []).map((): Cell[] => []);
  for (const row of rows) row.forEach((cell, index) => cell.text && columns[index]?.push(cell));
  return columns;
}

export function toTableElement({ rows, headerRowCount, box }: Table): TableElement {
  return {
    kind: 'table',
    rows: rows.map((row) => row.map(({ text }) => text)),
    headerRowCount,
    columns: listColumns(rows).map((cells) => {
      const phrases = cells.flatMap((cell) => cell.phrases);
      const { left, right } = phrases.length ? getBoundingBox(phrases) : box;
      return { left, right };
    }),
  };
}

export const isNumericColumn = (cells: Cell[]) =>
  getMatchRatio(cells, ({ text }) => isNumberOrNil(text)) >= 0.6 &&
  cells.some(({ text }) => isNumber(text));
