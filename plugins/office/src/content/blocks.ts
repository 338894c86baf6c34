import { markdown } from '@satchel/plugin';
import { formatSpans, formatTable, type Span, type TableCell } from '@satchel/plugin/document';

export interface ParagraphStyle {
  /** The 1-based heading level. */
  headingLevel?: number;
  /** `level` is 0-based. `marker` is the displayed number, or `-` for a bullet. */
  list?: { level: number; marker: string };
}

export interface Paragraph extends ParagraphStyle {
  spans: Span[];
  /** Footnotes and comments as Markdown. They follow the enclosing top-level block. */
  annotations?: string[];
}

export interface Cell extends Omit<TableCell, 'text'> {
  blocks: Block[];
}

/** The intermediate representation of every format. A string is rendered Markdown. */
export type Block = Paragraph | { rows: Cell[][] } | string;

/** Renders blocks as Markdown, lazily. Consecutive list items become one block. */
export function* renderBlocks(blocks: Iterable<Block>): Generator<string, void> {
  const annotations: string[] = [];
  for (const text of renderSiblings(blocks, annotations)) {
    yield text;
    yield* annotations.splice(0);
  }
  yield* annotations;
}

export const renderText = (blocks: Iterable<Block>) => [...renderBlocks(blocks)].join('\n');

function* renderSiblings(blocks: Iterable<Block>, annotations: string[]): Generator<string, void> {
  let items: string[] = [];
  let parents: { level: number; indent: string }[] = [];
  for (const block of blocks) {
    if (typeof block !== 'string' && 'spans' in block && block.list && !block.headingLevel) {
      const { level, marker } = block.list;
      const text = renderSpans(block, annotations);
      if (!text && marker === '-') continue;
      parents = parents.filter((parent) => parent.level < level);
      const indent = parents.at(-1)?.indent ?? '';
      items.push(markdown.listItem(marker, text).trimEnd().replace(/^/gm, indent));
      parents.push({ level, indent: indent + ' '.repeat(Math.min(marker.length + 1, 4)) });
      continue;
    }
    if (items.length) yield items.join('\n');
    [items, parents] = [[], []];
    yield* renderBlock(block, annotations).filter(Boolean);
  }
  if (items.length) yield items.join('\n');
}

function renderBlock(block: Block, annotations: string[]): string[] {
  if (typeof block === 'string') return [block];
  if ('rows' in block) return renderTable(block.rows, annotations);
  if (!block.headingLevel) return [renderSpans(block, annotations)];

  const spans = block.spans.map(({ text, format }) => ({
    text,
    format: { ...format, isBold: false, isItalic: false },
  }));
  const number = block.list?.marker === '-' ? '' : (block.list?.marker ?? '');
  const title = `${number} ${renderSpans({ ...block, spans }, annotations)}`;
  return title.trim() ? [markdown.heading(block.headingLevel, title)] : [];
}

function renderSpans(paragraph: Paragraph, annotations: string[]) {
  annotations.push(...(paragraph.annotations ?? []));
  return formatSpans(paragraph.spans).trim();
}

function renderTable(rows: Cell[][], annotations: string[]) {
  const renderCell = ({ blocks }: Cell) => [...renderSiblings(blocks, annotations)];
  // A single-column table is a text frame, so its cells are rendered as blocks.
  if (rows.every((row) => row.length < 2)) return rows.flat().flatMap(renderCell);
  const cells = rows.map((row) =>
    row.map((cell) => ({ ...cell, text: renderCell(cell).map(flattenTable).join('\n') })),
  );
  return [formatTable(cells)];
}

/**
 * Converts the nested table `text` to lines of semicolon-separated cells, since Markdown tables
 * cannot be nested.
 */
const flattenTable = (text: string) =>
  /^\|.*\n\| --- /.test(text)
    ? text.replace(/\n\|( --- \|)+|^\| | \|$/gm, '').replaceAll(' | ', '; ')
    : text;

/** Renders the distinct lines of the page header and footer `blocks` under a heading. */
export function renderPageMargins(blocks: Iterable<Block>) {
  const lines = new Set(
    renderBlocks(blocks).filter((line) => !/^[\s*–-]*\d{0,3}[\s*–-]*$/.test(line)),
  );
  return lines.size ? [markdown.heading(2, 'Page headers and footers'), ...lines] : [];
}
