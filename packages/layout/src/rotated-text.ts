import { getHeight, isSameRow, mergeBoxes, rotateBox } from './box.ts';
import type { Word } from './word.ts';

/** Joins each line that is rotated relative to its page, such as an axis label, into one word. */
export function joinRotatedWords<T extends Word>(words: T[], pageQuarterTurns: number): T[] {
  const joined: T[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    if (last && last.quarterTurns !== pageQuarterTurns && isFollowedBy(last, word)) {
      last.text += ` ${word.text}`;
      last.box = mergeBoxes(last.box, word.box);
    } else joined.push(word);
  }
  return joined;
}

function isFollowedBy({ box, quarterTurns }: Word, next: Word) {
  if (quarterTurns === undefined) return false;
  const [before, after] = [rotateBox(box, quarterTurns), rotateBox(next.box, quarterTurns)];
  return isSameRow(before, after) && Math.abs(after.left - before.right) < getHeight(before);
}
