import type { HeadingElement, PageElement } from '@satchel/layout';
import type { Bookmark } from '../outline.ts';

/** Ranks headings detected in the text below all bookmarks, which are more reliable. */
const textRankOffset = 10;
/** A heading that starts more than `maxRepeatCount` pages is a running header. */
const maxRepeatCount = 2;
/**
 * Font sizes indicate only an approximate hierarchy, so a detected heading expires after this many
 * pages.
 */
const maxTextHeadingAge = 10;

export interface OpenHeading {
  title: string;
  /** The nesting rank. A lower value is closer to the top level. */
  rank: number;
  /** The number of pages since the heading's page. */
  age: number;
}

const normalizeTitle = (title: string) => title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const isHeading = (element: PageElement): element is HeadingElement => element.kind === 'heading';

/**
 * Applies the bookmarks and headings of a page to `inherited`, the headings in effect before it. `path`
 * leads to the page's outermost heading, or is inherited if it has none. `open` is for the next page.
 */
export function advanceHeadings(
  inherited: OpenHeading[],
  bookmarks: Bookmark[],
  elements: PageElement[],
) {
  const bookmarked = bookmarks.map(({ title }) => normalizeTitle(title));
  const headings = [
    ...bookmarks.map(({ title, level }) => ({ title, rank: level, age: 0 })),
    ...elements
      .filter(isHeading)
      .filter(({ text }) => !bookmarked.some((title) => isSameTitle(title, normalizeTitle(text))))
      .map(({ text, level }) => ({ title: text, rank: textRankOffset + level, age: 0 })),
  ].filter(({ title }) => title);

  const outermostRank = Math.min(...headings.map(({ rank }) => rank));
  let pathEnd = headings.findIndex(({ rank }) => rank === outermostRank);
  while ((headings[pathEnd + 1]?.rank ?? 0) > (headings[pathEnd]?.rank ?? Infinity)) pathEnd++;

  let open = inherited
    .map((heading) => ({ ...heading, age: heading.age + 1 }))
    .filter(({ rank, age }) => rank < textRankOffset || age <= maxTextHeadingAge);
  let path = open;
  for (const [index, heading] of headings.entries()) {
    open = [...open.filter(({ rank }) => rank < heading.rank), heading];
    if (index === pathEnd) path = open;
  }
  return { open, path: path.map(({ title }) => title) };
}

/**
 * Compares titles by suffix, since either `a` or `b` may have a section number that the other
 * lacks.
 */
const isSameTitle = (a: string, b: string) => a.endsWith(b) || b.endsWith(a);

/** Returns a function that turns the running headers of each page, in order, into plain text. */
export function createRunningHeaderFilter() {
  const pageCounts = new Map<string, number>();
  return (elements: PageElement[]): PageElement[] =>
    elements.map((element, index) => {
      if (!isHeading(element)) return element;
      const isAtEdge = index < 2 || index === elements.length - 1;
      if (!isAtEdge) return element;
      // A long header may include the page number. In a short header, a number is a chapter number.
      const key =
        element.text.length > 25 ? element.text.replace(/^\d+ | \d+$/g, '') : element.text;
      const pageCount = (pageCounts.get(key) ?? 0) + 1;
      pageCounts.set(key, pageCount);
      return pageCount > maxRepeatCount ? { kind: 'text', text: element.text } : element;
    });
}
