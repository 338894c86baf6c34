import { formatCounter } from '../document/counter.ts';
import { formatSpans, type Span, type SpanFormat } from '../document/spans.ts';
import * as markdown from '../markdown.ts';
import { getFormat, getReplacementText, type MarkImage } from './inline.ts';
import { readClassStyles } from './style-sheet.ts';
import { convertTable } from './table.ts';
import {
  findDescendants,
  getChildren,
  getRawText,
  parseHtml,
  type HtmlElement,
  type HtmlNode,
} from './tree.ts';

export type { MarkImage };

const unrendered = /^(script|style|template|iframe|noembed|datalist|annotation|xml|rp)$/;
const blockLevel =
  /^(address|article|aside|body|caption|center|d[dlt]|details|dialog|div|fieldset|figcaption|figure|footer|form|header|hr|html|legend|li|main|nav|p|section|summary|t(able|[dhr])|textarea|title)$/;
const spaceSeparated = /^(button|label|text)$/;

/** A span is part of a paragraph. An array contains finished blocks, and ends the paragraph. */
type Fragment = Span | string[];

interface Context {
  format: SpanFormat;
  markImage: MarkImage;
  stylesByClass: Map<string, string>;
}

/** An empty `alt` declares an image decorative. */
const omitImage: MarkImage = (_, altText) =>
  altText === '' ? '' : markdown.leftOut('Image', altText);

/**
 * Converts all text of a page to Markdown blocks. It does no article extraction, since a page may
 * be a thread, a report or a product listing.
 */
export function convertHtml(
  html: string,
  markImage = omitImage,
  readStyleSheet?: (url: string) => string,
) {
  const root = parseHtml(html);
  const styleSheets = findDescendants(root, /^(style|link)$/).map((element) => {
    const { rel, href = '' } = element.attributes;
    return rel === 'stylesheet' ? readStyleSheet?.(href) : getRawText(element);
  });
  return convertNodes(root.children, {
    format: {},
    markImage,
    stylesByClass: readClassStyles(styleSheets.join('\n')),
  });
}

function convertNodes(nodes: HtmlNode[], context: Context) {
  const blocks: string[] = [];
  let spans: Span[] = [];
  for (const fragment of [...nodes.flatMap((node) => convertNode(node, context)), []]) {
    if (!Array.isArray(fragment)) {
      spans.push(fragment);
      continue;
    }
    const paragraph = formatSpans(spans)
      .replace(/ +/g, ' ')
      .replace(/ ?\n ?/g, '\n')
      .trim();
    for (const block of [paragraph, ...fragment]) if (block) blocks.push(block);
    spans = [];
  }
  return blocks;
}

function convertNode(node: HtmlNode, parent: Context): Fragment[] {
  if (typeof node === 'string') return [{ text: node.replace(/\s+/g, ' '), format: parent.format }];
  if (unrendered.test(node.name)) return [];

  const context = { ...parent, format: getFormat(node, parent.format, parent.stylesByClass) };
  const text = getReplacementText(node, context.markImage);
  if (text !== undefined) return [{ text, format: context.format }];
  const blocks = convertStructure(node, context);
  if (blocks) return [blocks];
  if (blockLevel.test(node.name)) return [convertNodes(node.children, context)];

  // In an `svg` element, only text labels and embedded images are converted.
  const children = node.name === 'svg' ? getChildren(node, /^(g|text|image)$/) : node.children;
  const padded = spaceSeparated.test(node.name) ? [' ', ...children, ' '] : children;
  return padded.flatMap((child) => convertNode(child, context));
}

function convertStructure(element: HtmlElement, context: Context) {
  const { name, children } = element;
  if (name === 'table') return convertTable(element, (cell) => getText(cell, context));
  if (name === 'ul' || name === 'ol') return [convertList(element, context)];
  if (name === 'pre') return [markdown.code(getRawText(element).replace(/^\n/, ''))];
  if (name === 'blockquote') return convertNodes(children, context).map(markdown.quote);
  if (!/^h[1-6]$/.test(name)) return undefined;

  // An unclosed heading contains the rest of the page.
  const [title, ...rest] = convertNodes(children, context);
  return title ? [markdown.heading(Number(name[1]), title), ...rest] : [];
}

const getText = (node: HtmlNode, context: Context) => convertNodes([node], context).join('\n');

function convertList(list: HtmlElement, context: Context) {
  const { start, type = '1', reversed } = list.attributes;
  const step = reversed === undefined ? 1 : -1;
  let ordinal = (Number(start ?? (step > 0 ? 1 : getChildren(list, /^li$/).length)) || 0) - step;
  return list.children
    .map((child) => {
      const text = getText(child, context);
      if (typeof child === 'string' || child.name !== 'li') return text;
      ordinal = Number(child.attributes.value) || ordinal + step;
      const marker = list.name === 'ol' ? `${formatCounter(ordinal, type)}.` : '-';
      return text && markdown.listItem(marker, text);
    })
    .filter(Boolean)
    .join('\n');
}
