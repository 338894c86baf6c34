import { getCenterX, getCenterY, getHeight, type Box } from '../box.ts';
import { splitIntoRuns } from '../collections.ts';
import { createPhrase, type Line, type Phrase } from '../lines.ts';
import { findRule, findRuleBetween, type Rules } from './rules.ts';
import { locateBox, assignPhrasesToColumns } from './table-columns.ts';
import type { PlacedPhrase } from './table.ts';

/** Joins the wrapped lines of each label, and returns one row for each level of the header. */
export function buildHeaderRows(lines: Line[], columns: Box[], rules: Rules): PlacedPhrase[][] {
  const rows: PlacedPhrase[][] = [];
  // Processes lines bottom-up, so that each column's own label is assigned to the last header row.
  const topLabels = new Map<number, { phrase: PlacedPhrase; level: number }>();
  for (const line of lines.toReversed()) {
    const phrases =
      line === lines.at(-1)
        ? line.phrases.flatMap((phrase) => splitLabels(phrase, columns))
        : line.phrases;
    const siblings = assignPhrasesToColumns(phrases, columns);
    for (const placed of siblings) {
      const phrase = widenToRules(placed, siblings, columns, rules);
      const indexes = [...columns.keys()].slice(phrase.firstColumn, phrase.lastColumn + 1);
      const [below] = indexes
        .flatMap((index) => topLabels.get(index) ?? [])
        .sort((a, b) => b.level - a.level);
      const isWrapped =
        below?.phrase.firstColumn === phrase.firstColumn &&
        below.phrase.lastColumn === phrase.lastColumn &&
        !findRuleBetween(rules.horizontal, phrase.box, below.phrase.box);
      const level = below ? below.level + (isWrapped ? 0 : 1) : 0;
      (rows[level] ??= []).push(phrase);
      for (const index of indexes) topLabels.set(index, { phrase, level });
    }
  }
  return rows.reverse();
}

/** Splits `words` by `columns`, since the gap between narrow columns can equal a word gap. */
const splitLabels = ({ words }: Phrase, columns: Box[]) =>
  splitIntoRuns(
    words,
    (word, previous) =>
      word.box.left - previous.box.right < 0.4 * word.font.size ||
      locateBox(columns, word.box).firstColumn === locateBox(columns, previous.box).lastColumn,
  ).map(createPhrase);

/**
 * Extends `phrase` to the `columns` that its adjacent rules span, since a centered label is
 * narrower than its column group.
 */
function widenToRules(phrase: PlacedPhrase, siblings: Phrase[], columns: Box[], rules: Rules) {
  const { box } = phrase;
  const [x, y] = [getCenterX(box), getCenterY(box)];
  const underline = findRule(rules.horizontal, box.bottom - 0.7 * getHeight(box), y, x);
  const borders = rules.vertical
    .filter(({ start, end }) => start < y && end > y)
    .map(({ position }) => position);
  const left = Math.max(underline?.start ?? -Infinity, ...borders.filter((border) => border < x));
  const right = Math.min(underline?.end ?? Infinity, ...borders.filter((border) => border > x));

  const isEnclosed = (other: Box) => getCenterX(other) > left && getCenterX(other) < right;
  const firstColumn = columns.findIndex(isEnclosed);
  const isShared = siblings.some((other) => other !== phrase && isEnclosed(other.box));
  if (firstColumn < 1 || isShared) return phrase;
  return { ...phrase, firstColumn, lastColumn: columns.findLastIndex(isEnclosed) };
}
