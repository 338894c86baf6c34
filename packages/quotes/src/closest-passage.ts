import { foldText, toSourceRange, type FoldedText, type TextRange } from './fold-text.ts';

const gramLength = 5;
/** The share of a quotation's n-grams that a similar passage must contain. */
const minSimilarity = 0.4;
/** A passage may be this much longer than its quotation, which can omit words. */
const maxLengthRatio = 1.5;

const listGrams = (text: string) =>
  Array.from({ length: text.length - gramLength + 1 }, (_, index) =>
    text.slice(index, index + gramLength),
  );

/** Finds the range of `folded.source` that most resembles `quote`. It is for display, not proof. */
export function findClosestPassage(folded: FoldedText, quote: string): TextRange | undefined {
  const { text } = foldText(quote);
  const quoteGrams = new Set(listGrams(text));
  const hits = listGrams(folded.text).flatMap((gram, offset) =>
    quoteGrams.has(gram) ? { gram, offset } : [],
  );

  // A sliding window over `hits`, which counts each distinct n-gram once.
  const counts = new Map<string, number>();
  let best = { gramCount: 0, start: 0, end: 0 };
  let firstIndex = 0;
  for (const { gram, offset } of hits) {
    counts.set(gram, (counts.get(gram) ?? 0) + 1);
    for (let first; (first = hits[firstIndex]); firstIndex++) {
      const count = counts.get(first.gram) ?? 0;
      if (count > 1) counts.set(first.gram, count - 1);
      else if (offset - first.offset > maxLengthRatio * text.length) counts.delete(first.gram);
      else break;
    }
    if (counts.size <= best.gramCount) continue;
    const start = hits[firstIndex]?.offset ?? offset;
    best = { gramCount: counts.size, start, end: offset + gramLength };
  }
  if (!best.gramCount || best.gramCount < minSimilarity * quoteGrams.size) return undefined;
  return expandToWords(folded.source, toSourceRange(folded, best));
}

function expandToWords(source: string, { start, end }: TextRange) {
  const [prefix = ''] = /[\p{LC}\d]*$/u.exec(source.slice(Math.max(0, start - 30), start)) ?? [];
  const [suffix = ''] = /^[\p{LC}\d]*/u.exec(source.slice(end, end + 30)) ?? [];
  return { start: start - prefix.length, end: end + suffix.length };
}
