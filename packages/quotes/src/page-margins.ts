import { maskWithSpaces } from './markup.ts';

/** The number of lines at each end of a page that may be a header or a footer. */
const marginLineCount = 2;
const maxLineLength = 200;
/** A header that alternates between odd and even pages, and skips the first, is on this share. */
const minPageShare = 0.4;

/**
 * Returns the forms under which a line may recur. A number that rises with `pageIndex` is a page
 * number; any other number is content.
 */
function listPatterns(line: string, pageIndex: number) {
  const numbered = Array.from(line.matchAll(/\d+/g), ({ 0: digits, index }) => {
    const text = `${line.slice(0, index)}#${line.slice(index + digits.length)}`;
    return { text, key: `${Number(digits) - pageIndex} ${text}` };
  });
  return [{ text: line, key: `= ${line}` }, ...numbered];
}

function listMarginLines(page: string, pageIndex: number) {
  const lines = [...page.matchAll(/\S.*/g)];
  const createEntries = (side: string, matches: RegExpExecArray[]) =>
    matches
      .filter(([line]) => line.length <= maxLineLength && !line.startsWith('|'))
      .map(({ 0: line, index }) => ({
        line,
        offset: index,
        patterns: listPatterns(line.trim(), pageIndex).map(({ text, key }) => ({
          text,
          key: `${side} ${key}`,
        })),
      }));
  // The only line of a page is content.
  const count = Math.min(marginLineCount, Math.floor(lines.length / 2));
  return [
    ...createEntries('top', lines.slice(0, count)),
    ...createEntries('bottom', lines.slice(lines.length - count)),
  ];
}

/**
 * Masks the running headers, footers and page numbers of consecutive `pages`. `marginTexts` has each
 * of them once, with `#` for the page number.
 */
export function maskPageMargins(pages: string[]) {
  const marginLines = pages.map(listMarginLines);
  const patternsByKey = Map.groupBy(
    marginLines.flat().flatMap(({ patterns }) => patterns),
    ({ key }) => key,
  );
  const minCount = Math.max(2, minPageShare * pages.length);
  const marginTexts = new Set<string>();

  const maskedPages = pages.map((page, pageIndex) => {
    for (const { line, offset, patterns } of marginLines[pageIndex] ?? []) {
      const pattern = patterns.find(({ key }) => (patternsByKey.get(key)?.length ?? 0) >= minCount);
      if (!pattern) continue;
      marginTexts.add(pattern.text);
      page = page.slice(0, offset) + maskWithSpaces(line) + page.slice(offset + line.length);
    }
    return page;
  });
  return { maskedPages, marginTexts: [...marginTexts] };
}
