import { getLineText, getLineWords, type Line } from './lines.ts';
import type { Font, Word } from './word.ts';

const maxLength = 160;
const maxLineCount = 3;
/** The minimum ratio of a heading's font size to that of the body text, for levels 1 to 3. */
const minSizeRatios = [1.7, 1.35, 1.14];
/** Matches a section number such as "2.1", "IV." or "Item 7A". */
const sectionNumber = /^(?:(?:\p{L}+ |§ ?)?(?:\d|[IVX]+\b)|[A-Z](?:\.|$))/u;
const boldLevel = minSizeRatios.length + 1;

type BodyFont = Pick<Font, 'size' | 'isBold'>;

/**
 * Returns the largest font with a substantial share of `words`. Tables and notes are often smaller.
 */
export function findBodyFont(words: Word[]): BodyFont {
  const lengthsBySize = new Map<number, number>();
  let [totalLength, boldLength] = [0, 0];
  for (const { text, font } of words) {
    // Keys by size in half points, since integer keys are much faster than floating-point keys.
    const halfPoints = Math.round(font.size * 2);
    lengthsBySize.set(halfPoints, (lengthsBySize.get(halfPoints) ?? 0) + text.length);
    totalLength += text.length;
    if (font.isBold) boldLength += text.length;
  }
  const minLength = Math.min(
    Math.max(...lengthsBySize.values()),
    Math.max(maxLength, 0.15 * totalLength),
  );
  const sizes = [...lengthsBySize].flatMap(([size, length]) => (length >= minLength ? size : []));
  return { size: Math.max(...sizes) / 2, isBold: boldLength > totalLength / 2 };
}

/** Returns the level that the tags or the font of `line` imply, or undefined for body text. */
export function getHeadingLevel(line: Line, bodyFont: BodyFont): number | undefined {
  const first = line.phrases[0]?.words[0];
  if (!first) return undefined;
  const isEmphasized = ({ font }: Word) =>
    getSizeLevel(font.size, bodyFont) > 0 || (font.isBold && !bodyFont.isBold);
  if (!first.tag?.headingLevel && !isEmphasized(first)) return undefined;

  const maxPhraseCount = sectionNumber.test(line.phrases[0]?.text ?? '') ? 2 : 1;
  if (line.phrases.length > maxPhraseCount) return undefined;

  const words = getLineWords(line);
  if (words.every(({ tag }) => tag?.headingLevel)) return first.tag?.headingLevel;
  const size = Math.min(...words.map(({ font }) => font.size));
  if (!words.every(isEmphasized) || size < 0.9 * bodyFont.size) return undefined;
  const isUppercase = !/\p{Ll}/u.test(getLineText(line));
  return getSizeLevel(size, bodyFont) || (isUppercase ? boldLevel : boldLevel + 1);
}

/** Returns the heading level for `size`, or 0 if it does not exceed the size of `bodyFont`. */
const getSizeLevel = (size: number, bodyFont: BodyFont) =>
  minSizeRatios.findIndex((minRatio) => size >= minRatio * bodyFont.size) + 1;

/** Whether a run of emphasized lines is a title, rather than a sentence, a label or a remark. */
export function isTitle(lines: string[]) {
  const text = lines.join(' ');
  if (lines.length > maxLineCount || text.length > maxLength || !/\p{L}{2}/u.test(text))
    return false;
  const isSentence = text.endsWith('.') && text.split(' ').length > 8 && !sectionNumber.test(text);
  return !isSentence && !/^\p{Ll}+\b|^\([^)]+\)$|[,;:]$/u.test(text);
}
