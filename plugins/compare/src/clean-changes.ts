import { getLength, type Change, type Span } from './diff-tokens.ts';
import type { TokenizedText } from './tokenize.ts';

/** A common run this short, between two longer changes, is a coincidence such as "of the". */
const maxCoincidenceLength = 2;

const getSize = ({ before, after }: Change) => Math.max(getLength(before), getLength(after));

/** Joins changes that touch, or that only a coincidence separates. */
export function mergeChanges(changes: Iterable<Change>) {
  const merged: Change[] = [];
  for (let change of changes) {
    for (let last; (last = merged.at(-1)); merged.pop()) {
      const gap = change.before.start - last.before.end;
      if (gap > maxCoincidenceLength || gap >= Math.min(getSize(last), getSize(change))) break;
      change = {
        before: { start: last.before.start, end: change.before.end },
        after: { start: last.after.start, end: change.after.end },
      };
    }
    merged.push(change);
  }
  return merged;
}

/**
 * Shifts each pure insertion or deletion to the start of a line or sentence, where that is
 * equivalent. "The [rent is due. The] deposit" becomes "[The rent is due.] The deposit".
 */
export function alignChanges(changes: Change[], before: TokenizedText, after: TokenizedText) {
  let previousEnd = 0;
  return changes.map((change, index) => {
    const isDeletion = !getLength(change.after);
    const shift =
      isDeletion || !getLength(change.before)
        ? findShift(isDeletion ? before : after, isDeletion ? change.before : change.after, {
            min: previousEnd - change.before.start,
            max: (changes[index + 1]?.before.start ?? before.ids.length) - change.before.end,
          })
        : 0;
    const shiftSpan = ({ start, end }: Span) => ({ start: start + shift, end: end + shift });
    previousEnd = change.before.end + shift;
    return { before: shiftSpan(change.before), after: shiftSpan(change.after) };
  });
}

function findShift(
  { text, ids, offsets }: TokenizedText,
  { start, end }: Span,
  { min, max }: { min: number; max: number },
) {
  const startsSentence = (index: number) =>
    !index || /^[.;:!?。]|\n\s*$/.test(text.slice(offsets[index - 1], offsets[index]));
  let shift = 0;
  while (shift > min && ids[start + shift - 1] === ids[end + shift - 1]) shift--;
  for (; !startsSentence(start + shift); shift++)
    if (shift === max || ids[start + shift] !== ids[end + shift]) return 0;
  return shift;
}
