import { getHeight, getWidth } from '../box.ts';
import { splitIntoRuns } from '../collections.ts';
import { buildBodyRows, isProbableRowStart } from './body-rows.ts';
import { isNumberOrNil, startsMidSentence } from './cell-text.ts';
import type { PlacedPhrase } from './table.ts';
import { groupIntoRows } from './text-rows.ts';

/** Splits a ruled row that contains several rows with no rules between them. */
export function splitUnruledRows(
  row: PlacedPhrase[],
  columnEdges: number[],
  isHeader: boolean,
): PlacedPhrase[][] {
  const lines = groupIntoRows(row).map(({ phrases }) => phrases);
  if (lines.length < 2) return [row];
  if (hasSeveralValueLines(lines)) return buildBodyRows(lines, []);

  const breaksByLine = new Map(
    lines.map((line, index) => {
      const above = lines.slice(0, index).flat();
      return [line, line.map((phrase) => classifyBreak(phrase, above, columnEdges))];
    }),
  );
  const rowStarts = lines.filter(
    (line) => isProbableRowStart(line) && !breaksByLine.get(line)?.includes('wrap'),
  );
  // Two lines with manual breaks are common within one row, especially in a header.
  const isSplit =
    rowStarts.length >= (isHeader ? 5 : 3) ||
    (!isHeader && rowStarts.some((line) => breaksByLine.get(line)?.includes('blank')));
  if (!isSplit) return [row];
  return splitIntoRuns(lines, (line) => !rowStarts.includes(line)).map((run) => run.flat());
}

function hasSeveralValueLines(lines: PlacedPhrase[][]) {
  const [, second, third] = lines.filter(
    (line) =>
      (line[0]?.firstColumn === 0 || !isNumberOrNil(line[0]?.text ?? '0')) &&
      line.some(
        ({ firstColumn, text }) => firstColumn !== line[0]?.firstColumn && isNumberOrNil(text),
      ),
  );
  // Two lines can also be a wrapped label beside an estimate and its error.
  return Boolean(third ?? (second && !startsMidSentence(second[0]?.text ?? '')));
}

/** Classifies the break between `phrase` and the text above it in its column. */
function classifyBreak(phrase: PlacedPhrase, above: PlacedPhrase[], columnEdges: number[]) {
  const previous = above.findLast(({ firstColumn }) => firstColumn === phrase.firstColumn);
  if (!previous) return 'start';
  const height = getHeight(phrase.box);
  if (previous.box.bottom - phrase.box.top > 0.7 * height) return 'blank';
  const cellWidth =
    (columnEdges[phrase.lastColumn + 1] ?? 0) - (columnEdges[phrase.firstColumn] ?? 0);
  const wordWidth = getWidth((phrase.words[0] ?? phrase).box);
  const wouldFit = getWidth(previous.box) + wordWidth + height < cellWidth;
  return wouldFit || isNumberOrNil(phrase.text) || previous.text.endsWith('..') ? 'manual' : 'wrap';
}
