import { addCell, createProfile } from './column-profile.ts';
import { cleanCell, countCells, getLabel, getLastNumber, toText, type GridRow } from './grid.ts';
import { isValue } from './notations.ts';
import { isClosingTotal, isLabelledTotal, isUnlabelledTotal, matchesSums } from './totals.ts';

const footnote = /^[#*`]|^\S+:\s|\S\s+\S+\s+\S/;

/** Profiles the columns of the rows below a header, and sets apart the rows that are not data. */
export function scanRows(rows: Iterable<GridRow>, names: readonly string[], isAllData: boolean) {
  const scan = {
    profiles: names.map(createProfile),
    rowCount: 0,
    totals: [] as GridRow[],
    /** Repeated headers and footnotes. */
    remarks: [] as GridRow[],
    /** Labelled as totals, but kept as data. */
    suspects: [] as GridRow[],
    /** Every row has one cell for each name, with nothing to clean. */
    isRegular: true,
  };
  const { profiles } = scan;
  /** Rows that are not data if no data follows. */
  let pending: GridRow[] = [];
  let lastDataNumber = 0;

  function addRow(row: GridRow) {
    const { cells, number } = row;
    scan.rowCount++;
    lastDataNumber = getLastNumber(row);
    if (cells.length !== names.length) scan.isRegular = false;
    for (let column = 0; column < cells.length; column++) {
      const cell = cleanCell(cells[column]);
      if (cell !== cells[column]) scan.isRegular = false;
      const profile = (profiles[column] ??= createProfile());
      if (cell !== '') addCell(profile, cell, number);
    }
  }

  function keepPendingRows() {
    for (const row of pending) {
      if (isLabelledTotal(row)) scan.suspects.push(row);
      addRow(row);
    }
    pending = [];
  }

  function isFootnote(row: GridRow) {
    if (names.length < 2 || toText(row.cells[1]) || countCells(row) > 1) return false;
    const isDetached = row.number > lastDataNumber + 1;
    return !isValue(getLabel(row)) && (isDetached || footnote.test(getLabel(row)));
  }

  const isRepeatedHeader = ({ cells }: GridRow) =>
    names.length > 1 && names.every((name, column) => name === toText(cells[column]));

  for (const row of rows) {
    if (isAllData) addRow(row);
    else if (isRepeatedHeader(row)) scan.remarks.push(row);
    else if (isLabelledTotal(row)) {
      if (!matchesSums(row, profiles)) pending.push(row);
      else {
        scan.totals.push(row);
        for (const fit of profiles.flatMap(({ fits }) => fits)) fit.sumAtLastTotal = fit.sum;
      }
    } else if (isFootnote(row) || (isUnlabelledTotal(row, profiles) && scan.rowCount > 2))
      pending.push(row);
    else {
      if (pending.length) keepPendingRows();
      addRow(row);
    }
  }

  const trailing = pending;
  pending = [];
  for (const row of trailing) {
    if (!scan.rowCount) pending.push(row);
    else if (isClosingTotal(row) || isUnlabelledTotal(row, profiles)) scan.totals.push(row);
    else (countCells(row) > 1 ? pending : scan.remarks).push(row);
  }
  keepPendingRows();
  return scan;
}
