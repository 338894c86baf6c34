import {
  getCenterX,
  getCenterY,
  getHeight,
  getOverlapX,
  getWidth,
  isSameRow,
  splitIntoRuns,
  type Box,
  type Word,
} from '@satchel/layout';
import type { Link } from '../pdfium/annotations.ts';

/** The box of each character of `word.text`, or undefined if they do not correspond. */
export type CharacterLocator<T> = (word: T) => Box[] | undefined;

/** The characters of a word that a mark covers. `end` is exclusive. */
interface MarkedRange {
  word: Word;
  index: number;
  start: number;
  end: number;
}

/** Wraps struck-through text in `~~`. */
export function markStruckText<T extends Word>(
  words: T[],
  rules: Box[],
  locate: CharacterLocator<T>,
) {
  const lines = rules.filter((rule) => getWidth(rule) > 2 * getHeight(rule));
  if (!lines.length) return;

  const ranges = findRanges(words, locate, (box) => {
    const minY = box.bottom + 0.33 * getHeight(box);
    const maxY = box.bottom + 0.62 * getHeight(box);
    return lines.filter(
      (line) => getCenterY(line) >= minY && getCenterY(line) <= maxY && endsAtText(line, words),
    );
  });
  // Symbol fonts provide frame corners and musical notes, which lines cross without being a
  // strikethrough.
  const runs = groupRanges(ranges).filter((run) =>
    run.some(({ word }) => /[\p{L}\p{N}]/u.test(word.text)),
  );
  for (const run of runs) wrapRun(run, '~~', '~~');
}

/**
 * Whether both ends of `line` align with `words`, which distinguishes a strikethrough from a border
 * or grid line.
 */
const endsAtText = (line: Box, words: Word[]) =>
  [line.left, line.right].every((x) =>
    words.some(({ box }) => {
      const margin = getHeight(box) / 2;
      return (
        box.bottom < line.top &&
        box.top > line.top &&
        x > box.left - margin &&
        x < box.right + margin
      );
    }),
  );

/** Writes links as Markdown. Returns the URLs of those that cover no text, such as on a logo. */
export function markLinks<T extends Word>(words: T[], links: Link[], locate: CharacterLocator<T>) {
  const unplacedUrls: string[] = [];
  for (const [url, group] of Map.groupBy(links, (link) => link.url)) {
    const areas = group.map(({ box }) => box);
    const ranges = findRanges(words, locate, (box) =>
      areas.filter((area) => getCenterY(box) > area.bottom && getCenterY(box) < area.top),
    );
    if (!ranges.length) unplacedUrls.push(url);

    const address = url.replace(/^(?:https?:\/\/|mailto:|tel:)|\/$/g, '');
    if (
      ranges
        .map(({ word }) => word.text)
        .join('')
        .includes(address)
    )
      continue;
    const target = url.replace(/[ ()]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
    for (const run of groupRanges(ranges)) wrapRun(run, '[', `](${target})`);
  }
  return unplacedUrls;
}

/** `findMarks` returns the marks at the height of a box. It is called once for each row of words. */
function findRanges<T extends Word>(
  words: T[],
  locate: CharacterLocator<T>,
  findMarks: (box: Box) => Box[],
) {
  const ranges: MarkedRange[] = [];
  let marks: Box[] = [];
  let row: Box | undefined;
  words.forEach((word, index) => {
    const { box } = word;
    if (!row || Math.abs(box.bottom - row.bottom) + Math.abs(box.top - row.top) > 0.1)
      marks = findMarks((row = box));
    if (!marks.length || !marks.some((mark) => getOverlapX(mark, box) > 0)) return;
    const isCovered = (character: Box) =>
      marks.some(
        ({ left, right }) => getCenterX(character) >= left && getCenterX(character) <= right,
      );
    const characters = locate(word);
    const start = (characters ?? [box]).findIndex(isCovered);
    const end = characters ? characters.findLastIndex(isCovered) + 1 : word.text.length;
    if (start >= 0) ranges.push({ word, index, start, end });
  });
  return ranges;
}

/**
 * Groups `ranges` into runs. A run may wrap to the next line, but does not cross the gap between
 * two cells.
 */
const groupRanges = (ranges: MarkedRange[]) =>
  splitIntoRuns(ranges, ({ word: { box }, index, start }, previous) => {
    const previousBox = previous.word.box;
    const isContiguous =
      index === previous.index + 1 && !start && previous.end === previous.word.text.length;
    const isNear = isSameRow(box, previousBox)
      ? -getOverlapX(box, previousBox) < getHeight(box)
      : box.left < previousBox.left && Math.abs(previousBox.bottom - box.top) < getHeight(box) / 2;
    return isContiguous && isNear;
  });

function wrapRun(run: [MarkedRange, ...MarkedRange[]], prefix: string, suffix: string) {
  const [first] = run;
  const last = run.at(-1) ?? first;
  const insertMarkup = (word: Word, offset: number, text: string) =>
    (word.text = word.text.slice(0, offset) + text + word.text.slice(offset));
  insertMarkup(last.word, last.end, suffix);
  insertMarkup(first.word, first.start, prefix);
}
