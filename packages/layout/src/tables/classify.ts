import { getBoundingBox, getCenterX } from '../box.ts';
import { countMatches, getMatchRatio } from '../collections.ts';
import {
  isBoxedForm,
  isChartAxis,
  isCode,
  isContents,
  isIndex,
  isLabeledForm,
  isList,
  isNotation,
  isPageLayout,
  isProseColumn,
  isQuestionnaire,
} from './non-tables.ts';
import { isNumericColumn, listColumns, type Cell, type Table } from './table.ts';

const countFilledCells = (row: Cell[]) => countMatches(row, ({ text }) => text);
const getBodyColumns = ({ rows, headerRowCount }: Table) => listColumns(rows.slice(headerRowCount));

/** Validates a `table` defined by rules or tags, since both are also used for page layout. */
export function isDataTable(table: Table) {
  if (countMatches(table.rows, (row) => countFilledCells(row) > 1) < 2) return false;
  const columns = listColumns(table.rows);
  if (isNotation(columns)) return false;
  return !isList(columns) && !isContents(columns) && !isPageLayout(table) && !isBoxedForm(table);
}

/**
 * Validates a table inferred only from alignment, more strictly than `isDataTable`.
 * `isWrittenByRow` is true if the content order is row-major, which is false for a multi-column
 * list.
 */
export function isAlignedTable(
  table: Table,
  hints: { hasHeaderStyle: boolean; isWrittenByRow: boolean },
) {
  if (!isDataTable(table) || isCode(table) || isIndex(table) || isQuestionnaire(table))
    return false;
  const columns = getBodyColumns(table);
  if (!isRegular(table, columns) || columns.some(isChartAxis)) return false;
  const rowCount = countMatches(table.rows, (row) => countFilledCells(row) > 1);
  const numericColumnCount = countMatches(columns.slice(1), isNumericColumn);
  if (isLabeledForm(columns) && numericColumnCount < Math.max(2, columns.length - 1)) return false;
  const isMonospace = table.words.every(({ font }) => font.isMonospace);
  if (isMonospace && !table.headerRowCount && rowCount < 5) return false;
  if (numericColumnCount)
    return (
      rowCount >= 3 ||
      (numericColumnCount >= 2 && table.headerRowCount > 0) ||
      numericColumnCount >= 3
    );

  if (rowCount < 3 || isProseColumn(columns[0] ?? [])) return false;
  if (isMonospace && !hints.hasHeaderStyle) return false;
  const fullRowCount = countMatches(table.rows, (row) => countFilledCells(row) >= 0.7 * row.length);
  if (fullRowCount < 0.6 * table.rows.length) return false;
  return hints.hasHeaderStyle || (hints.isWrittenByRow && columns.length > 2);
}

/** Whether `columns` are aligned and fill a grid. Excludes formulas and the labels of a drawing. */
function isRegular({ rows, headerRowCount }: Table, columns: Cell[][]) {
  const dataRows = rows.slice(headerRowCount).filter((row) => countFilledCells(row) > 1);
  const fillRatio = getMatchRatio(dataRows.flat(), ({ text }) => text);
  if (fillRatio < (dataRows.length < 5 ? 0.65 : 0.3)) return false;
  // The first column is exempt, since its labels may be indented.
  const valueColumns = columns.slice(1);
  const alignedCount = valueColumns.reduce((sum, cells) => sum + countAlignedCells(cells), 0);
  return alignedCount >= 0.75 * valueColumns.flat().length;
}

/**
 * Returns the maximum number of `cells` aligned with the median by left edge, right edge, center or
 * last digit.
 */
function countAlignedCells(cells: Cell[]) {
  const tolerance = 1.2 * (cells[0]?.phrases[0]?.words[0]?.font.size ?? 0);
  const anchors = cells.map(({ phrases }) => {
    const box = getBoundingBox(phrases);
    const number = phrases[0]?.words.findLast(({ text }) => /\d/.test(text));
    return [box.left, box.right, getCenterX(box), (number?.box ?? box).right];
  });
  const counts = [0, 1, 2, 3].map((index) => {
    const xs = Float32Array.from(anchors, (anchor) => anchor[index] ?? 0).sort();
    const median = xs[xs.length >> 1] ?? 0;
    return xs.filter((x) => Math.abs(x - median) <= tolerance).length;
  });
  return Math.max(...counts);
}
