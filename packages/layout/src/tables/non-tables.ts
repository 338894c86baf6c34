// Predicates that detect content which has rows and columns but is not a table.
import { countMatches, getMatchRatio, listPairs } from '../collections.ts';
import { getLineText, type Line } from '../lines.ts';
import { isBullet, isListMarker, isNumber, startsMidSentence } from './cell-text.ts';
import { isNumericColumn, type Cell, type Table } from './table.ts';

/** Whether `columns` contain formulas, or the single-letter labels of a drawing. */
export function isNotation(columns: Cell[][]) {
  const isReadable = ({ text }: Cell) => /\p{L}{3}|\p{Lo}{2}/u.test(text) || isNumber(text);
  const cells = columns.flat();
  // A matrix of single marks is a table if its rows have labels.
  if ([cells, columns[0] ?? []].every((group) => getMatchRatio(group, isReadable) < 0.5))
    return true;
  return getMatchRatio(cells, ({ text }) => /[∂∈∑∫⇒⊆∀∃\uf8e5-\uf8fe]/.test(text)) > 0.25;
}

/**
 * Whether the columns are list `markers` (bullets, clause numbers or footnote marks) and their
 * `items`.
 */
export function isList([markers = [], items = [], ...rest]: Cell[][]) {
  if (rest.length || isNumericColumn(items)) return false;
  return getMatchRatio(markers, ({ text }) => isBullet(text) || isListMarker(text)) > 0.8;
}

/**
 * Whether `columns` are a table of contents: titles with ascending page numbers, and no header
 * other than "Page".
 */
export function isContents(columns: Cell[][]) {
  if (columns.length > 4) return false;
  const lastColumn = columns.at(-1) ?? [];
  // Section numbers may precede the titles, but no other numbers follow them.
  const titleIndex = columns.findLastIndex(
    (cells) => cells !== lastColumn && !isNumericColumn(cells),
  );
  if (titleIndex !== columns.length - 2) return false;

  const isPageNumber = ({ text }: Cell) =>
    /^(?:(?:[A-Z]+-)?\d{1,3}(?:[–-]\d+)?|[ivxl]+)$/.test(text);
  const [first] = lastColumn;
  if (!first || getMatchRatio(lastColumn.slice(1), isPageNumber) < 0.8) return false;
  if (/^(?:page|seite|página)/i.test(first.text) && columns.length < 4) return true;
  const pageNumbers = lastColumn.map(({ text }) => parseInt(text)).filter(Number.isInteger);
  return isPageNumber(first) && getMatchRatio(listPairs(pageNumbers), ([a, b]) => a <= b) >= 0.85;
}

/**
 * Whether `lines` have leaders that end at a page number. Requires no columns, so it is checked
 * first.
 */
export const hasPageLeaders = (lines: Line[]) =>
  getMatchRatio(lines, (line) =>
    /\. ?\. ?(?:\d{1,4}|[ivxl]+)(?:, \d+)*$/.test(getLineText(line).slice(-30)),
  ) > 0.4;

/** Whether `rows` are a multi-column index of terms and page numbers. */
export const isIndex = ({ rows }: Table) =>
  getMatchRatio(
    rows.flat().filter(({ text }) => text),
    ({ text }) => /\p{L}, \d{1,3}\b/u.test(text),
  ) > 0.5;

export function isProseColumn(cells: Cell[]) {
  const phrases = cells.flatMap((cell) => cell.phrases);
  return (
    getMatchRatio(phrases, ({ words, text }) => words.length >= 4 || text.length > 20) > 0.6 &&
    getMatchRatio(phrases, ({ text }) => startsMidSentence(text)) >= 0.3
  );
}

/** Whether the cells of `rows` are frames around entire columns of prose. */
export const isPageLayout = ({ rows }: Table) =>
  rows.length <= 3 &&
  rows.some((row) => countMatches(row, ({ phrases }) => phrases.length > 20) > 1);

/** Whether the cells are form boxes that each contain their own label. */
export function isBoxedForm({ rows }: Table) {
  const cells = rows.flat().filter(({ text }) => text);
  return getMatchRatio(cells, ({ text }) => /^\p{L}[^:]{1,30}:(?: |$)/u.test(text)) > 0.6;
}

export const isLabeledForm = (columns: Cell[][]) =>
  columns
    .slice(0, -1)
    .some((cells) => getMatchRatio(cells, ({ text }) => /[:：]$/.test(text)) > 0.6);

export const isQuestionnaire = ({ rows }: Table) =>
  getMatchRatio(rows, (row) => row.some(({ text }) => /[☐☒] \p{L}/u.test(text))) > 0.4;

const codePattern = /[{}]|\S;$|^(?:\/\/|\/\*|#+ \w|--? ?[a-z])|(?:^|\s):?=>?(?:\s|$)/;
/** Matches shell prompts, assignments, calls, subscripts and argument lists. */
const weakCodePattern = /^>|<-|\w[([]|^\[|\d,$/;

/**
 * Whether `rows` are aligned assignments, comments or equations. The threshold is lower for a
 * monospace font.
 */
export function isCode({ rows, words }: Table) {
  const getRatio = (pattern: RegExp) =>
    getMatchRatio(rows, (row) => row.some(({ text }) => pattern.test(text)));
  const isMonospace = getMatchRatio(words, ({ font }) => font.isMonospace) > 0.8;
  return getRatio(codePattern) + (isMonospace ? 2 * getRatio(weakCodePattern) : 0) > 0.4;
}

/** Whether `cells` descend to zero in equal steps, like the axis labels of a raster chart. */
export function isChartAxis(cells: Cell[]) {
  const values = cells.map(({ text }) => Number(text.replace(/[$%,]/g, '') || NaN));
  const zeroIndex = values.indexOf(0);
  const step = values[zeroIndex - 1];
  return (
    zeroIndex >= 4 &&
    step !== undefined &&
    step > 1 &&
    [2, 3, 4].every((count) => values[zeroIndex - count] === count * step)
  );
}
