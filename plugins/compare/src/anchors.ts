/** A pair of indexes at which both sequences have the same run of tokens. */
export interface Anchor {
  before: number;
  after: number;
}

/** Longer sequences are sampled by hash, which bounds the memory of the index. */
const maxIndexedRuns = 200_000;
const repeated = -1;

/** Maps the hash of each run of `runLength` tokens to its index, or to `repeated`. */
function indexRuns(ids: Uint32Array, runLength: number, samplingStep: number) {
  const indexes = new Map<number, number>();
  for (let index = 0; index + runLength <= ids.length; index++) {
    let hash = 0;
    for (let offset = 0; offset < runLength; offset++) {
      hash = Math.imul(hash + (ids[index + offset] ?? 0) + 1, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    if (hash % samplingStep === 0) indexes.set(hash, indexes.has(hash) ? repeated : index);
  }
  return indexes;
}

/** Finds runs that occur once in each sequence and in the same order, as patience diff does. */
export function findAnchors(before: Uint32Array, after: Uint32Array, runLength: number) {
  const samplingStep = Math.ceil(Math.max(before.length, after.length) / maxIndexedRuns);
  const afterIndexes = indexRuns(after, runLength, samplingStep);
  const candidates = indexRuns(before, runLength, samplingStep)
    .entries()
    .map(([hash, index]) => ({ before: index, after: afterIndexes.get(hash) ?? repeated }))
    // Comparing the first tokens keeps the diff exact after a hash collision.
    .filter(
      (anchor) => anchor.before !== repeated && before[anchor.before] === after[anchor.after],
    );
  return findLongestIncreasingSubsequence(candidates);
}

/** Returns the longest subsequence of `anchors` in which `after` increases. */
function findLongestIncreasingSubsequence(anchors: Iterable<Anchor>) {
  type Chain = { anchor: Anchor; previous: Chain | undefined };
  const chainsByLength: Chain[] = [];
  for (const anchor of anchors) {
    let [low, high] = [0, chainsByLength.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((chainsByLength[middle]?.anchor.after ?? 0) < anchor.after) low = middle + 1;
      else high = middle;
    }
    chainsByLength[low] = { anchor, previous: chainsByLength[low - 1] };
  }
  const longest: Anchor[] = [];
  for (let chain = chainsByLength.at(-1); chain; chain = chain.previous) longest.push(chain.anchor);
  return longest.reverse();
}
