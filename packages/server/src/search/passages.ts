import { splitLines } from '@satchel/plugin';
import { normalizeText, tokenize } from '../text/terms.ts';
import { matchesTerm, type QueryTerm } from './query.ts';

export type WeightedTerm = QueryTerm & { weight: number };

export interface TextRange {
  start: number;
  end: number;
}

/** Splits `text` into consecutive ranges of at most `maxLength`, between lines where possible. */
export function splitIntoRanges(text: string, maxLength: number): TextRange[] {
  let end = 0;
  return [...splitLines(text, maxLength)].map((run) => ({
    start: end,
    end: (end += run.text.length),
  }));
}

/** Returns the range of about `length` characters of `text` that best matches `query`. */
export function findBestPassage(
  text: string,
  query: string,
  terms: WeightedTerm[],
  length: number,
): TextRange {
  const phrase = normalizeText(query).trim();
  const halves = splitIntoRanges(text, length / 2);
  let best = { start: 0, end: 0, score: -1 };
  // Windows overlap by 50%, so that every match is fully contained in at least one.
  for (const [index, half] of halves.entries()) {
    const [start, end] = [half.start, (halves[index + 1] ?? half).end];
    const window = text.slice(start, end);
    const found = tokenize(window);
    const weight = terms.reduce((sum, term) => sum + term.weight * scoreTerm(term, found), 0);
    const score = normalizeText(window).includes(phrase) ? weight * 1.5 : weight;
    if (score > best.score) best = { start, end, score };
  }
  return { start: best.start, end: best.end };
}

/** Term frequency saturates, and an exact match scores higher than a prefix match. */
function scoreTerm(term: QueryTerm, found: string[]) {
  const hits = found.filter((candidate) => matchesTerm(term, candidate));
  if (!hits.length) return 0;
  return (hits.includes(term.term) ? 1 : 0.7) * (1.25 - 0.25 / hits.length);
}
