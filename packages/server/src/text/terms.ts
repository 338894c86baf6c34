// Scripts that are written without spaces. They are indexed as overlapping pairs of characters.
const unspaced = String.raw`[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]`;
const letter = String.raw`[\p{L}\p{N}\p{M}]`;
const runs = new RegExp(
  [
    // Keeps "C#" and "C++" distinct from "C".
    String.raw`[a-z](?:#|\+\+)`,
    // Matches most words without the Unicode properties, which are several times slower.
    String.raw`[a-z\d]+(?![a-z\d\x80-\u{10ffff}])`,
    `[${letter}&&${unspaced}]+`,
    `[${letter}--${unspaced}]+`,
  ].join('|'),
  'gv',
);
const startsUnspaced = new RegExp(`^${unspaced}`, 'v');
const accents = /[\u0300-\u036f\u064b-\u0652\u05b0-\u05bd]/g;

const maxTermLength = 32;
/** The terms of a tsvector are limited to 1 MiB in total. */
const maxTsvectorBytes = 1_000_000;

/** Marks a text whose terms exceed a tsvector. It may match any query, so its text must be checked. */
export const overflowTerm = '_';

export const isUnspacedTerm = (term: string) =>
  term.charCodeAt(0) > 0x7f && startsUnspaced.test(term);

/** Removes case, accents and compatibility forms. */
export const normalizeText = (text: string) =>
  text.normalize('NFKD').replace(accents, '').normalize('NFC').toLowerCase();

/** Returns the terms of `text`. They need no quoting in a tsvector or a tsquery. */
export function tokenize(text: string) {
  const terms: string[] = [];
  for (const run of normalizeText(text).match(runs) ?? []) {
    if (isUnspacedTerm(run)) {
      const characters = [...run];
      for (const [index, character] of characters.entries())
        terms.push(character + (characters[index + 1] ?? ''));
    } else terms.push(run.length > maxTermLength ? truncateTerm(run) : run);
  }
  return terms;
}

const truncateTerm = (run: string) =>
  [...run.slice(0, 2 * maxTermLength)].slice(0, maxTermLength).join('');

/** Converts `text` and its `headings` to a tsvector literal. */
export function buildTsvector(text: string, headings: string[] = []) {
  const literal = [...new Set(tokenize([text, ...headings].join('\n')))].join(' ');
  return Buffer.byteLength(literal) > maxTsvectorBytes ? overflowTerm : literal;
}
