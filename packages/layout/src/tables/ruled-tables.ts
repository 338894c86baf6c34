import { containsCenter, getBoundingBox, getHeight, type Box } from '../box.ts';
import { countMatches, getMatchRatio, listPairs } from '../collections.ts';
import { createLine, type Phrase } from '../lines.ts';
import { isNumericData, startsMidSentence } from './cell-text.ts';
import { findGridCells, locateInGrid, type Grid, type GridCell } from './grid.ts';
import { countHeaderLines } from './header-extent.ts';
import { createTable, type PlacedPhrase, type Table } from './table.ts';
import { attachSymbols, groupIntoRows } from './text-rows.ts';
import { splitUnruledRows } from './unruled-rows.ts';

/** A grid with a lower ratio of non-empty cells is a chart or a blank form. */
const minFilledRatio = 0.2;

/**
 * Builds a table from the `phrases` inside `grid`. Returns undefined if the grid is not a table.
 */
export function buildRuledTable(grid: Grid, phrases: Phrase[]): Table | undefined {
  const cells = findGridCells(grid);
  const phrasesByCell = Map.groupBy(
    phrases.filter(({ box }) => containsCenter(grid.box, box)),
    ({ box }) => {
      const { row, column } = locateInGrid(grid, box);
      return cells[row]?.[column];
    },
  );
  if (phrasesByCell.size < minFilledRatio * new Set(cells.flat()).size) return undefined;

  const gridRows: PlacedPhrase[][] = cells.map(() => []);
  for (const [cell, contents] of phrasesByCell) {
    if (!cell) continue;
    for (const { row, phrase } of assignToCell(grid, cell, contents)) gridRows[row]?.push(phrase);
  }
  const rows = trimCaptions(gridRows, grid.columnEdges.length - 2);
  if (!rows.length || isPartOfLargerTable(grid, rows, phrases)) return undefined;

  if (hasUnruledColumns(rows)) return undefined;
  const splitRows = rows.flatMap((row, index) =>
    splitUnruledRows(row, grid.columnEdges, index === 0),
  );
  return createTable(splitRows, Math.min(1, countHeaderLines(splitRows.map(createLine), [])));
}

/**
 * Whether `grid` encloses only the body or only the header. Alignment detection then finds the
 * entire table.
 */
function isPartOfLargerTable(grid: Grid, rows: PlacedPhrase[][], phrases: Phrase[]) {
  const { top, bottom } = getBoundingBox(rows.flat());
  const hasValue = (row: Phrase[] = []) => row.slice(1).some(({ text }) => isNumericData(text));
  const findAdjacentLine = (getGap: (box: Box) => number) =>
    phrases.filter(({ box }) => {
      const gap = getGap(box) / getHeight(box);
      return (
        gap > -0.3 && gap < 1 && box.left > grid.box.left - 5 && box.right < grid.box.right + 5
      );
    });
  if (hasValue(rows[0])) {
    const above = findAdjacentLine((box) => box.bottom - top);
    return countMatches(above, ({ box }) => locateInGrid(grid, box).column > 0) >= 2;
  }
  return (
    rows.length <= 3 &&
    !rows.some(hasValue) &&
    hasValue(findAdjacentLine((box) => bottom - box.top))
  );
}

/**
 * Assigns `phrases` to the columns of `cell`, which is either one spanning cell or several
 * borderless cells.
 */
function assignToCell(grid: Grid, cell: GridCell, phrases: Phrase[]) {
  const located = phrases.map((phrase) => ({ phrase, ...locateInGrid(grid, phrase.box) }));
  const crossesColumnEdge = ({ box }: Phrase) =>
    grid.columnEdges.some((edge) => box.left < edge - 2 && box.right > edge + 2);
  const splitsColumns =
    cell.lastColumn > cell.firstColumn &&
    !phrases.some(crossesColumnEdge) &&
    new Set(located.map(({ column }) => column)).size > 1;

  const rowStarts = [...Map.groupBy(located, ({ row }) => row).values()].map(
    ([first]) => first?.phrase.text ?? '',
  );
  const splitsRows =
    rowStarts.length > 1 &&
    (rowStarts.every(isNumericData) ||
      (rowStarts.length > Math.max(2, 0.7 * (cell.lastRow - cell.firstRow)) &&
        getMatchRatio(rowStarts, startsMidSentence) < 0.2));

  return located.map(({ phrase, row, column }) => ({
    row: splitsRows ? row : cell.firstRow,
    phrase: {
      ...phrase,
      firstColumn: splitsColumns ? column : cell.firstColumn,
      lastColumn: splitsColumns ? column : cell.lastColumn,
    },
  }));
}

/** Removes empty `rows`, and any title or notes inside the table's frame, which remain text. */
function trimCaptions(rows: PlacedPhrase[][], lastColumnIndex: number) {
  const isTableRow = (row: PlacedPhrase[]) =>
    row.some(({ firstColumn, lastColumn }) => firstColumn > 0 || lastColumn < lastColumnIndex);
  return rows
    .slice(Math.max(0, rows.findIndex(isTableRow)), rows.findLastIndex(isTableRow) + 1)
    .filter((row) => row.length);
}

/**
 * Whether the rules separate only column groups, so that a cell of `rows` contains several adjacent
 * numbers.
 */
function hasUnruledColumns(rows: PlacedPhrase[][]) {
  const lines = rows.flatMap((row) =>
    [...Map.groupBy(row, ({ firstColumn }) => firstColumn).values()].flatMap((cell) =>
      cell.length > 1 ? groupIntoRows(cell).map(attachSymbols) : [],
    ),
  );
  const splitLineCount = countMatches(lines, ({ phrases }) =>
    listPairs(phrases).some(([, second]) => isNumericData(second.text)),
  );
  const hasValueRun = lines.some(
    ({ phrases }) => countMatches(phrases, ({ text }) => isNumericData(text)) >= 3,
  );
  return hasValueRun || splitLineCount >= Math.max(3, rows.length / 2);
}
