import { diffArrays } from 'diff';
import { findAnchors } from './anchors.ts';

/** Token indexes. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Replaces the tokens in `before` with those in `after`. Either may be empty. */
export interface Change {
  before: Span;
  after: Span;
}

/** Myers' algorithm is quadratic in the edit length. A limit, unlike a timeout, is deterministic. */
const maxEditLength = 1000;
/** The run lengths of successive anchoring passes. The first applies only to long sequences. */
const runLengths = [8, 3, 1];
const maxUnanchoredLength = 2000;

export const getLength = ({ start, end }: Span) => end - start;

/** Yields changes, in order, that turn `before` into `after`. */
export function diffTokens(before: Uint32Array, after: Uint32Array) {
  function* diffRegion(region: Change, pass: number): Generator<Change, void> {
    const change = trimCommonEnds(region);
    const oldIds = before.subarray(change.before.start, change.before.end);
    const newIds = after.subarray(change.after.start, change.after.end);
    if (!oldIds.length || !newIds.length) {
      if (oldIds.length || newIds.length) yield change;
      return;
    }

    const isShort = oldIds.length + newIds.length <= maxUnanchoredLength;
    const edits = (pass || isShort) && diffArrays([...oldIds], [...newIds], { maxEditLength });
    if (edits) return yield* convertEdits(edits, change);
    const runLength = runLengths[pass];
    if (!runLength) {
      yield change;
      return;
    }

    let [oldStart, newStart] = [change.before.start, change.after.start];
    const end = { before: oldIds.length, after: newIds.length };
    for (const anchor of [...findAnchors(oldIds, newIds, runLength), end]) {
      const oldEnd = change.before.start + anchor.before;
      const newEnd = change.after.start + anchor.after;
      yield* diffRegion(
        { before: { start: oldStart, end: oldEnd }, after: { start: newStart, end: newEnd } },
        pass + 1,
      );
      [oldStart, newStart] = [oldEnd + 1, newEnd + 1];
    }
  }

  function trimCommonEnds(region: Change): Change {
    const [old, next] = [{ ...region.before }, { ...region.after }];
    const hasTokens = () => old.start < old.end && next.start < next.end;
    for (; hasTokens() && before[old.start] === after[next.start]; old.start++) next.start++;
    for (; hasTokens() && before[old.end - 1] === after[next.end - 1]; old.end--) next.end--;
    return { before: old, after: next };
  }

  return diffRegion(
    { before: { start: 0, end: before.length }, after: { start: 0, end: after.length } },
    0,
  );
}

function* convertEdits(
  edits: { count: number; added: boolean; removed: boolean }[],
  region: Change,
): Generator<Change, void> {
  let [oldIndex, newIndex] = [region.before.start, region.after.start];
  for (const { count, added, removed } of edits) {
    const before = { start: oldIndex, end: (oldIndex += added ? 0 : count) };
    const after = { start: newIndex, end: (newIndex += removed ? 0 : count) };
    if (added || removed) yield { before, after };
  }
}
