import { getHeight, getOverlapX, getOverlapY } from '../box.ts';
import { countMatches, listPairs, splitIntoRuns } from '../collections.ts';
import type { Phrase } from '../lines.ts';
import { isNumericData, startsMidSentence } from './cell-text.ts';

/**
 * The minimum upward offset that starts a new column, in line heights. A smaller offset returns to
 * the top of a table row.
 */
const minColumnJump = 5;
const minEvidenceCount = 3;

/**
 * Splits `phrases`, which are in content order, into the page's text columns, so that a table in
 * one column does not include the adjacent column's text.
 */
export function splitIntoFlows(phrases: Phrase[]): Phrase[][] {
  const runs = splitIntoRuns(
    phrases,
    ({ box }, previous) => box.top - previous.box.top < minColumnJump * getHeight(box),
  );
  const flows: Phrase[][] = [];
  for (const run of runs) {
    const flow = flows.at(-1);
    // A table in column-major order also has upward offsets, and must remain in one flow.
    if (flow && !areIndependent(flow, run)) for (const phrase of run) flow.push(phrase);
    else flows.push(run);
  }
  return flows;
}

function areIndependent(a: Phrase[], b: Phrase[]) {
  const hasProse = (flow: Phrase[], other: Phrase[]) =>
    areHorizontallyAdjacent(flow.filter(isProse), other);
  if (hasProse(a, b) || hasProse(b, a)) return true;
  const labels = listRowLabels(b);
  return labels.length > 0 && areHorizontallyAdjacent(listRowLabels(a), labels);
}

const isProse = ({ words, text }: Phrase) => words.length >= 4 && startsMidSentence(text);

/** Lists the phrases of `flow` that are directly followed by a value in their row. */
const listRowLabels = (flow: Phrase[]) =>
  listPairs(flow)
    .filter(
      ([a, b]) => /^\p{L}/u.test(a.text) && getOverlapY(a.box, b.box) > 0 && isNumericData(b.text),
    )
    .map(([label]) => label);

const areHorizontallyAdjacent = (phrases: Phrase[], others: Phrase[]) =>
  countMatches(phrases, ({ box }) =>
    others.some((other) => getOverlapY(box, other.box) > 0 && getOverlapX(box, other.box) < 0),
  ) >= minEvidenceCount;
