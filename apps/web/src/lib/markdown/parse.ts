import { parseMarkdown, type MarkdownToken } from '@satchel/output/markdown';
import type { Tokens } from 'marked';

/** More text can still change this many blocks: a list, the gap after it, and its next item. */
const unstableBlockCount = 3;

/** Creates a parser for append-only text. Stable blocks are neither reparsed nor rerendered. */
export function createIncrementalParser() {
  let blocks: MarkdownToken[] = [];
  return (text: string) => {
    const stableBlocks = blocks.slice(0, -unstableBlockCount);
    const start = stableBlocks.map(({ raw }) => raw).join('');
    blocks = text.startsWith(start)
      ? [...stableBlocks, ...parseMarkdown(text.slice(start.length))]
      : parseMarkdown(text);
    return blocks;
  };
}

/** Returns undefined unless `href` is a web or mail address. */
export function parseWebUrl(href: string) {
  const url = URL.parse(href);
  return url && /^(https?|mailto):$/.test(url.protocol) ? url : undefined;
}

/**
 * Returns the numbers of a list's items as they are written. An author who repeats one number asks
 * for a sequence, so the result is then undefined, unless `isVerbatim`.
 */
export function listItemNumbers({ ordered, items }: Tokens.List, isVerbatim: boolean) {
  const numbers = items.map(({ raw }) => Number.parseInt(raw));
  return ordered && (isVerbatim || new Set(numbers).size > 1) ? numbers : undefined;
}

/** False while a code block is still being written. */
export const hasClosingFence = ({ raw }: Tokens.Code) => /\n\s*(```|~~~)\s*$/.test(raw);
