import { getBoundingBox, getWidth, type Box } from '../box.ts';
import { getLineWords, type Line } from '../lines.ts';
import { isNumber, isNumberOrNil, isNumericData } from './cell-text.ts';
import { findRuleBetween, type Rule } from './rules.ts';

const maxHeaderLineCount = 10;
/**
 * The maximum number of header lines between a rule and the first value. With more, the rule ends
 * the header.
 */
const maxSubheaderLineCount = 2;

const hasValue = ({ phrases }: Line) =>
  phrases.slice(1).some(({ text }) => (isNumber(text) ? isNumericData(text) : isNumberOrNil(text)));

export const isBoldLine = (line: Line) => getLineWords(line).every(({ font }) => font.isBold);

export const startsInFirstColumn = ({ box }: Line, table: Box) =>
  box.left < table.left + 0.15 * getWidth(table);

/** Returns the number of leading `lines` that are column labels. */
export function countHeaderLines(lines: Line[], rules: Rule[]): number {
  const valueIndex = lines.findIndex(hasValue);
  if (valueIndex === 0) return hasEmptyCorner(lines) ? 1 : 0;

  const table = getBoundingBox(lines);
  const hasValues = valueIndex > 0 && valueIndex <= maxHeaderLineCount;
  const candidates = lines.slice(0, hasValues ? valueIndex : maxHeaderLineCount);
  const ruledCount = countLinesAboveRule(lines.slice(0, candidates.length + 1), rules, table);
  if (!hasValues)
    return (
      ruledCount ||
      Math.max(
        1,
        candidates.findIndex((line) => !isBoldLine(line)),
      )
    );

  const rowIndex = findRowWithoutValues(candidates, lines);
  if (rowIndex > 0) return rowIndex;
  // A single phrase left of `valuesLeft` is a row group heading, not a column label.
  const valuesLeft = Math.min(
    ...lines.slice(valueIndex).map(({ phrases }) => phrases[1]?.box.left ?? Infinity),
  );
  const isColumnLabel = (line: Line) =>
    line.phrases.length > 1 || (line.box.right > valuesLeft && !startsInFirstColumn(line, table));
  const count = candidates.findLastIndex(isColumnLabel) + 1;
  return ruledCount && count - ruledCount > maxSubheaderLineCount ? ruledCount : count;
}

/** Whether the top-left cell is empty, in which case numbers in `first` can be column labels. */
const hasEmptyCorner = ([first, second]: Line[]) =>
  first !== undefined && first.box.left > (second?.phrases[0]?.box.right ?? Infinity);

/** Counts the `lines` above a full-width rule. Returns 0 if no such rule is between two of them. */
const countLinesAboveRule = (lines: Line[], rules: Rule[], table: Box) =>
  lines.findIndex((line, index) => {
    const next = lines[index + 1];
    if (!next || line.phrases.length < 2 || !startsInFirstColumn(next, table)) return false;
    const rule = findRuleBetween(rules, line.box, next.box);
    return rule !== undefined && rule.end - rule.start > 0.9 * getWidth(table);
  }) + 1;

/**
 * Finds a body row in `candidates` that precedes the first value: after a complete header, it has a
 * date or a non-bold font.
 */
function findRowWithoutValues(candidates: Line[], lines: Line[]) {
  const columnCount = Math.max(...lines.map(({ phrases }) => phrases.length));
  const headerIndex = candidates.findIndex(({ phrases }) => phrases.length === columnCount);
  const header = candidates[headerIndex];
  return candidates.findIndex((line, index) => {
    const [label, second] = line.phrases;
    if (!header || index <= headerIndex || !label || !second || label.box.right < header.box.left)
      return false;
    const isEntryStart =
      line.phrases.length < columnCount && /^\d|^\p{L}{3}\.? \d{1,2}$/u.test(label.text);
    const isRegular = getLineWords(line).every(({ font }) => !font.isBold);
    return isEntryStart || (isRegular && isBoldLine(header));
  });
}
