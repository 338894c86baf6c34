import { getCenterX, getCenterY, getHeight, getWidth } from '../box.ts';
import { getLineText, type Line } from '../lines.ts';
import { buildBodyRows } from './body-rows.ts';
import {
  isLeader,
  isListMarker,
  isNumberOrNil,
  isNumericData,
  startsMidSentence,
} from './cell-text.ts';
import { countHeaderLines } from './header-extent.ts';
import { buildHeaderRows } from './header-rows.ts';
import { findRule, type Rule, type Rules } from './rules.ts';
import { findColumns, assignPhrasesToColumns } from './table-columns.ts';
import { createTable, type Table } from './table.ts';

/** The largest vertical gap within a table, in line heights. */
const maxRowGap = 2.6;
/**
 * The largest gap across blank spacer rows, in line heights. The columns after it must match
 * exactly.
 */
const maxSpacerGap = 5;
/** The maximum number of single-phrase lines between two rows. */
const maxSingleLineCount = 6;

/** Builds a table from the alignment of its text. `lines` must not be empty. */
export function buildAlignedTable(lines: Line[], rules: Rules, rowEdges: Rule[]): Table {
  const headerLineCount = countHeaderLines(lines, rules.horizontal);
  const [header, body] = [lines.slice(0, headerLineCount), lines.slice(headerLineCount)];
  const columns = findColumns(header, body);
  const headerRows = buildHeaderRows(header, columns, rules);
  const bodyRows = buildBodyRows(
    body.map(({ phrases }) => assignPhrasesToColumns(phrases, columns)),
    [...rules.horizontal, ...rowEdges],
  );
  return createTable([...headerRows, ...bodyRows], headerRows.length);
}

/** Yields the runs of `lines` that may be tables. They do not overlap. */
export function* findTableCandidates(lines: Line[], rules: Rule[]): Generator<Line[]> {
  let minStart = 0;
  for (let index = 0; index < lines.length; index++) {
    if (!hasCells(lines[index])) continue;
    const end = findTableEndIndex(lines, index, rules);
    const rows = lines.slice(index, end);
    if (rows.filter(hasCells).length < 2 || startsWithPageHeader(rows)) continue;
    yield [...findLinesAbove(lines.slice(minStart, index), rows), ...rows];
    minStart = end;
    index = end - 1;
  }
}

/** Whether `line` has table cells. A list item does not, even if a wide gap follows its marker. */
function hasCells(line: Line | undefined) {
  const [first, second, third] = line?.phrases ?? [];
  if (!first || !second) return false;
  if (!third && isListMarker(first.text)) return isNumberOrNil(second.text);
  // Justified prose has wide gaps too, but they are small relative to its phrases.
  const gap = second.box.left - first.box.right;
  const isJustified = gap < 1.2 * getHeight(first.box) && startsMidSentence(second.text);
  return Boolean(third) || !isJustified;
}

/**
 * Whether `first` is a running header or a title: it has several phrases, but is separated from
 * `rest`.
 */
function startsWithPageHeader([first, ...rest]: Line[]) {
  const [next, nextRow] = [rest[0], rest.find(hasCells)];
  if (!first || !next || !nextRow) return false;
  return getRowGap(first, next) > 1 && first.phrases.length < Math.min(3, nextRow.phrases.length);
}

const getRowGap = (upper: Line, lower: Line) =>
  (upper.box.bottom - lower.box.top) / Math.min(getHeight(upper.box), getHeight(lower.box));

const hasValues = ({ phrases }: Line) => phrases.slice(1).some(({ text }) => isNumericData(text));

/** Returns the exclusive end index of the table whose first row is `lines[start]`. */
function findTableEndIndex(lines: Line[], start: number, rules: Rule[]) {
  let end = start + 1;
  let lastRow = lines[start];
  let hasSeenValues = lastRow && hasValues(lastRow);
  for (let index = end; index - end <= maxSingleLineCount; index++) {
    const [previous, line] = [lines[index - 1], lines[index]];
    if (!previous || !line || !lastRow) break;
    const gap = getRowGap(previous, line);
    if (
      gap > maxRowGap &&
      !(gap < maxSpacerGap && continuesColumns(lines.slice(index, index + 4), lastRow))
    )
      break;
    const isSetApart = gap > 0.9 || index > end;
    if (hasSeenValues && isSetApart && isNextTableHeader(line, lastRow)) break;

    if (hasCells(line)) {
      [lastRow, end] = [line, index + 1];
      hasSeenValues ||= hasValues(line);
    } else if (crossesColumns(line, lastRow)) {
      if (!isLeader(getLineText(line))) break;
    } else if (index === end && gap < 0.4 && continuesCell(line, lastRow)) {
      // A line below the table's closing rule is a footnote, not a row.
      if (!findRule(rules, getCenterY(line.box), getCenterY(previous.box), getCenterX(line.box)))
        end++;
    }
  }
  return end;
}

function continuesColumns(nextLines: Line[], lastRow: Line) {
  const nextRow = nextLines.find(hasCells) ?? lastRow;
  const isAligned = Math.abs(nextRow.box.right - lastRow.box.right) < getHeight(lastRow.box);
  return isAligned && hasValues(nextRow) && nextRow.phrases.length === lastRow.phrases.length;
}

/** Whether `line` has column labels after rows of values, and therefore starts the next table. */
function isNextTableHeader(line: Line, lastRow: Line) {
  const [label, value] = lastRow.phrases;
  const isOverValues =
    label && value && line.box.left > label.box.right && line.box.right > value.box.left;
  const hasData = line.phrases.some(({ text }) => isNumericData(text) || /^[—–-]$/.test(text));
  return !hasData && (isOverValues || line.phrases.length > 2);
}

/** Whether `line` runs from the first cell of `row` into its second, as a paragraph does. */
function crossesColumns({ box }: Line, { phrases: [first, second] }: Line) {
  if (!first || !second) return false;
  const isFromMargin = box.left < first.box.right;
  // In a header without a label for the first column, `first` is already a column of values.
  return isFromMargin && box.right > Math.min(getCenterX(second.box), second.box.left + 40);
}

function continuesCell(line: Line, { phrases }: Line) {
  const text = getLineText(line);
  const isInLaterColumn = line.box.left > (phrases[0]?.box.right ?? Infinity);
  return isInLaterColumn || startsMidSentence(text);
}

/** Returns the trailing `candidates` that are labels above the value columns of `rows`. */
function findLinesAbove(candidates: Line[], rows: Line[]) {
  const widestRow = rows.reduce((a, b) => (b.phrases.length > a.phrases.length ? b : a));
  const [first, second] = (rows.find(hasValues) ?? widestRow).phrases;
  const right = Math.max(...rows.map(({ box }) => box.right));
  const lines: Line[] = [];
  let below = rows[0];
  for (const line of candidates.toReversed()) {
    if (!first || !second || !below || getRowGap(line, below) > 1) break;
    const { box } = line;
    const minLeft = Math.max(first.box.right, second.box.left - getWidth(box) / 2);
    const isTitle = getHeight(box) > 1.3 * getHeight(first.box);
    if (isTitle || box.left < minLeft || box.right > right + 2 * getHeight(box)) break;
    lines.unshift((below = line));
  }
  return lines;
}
