import { findHeaderIndex } from '../document/header-row.ts';
import { getLastNumber, getTexts, type GridRow } from './grid.ts';
import { isValue } from './notations.ts';

type Row = readonly string[];

export interface Header {
  /** By column. A name may be empty. */
  names: Row;
  /** The numbers of its rows. Empty if the table has no header. */
  rowNumbers: number[];
  /** The number of the last row before the data, or 0. */
  endNumber: number;
  /** Rows before the data that have several values, such as units. A mere title is not listed. */
  remarks: GridRow[];
}

const numberOrDate = /^[^\p{L}\d]*\d[^\p{L}]*$/u;
const year = /^\s*(19|20)\d\d\s*$/;
const isNumeric = (cell: string) => numberOrDate.test(cell) && !year.test(cell);
const countValues = (row: Row) => row.filter(Boolean).length;

/** Names are not numbers, except for years and dates after a named first column. */
export function isHeader([first = '', ...rest]: Row) {
  return (
    !numberOrDate.test(first) &&
    (!rest.some(isNumeric) || (rest.length > 2 && rest.every(isNumeric) && isSorted(rest)))
  );
}

const isSorted = (cells: Row) =>
  cells.every(
    (cell, index) =>
      !index || cell.localeCompare(cells[index - 1] ?? '', 'en', { numeric: true }) > 0,
  );

/** One text, which a merged cell may repeat, or a `Label: | value` pair. */
const isTitle = (row: Row) => new Set(row.filter(Boolean)).size < 2 || !!row[0]?.endsWith(':');

/** Whether `column` has only numbers or dates. */
function hasValues(body: Row[], column: number) {
  const cells = body.map((row) => row[column] ?? '').filter(Boolean);
  return cells.length > 0 && cells.every(isValue);
}

/** Whether `row` has a word above some column of numbers or dates. */
const labelsValues = (row: Row, body: Row[]) =>
  row.some((cell, column) => /\p{L}/u.test(cell) && !isValue(cell) && hasValues(body, column));

/** Whether `upper` has the names of groups of the columns that `lower` names. */
function isGroupRow(upper: Row, lower: Row, body: Row[]) {
  const groups = upper.slice(1).filter(Boolean);
  const hasSpans = new Set(upper.filter(Boolean)).size < lower.length || !lower[0];
  const hasNames = !lower.some(isNumeric) && countValues(lower) > 1;
  return (
    groups.length > 0 &&
    hasSpans &&
    !(upper[0] && isTitle(upper)) &&
    !upper.some(isNumeric) &&
    hasNames &&
    (labelsValues(lower, body) || (lower.some((cell) => year.test(cell)) && !lower[0]))
  );
}

/** Whether `row` only gives the units of the numeric columns that `names` fully names. */
function isUnitRow(names: Row, row: Row, body: Row[]) {
  const isUnit = (cell: string, column: number) => !/\d/.test(cell) && hasValues(body, column);
  return (
    new Set(names.filter(Boolean)).size === names.length &&
    !row[0] &&
    row.some((cell) => cell && cell !== '-') &&
    row.every((cell, column) => !cell || isUnit(cell, column))
  );
}

function joinHeaderRows(upper: Row, lower: Row) {
  let group = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const [above = '', name = ''] = [upper[column], lower[column]];
    // A group continues to the right, unless its name stands alone, as a column's own.
    const prefix = above || (name && group);
    group = name && prefix !== name ? prefix : '';
    return [...new Set([prefix, name])].filter(Boolean).join(' ');
  });
}

/** Finds the header, of one row or two, among a table's first non-empty rows. */
export function locateHeader(leadingRows: GridRow[]): Header {
  const rows = leadingRows.map(getTexts);
  const index = findHeaderIndex(rows);
  const getRow = (position: number) => rows[position] ?? [];
  const createHeader = (names: Row, start: number, end: number, bodyStart = end) => ({
    names,
    rowNumbers: leadingRows.slice(start, end).map(({ number }) => number),
    endNumber: leadingRows[bodyStart - 1]?.number ?? 0,
    remarks: [
      ...leadingRows.slice(0, start).filter((_, position) => !isTitle(getRow(position))),
      ...leadingRows.slice(end, bodyStart),
    ],
  });

  if (isUnitRow(getRow(index), getRow(index + 1), rows.slice(index + 2)))
    return createHeader(getRow(index), index, index + 1, index + 2);

  for (const start of [index, index - 1]) {
    const [upper, lower] = [getRow(start), getRow(start + 1)];
    const [upperRow, lowerRow] = [leadingRows[start], leadingRows[start + 1]];
    const isAdjacent = upperRow && lowerRow?.number === getLastNumber(upperRow) + 1;
    if (isAdjacent && isGroupRow(upper, lower, rows.slice(start + 2)))
      return createHeader(joinHeaderRows(upper, lower), start, start + 2);
  }
  const names = getRow(index);
  const hasHeader = isHeader(names) || labelsValues(names, rows.slice(index + 1));
  return hasHeader ? createHeader(names, index, index + 1) : createHeader([], 0, 0);
}
