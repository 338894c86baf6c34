import type { ColumnProfile } from './column-profile.ts';
import { cleanCell, countCells, getLabel, toText, type GridRow } from './grid.ts';
import { isValue } from './notations.ts';

const totalWord = String.raw`(?:(?:grand|sub)[ -]?)?totals?|sum|totale|totaal|(?:zwischen|gesamt)?summe|gesamt|insgesamt|suma|razem|итого|всего|[合总總小][计計]|합계`;
const totalLabel = new RegExp(String.raw`^(?:${totalWord})(?!\p{L})|\s(?:${totalWord}):?$`, 'iu');
const exactTotalLabel = new RegExp(String.raw`^(?:${totalWord})\s?:?$`, 'iu');
const roundingTolerance = 0.011;

/** Whether every cell after the label is a number or a dash. A company named Total has more. */
function hasOnlyAmounts({ cells }: GridRow) {
  const amounts = cells.map(cleanCell).filter((cell) => cell !== '' && cell !== '-');
  return amounts.slice(1).every(isValue);
}

export function isLabelledTotal(row: GridRow) {
  const label = getLabel(row);
  if (!totalLabel.test(label)) return false;
  return exactTotalLabel.test(label) || (countCells(row) > 1 && hasOnlyAmounts(row));
}

/** Whether some number in `row` is the sum of its column, or of the last group in it. */
export const matchesSums = ({ cells }: GridRow, profiles: ColumnProfile[]) =>
  cells.some((cell, column) =>
    profiles[column]?.fits.some(({ notation, sum, sumAtLastTotal }) => {
      const value = notation.kind === 'number' && Number(notation.parse(cleanCell(cell)));
      const isClose = (total: number) => value && Math.abs(total - value) < roundingTolerance;
      return isClose(sum) || isClose(sum - sumAtLastTotal);
    }),
  );

/** Only a last row can be told from data by this test. */
export const isUnlabelledTotal = (row: GridRow, profiles: ColumnProfile[]) =>
  !toText(row.cells[0]) &&
  row.cells.every((cell) => !toText(cell) || isValue(cleanCell(cell))) &&
  matchesSums(row, profiles);

/** Whether a last row is a total even if its sums do not match, as after rounding or a filter. */
export const isClosingTotal = (row: GridRow) =>
  exactTotalLabel.test(getLabel(row)) && hasOnlyAmounts(row);
