type Row = readonly string[];

/** The number of leading rows to pass to `findHeaderIndex`. */
export const maxTitleRows = 30;

const countValues = (row: Row = []) => row.filter((cell) => cell.trim()).length;
const hasNumber = (row: Row = []) => row.some((cell) => /^[^\p{L}\d]*\d[^\p{L}]*$/u.test(cell));

/** Whether `row` consists of `Label: | value` pairs, as in the caption of a report. */
const isCaption = (row: Row) =>
  row.some((cell, index) => cell.trim().endsWith(':') && /[^:\s]\s*$/.test(row[index + 1] ?? ''));

/**
 * Returns the index of the header among a table's first non-empty `rows`, skipping titles and
 * captions.
 */
export function findHeaderIndex(rows: readonly Row[]) {
  const width = Math.max(0, ...rows.map(countValues));
  const index = rows.findIndex((row) => countValues(row) > width / 2 && !isCaption(row));
  if (index < 0) return 0;

  // A wide `row` is a subtitle, not the header, if `next` is a wider row of names and `afterNext`
  // has numbers.
  const [row, next, afterNext] = rows.slice(index);
  const isSubtitle =
    countValues(next) > countValues(row) && !hasNumber(next) && hasNumber(afterNext);
  return isSubtitle ? index + 1 : index;
}
