import { getBoundingBox, getCenterY, getHeight, getWidth, type Box } from '../box.ts';
import { countMatches, getMatchRatio, listPairs, splitIntoRuns } from '../collections.ts';
import { isNumberOrNil, startsMidSentence } from './cell-text.ts';
import { findRule, type Rule } from './rules.ts';
import type { PlacedPhrase } from './table.ts';

interface BodyLine {
  phrases: PlacedPhrase[];
  box: Box;
  /** The phrase in the first column. */
  label: PlacedPhrase | undefined;
  /** Whether there is a number in any other column. */
  hasNumber: boolean;
}

interface BodyLayout {
  /** The x coordinate at which the labels in the first column wrap. */
  labelRight: number;
  endsRowsWithNumbers: boolean;
}

/** Joins the lines of wrapped cells into table rows. No item of `placedLines` may be empty. */
export function buildBodyRows(placedLines: PlacedPhrase[][], rules: Rule[]): PlacedPhrase[][] {
  const lines = placedLines.map((phrases): BodyLine => ({
    phrases,
    box: getBoundingBox(phrases),
    label: phrases.find(({ firstColumn }) => firstColumn === 0),
    hasNumber: phrases.some(({ firstColumn, text }) => firstColumn > 0 && isNumberOrNil(text)),
  }));
  const layout = {
    labelRight: Math.max(...lines.map(({ label }) => label?.box.right ?? -Infinity)),
    endsRowsWithNumbers: endsRowsWithNumbers(lines),
  };
  // Whether a rule separates `upper` from `lower`. Word processors shade each line of a cell
  // separately, so a shading edge can cross a label.
  const isSeparated = (upper: BodyLine, lower: BodyLine) =>
    !(lower.phrases.length === 1 && startsMidSentence(lower.label?.text ?? '')) &&
    findRule(rules, getCenterY(lower.box), getCenterY(upper.box), lower.box.left + 2);

  const bands = splitIntoRuns(lines, (line, previous) => !isSeparated(previous, line));
  const rows = isRuledByRow(bands)
    ? bands.flatMap((band) => (isSingleRow(band) ? [band] : joinWrappedLines(band, layout)))
    : bands.flatMap((band) => joinWrappedLines(band, layout));
  return rows.map((row) => row.flatMap(({ phrases }) => phrases));
}

/** Whether a line has a label and other cells, none of which continues a sentence. */
export const isProbableRowStart = (line: PlacedPhrase[]) =>
  line[0]?.firstColumn === 0 &&
  line.some(({ firstColumn }) => firstColumn > 0) &&
  !line.some(({ text }) => startsMidSentence(text));

function isSingleRow(band: BodyLine[]) {
  if (countMatches(band, ({ phrases }) => isProbableRowStart(phrases)) > 2) return false;
  const numberLineCount = band.filter(({ hasNumber }) => hasNumber).length;
  if (numberLineCount) return numberLineCount === 1 && !band[0]?.label?.text.endsWith(':');
  return listPairs(band).every(
    ([upper, { label }]) => !label || upper.label || startsMidSentence(label.text),
  );
}

const isRuledByRow = (bands: BodyLine[][]) =>
  bands.length >= 3 && getMatchRatio(bands, isSingleRow) >= 0.85;

/**
 * Whether numbers end the rows of `lines`, as in bank statements that have the date on an entry's
 * first line and the amount on its last.
 */
function endsRowsWithNumbers(lines: BodyLine[]) {
  const rowStarts = lines.filter(({ label, phrases }) => label && phrases.length > 1);
  const amountCount = countMatches(lines, ({ label, hasNumber }) => hasNumber && !label);
  return amountCount >= 2 && getMatchRatio(rowStarts, ({ hasNumber }) => hasNumber) < 0.5;
}

const joinWrappedLines = (lines: BodyLine[], layout: BodyLayout) =>
  splitIntoRuns(lines, (line, previous, row) => {
    const gap = (previous.box.bottom - line.box.top) / getHeight(line.box);
    const rowHasNumber = row.some(({ hasNumber }) => hasNumber);
    if (gap > 0.6 || (line.hasNumber && rowHasNumber)) return false;
    // A cell that is centered vertically overlaps the lines of its wrapped neighbor.
    if (gap < -0.3) return true;
    if (!line.label) return !(rowHasNumber && layout.endsRowsWithNumbers);

    const isOnlyLabel = row.every(({ phrases, label }) => label && phrases.length === 1);
    if (isOnlyLabel) return continuesLabel(previous.label, line.label, layout.labelRight);
    if (line.hasNumber) return false;
    const { text } = line.label;
    if (!startsMidSentence(text) && !text.startsWith('(')) return false;
    // Labels can be lowercase too. A complete line continues a row only after cells that can wrap.
    const isComplete = line.phrases.length >= (row[0]?.phrases.length ?? 0);
    return (
      !isComplete ||
      (!startsMidSentence(row[0]?.label?.text ?? '') &&
        previous.phrases.every(({ words }) => words.length > 1))
    );
  });

/**
 * Whether `lower` continues the wrapped label `upper`, as opposed to following a row group heading.
 */
function continuesLabel(upper: PlacedPhrase | undefined, lower: PlacedPhrase, labelRight: number) {
  if (!upper || upper.text.endsWith(':')) return false;
  if (startsMidSentence(lower.text) || /(?:[,&-]|\b(?:and|of|or|to|for|in))$/.test(upper.text))
    return true;
  const [upperWord, lowerWord] = [upper.words[0], lower.words[0]];
  if (!upperWord || !lowerWord || upperWord.font.isBold !== lowerWord.font.isBold) return false;
  const isFull = upper.box.right + getWidth(lowerWord.box) > labelRight;
  return isFull && upper.words.length > 2 && upper.lastColumn === 0;
}
