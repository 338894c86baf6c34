import { getBoundingBox, getHeight, isSameRow, type Box } from './box.ts';
import { splitIntoRuns } from './collections.ts';
import { formatFractions, formatSuperscript, isSuperscript } from './superscript.ts';
import type { Span, Word } from './word.ts';

/** Consecutive words of one row with no wide gap between them. */
export interface Phrase extends Span {
  words: Word[];
}

/** A row of text. Wide gaps, such as those between cells or columns, separate its phrases. */
export interface Line {
  phrases: Phrase[];
  box: Box;
}

export const createLine = (phrases: Phrase[]): Line => ({ phrases, box: getBoundingBox(phrases) });

export const getLineText = ({ phrases }: Line) => phrases.map(({ text }) => text).join(' ');

export const getLineWords = ({ phrases }: Line) => phrases.flatMap(({ words }) => words);

/** `words` must not be empty. */
export function createPhrase(words: Word[]): Phrase {
  let text = '';
  let base: Box | undefined;
  let hasSuperscript = false;
  for (const word of words) {
    if (base && isSuperscript(word.box, base)) {
      text += formatSuperscript(word.text);
      hasSuperscript = true;
    } else {
      text += base ? ` ${word.text}` : word.text;
      base = word.box;
    }
  }
  return { text: hasSuperscript ? formatFractions(text) : text, box: getBoundingBox(words), words };
}

/**
 * Whether `word` continues the line of `previous`. `startsLine` is insufficient, since PDFium also
 * sets it at a subscript.
 */
export const continuesLine = (word: Word, previous: Word) =>
  isSameRow(previous.box, word.box) && !(word.startsLine && word.box.left < previous.box.left);

/** Groups `words` into lines, preserving their order. */
export const groupIntoLines = (words: Word[]): Line[] =>
  splitIntoRuns(words, continuesLine).map((row) => createLine(splitAtWideGaps(row)));

function splitAtWideGaps(words: [Word, ...Word[]]) {
  // Right-to-left text may continue at either end of a phrase, so `left` and `right` track its full
  // extent.
  let { left, right } = words[0].box;
  return splitIntoRuns(words, ({ box }) => {
    const isAdjacent = Math.max(box.left - right, left - box.right) <= getHeight(box);
    left = isAdjacent ? Math.min(left, box.left) : box.left;
    right = isAdjacent ? Math.max(right, box.right) : box.right;
    return isAdjacent;
  }).map(createPhrase);
}

/**
 * Joins `lines`, removing end-of-line hyphenation. The hyphen is retained if the hyphenated form
 * occurs elsewhere in the text.
 */
export function joinLines(lines: string[]): string {
  const text = lines.join('\n');
  return text.replace(
    /[-\u00ad]\n(?<=(\p{L}{2,40})(.)\n)(\p{Ll}+)/gu,
    (_, start: string, hyphen: string, end: string) =>
      hyphen === '-' && text.includes(`${start}-${end}`) ? `-${end}` : end,
  );
}
