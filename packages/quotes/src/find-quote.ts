import { foldText, toSourceRange, type FoldedText, type TextRange } from './fold-text.ts';

const unspaced = String.raw`[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]`;
const letter = String.raw`[[\p{L}\p{M}]--${unspaced}]`;
const word = String.raw`[${letter}\p{N}]`;
const hyphen = String.raw`[\-‐‑\u00ad]`;

/** Pairs of patterns for the two sides of an offset that is inside a word or a number. */
const innerOffsets = [
  [word, word],
  [`${letter}${hyphen}\\n?`, letter],
  [letter, `${hyphen}\\n?${letter}`],
  [letter, String.raw`['’]t\b`],
  [String.raw`\d[.,'’\u00a0\u202f]`, String.raw`\d`],
  [String.raw`\d`, String.raw`[.,'’\u00a0\u202f]\d`],
  [String.raw`(?<!${word})[\-−.]`, String.raw`\d`],
];
const innerOffset = new RegExp(
  innerOffsets.map(([before, after]) => `(?<=${before})(?=${after})`).join('|'),
  'vy',
);

function isInsideWord(source: string, offset: number) {
  innerOffset.lastIndex = offset;
  return innerOffset.test(source);
}

/** Yields the ranges of `query` in `folded.source`, also inside words, as a find box does. */
export function* findOccurrences(folded: FoldedText, query: string): Generator<TextRange, void> {
  const { text } = foldText(query);
  if (!text) return;
  for (let start, end = 0; (start = folded.text.indexOf(text, end)) >= 0;) {
    end = start + text.length;
    yield toSourceRange(folded, { start, end });
  }
}

/** Removes the punctuation that a writer adds around a quotation. */
const trimQuote = (quote: string) =>
  quote.replace(
    /^(?:[\s"“«„]|\[?(?:…|\.{3})\]?)+|(?:\[(?:…|\.{3})\]|[\s"”».,;:…。，；]){1,8}$/g,
    '',
  );

/**
 * Yields the ranges of `quote` in `folded.source` that contain whole words and numbers, so that
 * "lawful" is not found in "unlawful", nor "400 euros" in "2,400 euros".
 */
export const findQuote = (folded: FoldedText, quote: string) =>
  findOccurrences(folded, trimQuote(quote)).filter(
    ({ start, end }) => !isInsideWord(folded.source, start) && !isInsideWord(folded.source, end),
  );

const innerWordOffset = new RegExp(`(?<=${word})(?=${word})`, 'vy');

/** Lists the ranges of the words in `source` that start with any of `terms`, as search matches them. */
export function findTerms(source: string, terms: string[]) {
  const folded = foldText(source, { ignoreAccents: true });
  const isWordPrefix = ({ start, end }: TextRange) => {
    innerWordOffset.lastIndex = start;
    return !innerWordOffset.test(folded.source) && !source.slice(start, end).includes(' ');
  };
  return terms
    .flatMap((term) =>
      findOccurrences(folded, foldText(trimQuote(term), { ignoreAccents: true }).text)
        .filter(isWordPrefix)
        .map((range) => ({ ...range, term }))
        .toArray(),
    )
    .sort((a, b) => a.start - b.start);
}
