const countCharacters = (text: string, pattern: RegExp) =>
  text.length - text.replace(pattern, '').length;

/**
 * Whether `text` may differ from the rendered page, as when a font maps its codes to the wrong
 * letters. OCR must confirm this, since a key or a gene sequence also fails the natural-language
 * heuristics.
 */
export function isGarbledText(text: string, unmappedCount: number): boolean {
  // The middle of a page is a sufficient sample, and excludes its headers.
  const start = Math.max(0, text.length / 2 - 600);
  const sample = text.slice(start, start + 1200);
  const length = countCharacters(sample, /\S+/g);
  if (unmappedCount >= 10 && unmappedCount > text.length / 4) return true;
  if (length >= 10 && countCharacters(sample, /\p{Co}+/gu) > length / 2) return true;

  // Cyrillic, Greek or Hebrew bytes decoded as Latin-1 produce runs of accented letters.
  if (length >= 20 && countCharacters(sample, /[À-ÿ]{4,}/g) > length / 3) return true;

  // The vowel ratio is about 0.4 in any Latin-script language, and about 0.2 in permuted letters.
  const words = sample.match(/[A-Za-z]{4,}/g)?.join('') ?? '';
  return (
    words.length >= Math.max(60, length / 3) &&
    countCharacters(words, /[aeiouy]/gi) < 0.24 * words.length
  );
}

/**
 * Returns the fraction of `text` that also occurs in `other`, tolerating a few misrecognized
 * letters.
 */
export function getContainedRatio(text: string, other: string): number {
  const known = new Set(listTrigrams(other));
  const trigrams = listTrigrams(text);
  return trigrams.filter((trigram) => known.has(trigram)).length / (trigrams.length || 1);
}

function listTrigrams(text: string) {
  const letters = text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return Array.from({ length: letters.length - 2 }, (_, index) => letters.slice(index, index + 3));
}
