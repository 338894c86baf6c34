import { oneLine } from './markdown.ts';
import type { Section } from './reading.ts';
import { sectionChars, splitLines } from './text.ts';

/** A part of a document that starts a new section. */
export interface Chapter {
  /** The label of the chapter's sections before its first heading. */
  title?: string;
  /** Whole blocks of Markdown: a heading, a paragraph, a list, a table or a code block. */
  blocks: Iterable<string>;
}

interface Heading {
  level: number;
  title: string;
}

const maxTitleChars = 80;

/**
 * Lazily packs `chapters` into sections of about `sectionChars`. Sections start at headings where
 * possible, and are labelled by them. A split table repeats its header, and a split code block its
 * fence.
 */
export function* markdownSections(chapters: Iterable<Chapter>): Generator<Section, void> {
  let number = 0;
  for (const chapter of chapters) {
    let outline: Heading[] = chapter.title ? [{ level: 0, title: chapter.title }] : [];
    let part = 0;
    for (const blocks of packBlocks(chapter.blocks)) {
      const headings = blocks.map(parseHeading);
      const bodyIndex = headings.includes(undefined) ? headings.indexOf(undefined) : blocks.length;
      const title = headings[0]?.title ?? outline.at(-1)?.title;
      outline = headings.slice(0, bodyIndex).reduce(enterHeading, outline);
      part = headings[0] ? 1 : part + 1;
      number++;
      yield {
        kind: 'section',
        number,
        label: title ? formatLabel(title, part) : `Part ${number}`,
        headingPath: outline.map((heading) => heading.title),
        text: blocks.join('\n\n'),
      };

      outline = headings.slice(bodyIndex).reduce(enterHeading, outline);
      if (headings.some(Boolean)) part = 1;
    }
  }
}

const enterHeading = (outline: Heading[], heading: Heading | undefined) =>
  heading ? [...outline.filter(({ level }) => level < heading.level), heading] : outline;

const formatLabel = (title: string, part: number) => (part > 1 ? `${title} (part ${part})` : title);

/**
 * Parses `block` as a heading. The title excludes tags, and excludes deleted text unless that is
 * its only text.
 */
function parseHeading(block: string): Heading | undefined {
  const [, marks, source] = /^(#{1,6}) (.+)/.exec(block) ?? [];
  if (!marks || !source) return undefined;
  const retained = source.replace(/<del\b[^<>]*>.*?<\/del>|~~.*?~~/g, '').trim() || source;
  const title = oneLine(retained.replace(/<\/?(?:ins|del|sup|sub)\b[^<>]*>/g, ''));
  const isLong = title.length > maxTitleChars;
  return {
    level: marks.length,
    title: isLong ? `${title.slice(0, maxTitleChars).toWellFormed()}…` : title,
  };
}

function* packBlocks(blocks: Iterable<string>) {
  let packed: string[] = [];
  let length = 0;
  for (const block of blocks) {
    if (!block.trim()) continue;
    for (const fragment of block.length > sectionChars ? splitBlock(block) : [block]) {
      const level = parseHeading(fragment)?.level;
      const isFull = length + fragment.length > sectionChars;
      if (isFull || level === 1 || (level && length > sectionChars / 2)) {
        // A heading is moved to the section of the text that follows it.
        const end = length > sectionChars ? packed.length : packed.findLastIndex(isBody) + 1;
        if (end) yield packed.slice(0, end);
        packed = packed.slice(end);
        length = packed.join('').length;
      }
      packed.push(fragment);
      length += fragment.length;
    }
  }
  if (packed.length) yield packed;
}

const isBody = (block: string) => !parseHeading(block) || block.includes('\n');

function* splitBlock(block: string) {
  const tableHeader = /^\|.*\n\|(?: --- \|)+\n/.exec(block)?.[0];
  const [fenceLine, fence] = /^(`{3,})[^`\n]*\n/.exec(block) ?? [];
  const closing = fence && block.endsWith(`\n${fence}`) ? `\n${fence}` : '';
  const repeated = closing ? fenceLine : tableHeader;
  const opening = repeated && repeated.length < sectionChars ? repeated : '';

  const body = block.slice(opening.length, block.length - closing.length);
  for (const { text } of splitLines(body)) yield opening + text.trimEnd() + closing;
}
