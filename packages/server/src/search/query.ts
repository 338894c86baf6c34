import { isUnspacedTerm, tokenize } from '../text/terms.ts';
import { stopWords } from './stop-words.ts';

/** Bounds the cost of a pasted page. A question is usually at its start or at its end. */
const maxQueryTerms = 200;

export interface QueryTerm {
  /** The term as the query has it. */
  term: string;
  /** The prefix that an indexed term must have, or null for an exact match. */
  stem: string | null;
}

export interface Query {
  /** The distinct terms. */
  terms: QueryTerm[];
  /** The index in `terms` of each word of the query, in order. */
  sequence: number[];
}

export function parseQuery(text: string): Query {
  const words = selectWords(text);
  const indexByTsquery = new Map<string, number>();
  const terms: QueryTerm[] = [];
  const sequence = words.map((word) => {
    const term = { term: word, stem: getStem(word) };
    return indexByTsquery.getOrInsertComputed(toTsquery(term), () => terms.push(term) - 1);
  });
  return { terms, sequence };
}

function selectWords(text: string) {
  // A document may spell "ISO9001" as "ISO 9001", so the number is also a term by itself.
  const expanded = text.replace(/(?<=\p{L})\d{4,}/gu, '$& $&');
  // The last character of an unspaced run is already covered by the preceding bigram.
  const all = tokenize(expanded).filter(
    (word, index, words) =>
      !(isUnspacedTerm(word) && [...word].length === 1 && words[index - 1]?.endsWith(word)),
  );
  // "IT" and "WHO" are not stop words.
  const acronyms = new Set(tokenize(text.match(/\b[A-Z]{2,}\b/g)?.join(' ') ?? ''));
  const significant = all.filter((word) => !stopWords.has(word) || acronyms.has(word));
  const words = significant.length ? significant : all;
  return words.toSpliced(maxQueryTerms / 2, words.length - maxQueryTerms);
}

/** Long terms match by prefix, which covers the inflections of most languages. */
function getStem(term: string) {
  if (isUnspacedTerm(term)) return term;
  const letters = [...term];
  if (letters.length < 4 || /\d/.test(term)) return null;
  const suffixLength = letters.length > 6 ? 3 : 2;
  return letters.slice(0, Math.max(4, letters.length - suffixLength)).join('');
}

export const matchesTerm = ({ term, stem }: QueryTerm, candidate: string) =>
  stem ? candidate.startsWith(stem) : candidate === term;

export const toTsquery = ({ term, stem }: QueryTerm) => (stem ? `${stem}:*` : term);
