import { findHeaderIndex, formatMergedCell, maxTitleRows } from '@satchel/plugin/document';
import { formatColumn } from './references.ts';
import type { Sheet } from './sheet.ts';

const hiddenMark = '[hidden]';

export interface TableRow {
  /** From 1, as the sheet shows it. */
  number: number;
  cells: string[];
}

/** Lays out a sheet's non-empty rows and columns as titles, a header and body rows. */
export function layOutSheet(sheet: Sheet) {
  const rowIndexes = listIndexes(sheet.rows);
  const columnSet = new Set<number>();
  for (const index of rowIndexes) sheet.rows[index]?.forEach((_, column) => columnSet.add(column));
  const columns = [...columnSet].sort((a, b) => a - b);
  const getCells = (index: number) => columns.map((column) => sheet.rows[index]?.[column] ?? '');

  const leadingIndexes = rowIndexes.slice(0, maxTitleRows);
  const leadingRows = leadingIndexes.map(getCells);
  const [headerStart, headerEnd] = locateHeader(sheet, leadingIndexes, leadingRows);
  fillMergedCells(sheet, rowIndexes.slice(headerStart), columns, leadingIndexes[headerEnd] ?? 0);

  const toRow = (index: number, cells = getCells(index)): TableRow => ({
    number: index + 1,
    cells: sheet.hiddenRows.has(index) ? cells.with(0, `[hidden row] ${cells[0]}`) : cells,
  });
  const headerRows = leadingIndexes.slice(headerStart, headerEnd + 1).map(getCells);
  const headerCells = columns.map((column, position) => {
    const names = new Set(headerRows.map((cells) => cells[position]).filter(Boolean));
    const isHidden = sheet.hiddenColumns.some(
      ({ first, last }) => first <= column && column <= last,
    );
    return [...names].join(' / ') + (isHidden ? ` ${hiddenMark}` : '');
  });
  return {
    rowCount: rowIndexes.length,
    columnNames: columns.map(formatColumn),
    titles: leadingIndexes
      .slice(0, headerStart)
      .map((index, position) => toRow(index, leadingRows[position])),
    header: columns.length ? toRow(leadingIndexes[headerEnd] ?? 0, headerCells) : undefined,
    body: rowIndexes
      .values()
      .drop(headerEnd + 1)
      .map((index) => toRow(index)),
  };
}

const listIndexes = (sparse: unknown[]) => Object.keys(sparse).map(Number);

/** The positions in `rows` of the first and last header rows. A row of merged group names comes first. */
function locateHeader(sheet: Sheet, rowIndexes: number[], rows: string[][]) {
  const countValues = (position: number) => rows[position]?.filter(Boolean).length ?? 0;
  const hasGroupNames = (position: number) =>
    countValues(position) > 1 &&
    (rowIndexes[position] ?? 0) + 1 === rowIndexes[position + 1] &&
    sheet.merges.some(({ top, left, right }) => top === rowIndexes[position] && right > left) &&
    !rows[position + 1]?.some((cell) => /^[^\p{L}]*\d[.,]\d[^\p{L}]*$/u.test(cell));

  const guessed = findHeaderIndex(rows);
  const declared = rowIndexes.indexOf(sheet.declaredHeaderRow ?? -1);
  const frozen = rowIndexes.indexOf(sheet.lastFrozenRow ?? -1);
  // Totals are sometimes frozen below the header.
  const isFrozenHeader =
    countValues(frozen) > countValues(guessed) &&
    !rows[frozen]?.some((cell) => /^[\d,.]+( \[=.*)?$/.test(cell));
  const end = declared >= 0 ? declared : isFrozenHeader ? frozen : guessed;
  if (end === guessed && declared < 0 && hasGroupNames(end) && countValues(end + 1) > 1)
    return [end, end + 1] as const;
  return [hasGroupNames(end - 1) ? end - 1 : end, end] as const;
}

/** Header cells repeat the merged name, so that each column has its own. Body cells are marked. */
function fillMergedCells(
  { rows, merges }: Sheet,
  rowIndexes: number[],
  columns: number[],
  headerRow: number,
) {
  const [firstRow = 0, lastRow = 0] = [rowIndexes[0], rowIndexes.at(-1)];
  for (const { top, left, bottom, right } of merges) {
    const text = rows[top]?.[left];
    if (!text) continue;
    const coveredColumns = columns.filter((column) => left <= column && column <= right);
    for (let index = Math.max(top, firstRow); index <= Math.min(bottom, lastRow); index++) {
      const row = rows[index] ?? [];
      for (const column of coveredColumns) {
        row[column] ??=
          index <= headerRow ? text : formatMergedCell(text, column > left ? 'left' : 'above');
      }
    }
  }
}
