import {
  Document,
  HeadingLevel,
  Packer,
  Paragraph,
  type FileChild,
  type ILevelsOptions,
  type IParagraphOptions,
} from 'docx';
import type { Token, Tokens } from 'marked';
import { narrowTokens, parseMarkdown } from '../markdown/parse.ts';
import { flattenInline } from '../markdown/runs.ts';
import { convertRun } from './inline.ts';
import { indentStep, styles } from './styles.ts';
import { convertTable } from './table.ts';

const headingLevels = [
  HeadingLevel.HEADING_1,
  HeadingLevel.HEADING_2,
  HeadingLevel.HEADING_3,
  HeadingLevel.HEADING_4,
  HeadingLevel.HEADING_5,
  HeadingLevel.HEADING_6,
];
/** Word has nine list levels. */
const maxListLevel = 8;

interface Context {
  /** The number of enclosing lists and quotations. */
  depth: number;
  style?: string;
  /** Collects one numbering definition for each list, so that each has its own counter. */
  lists: { reference: string; levels: ILevelsOptions[] }[];
}

export async function packDocument(markdown: string) {
  const lists: Context['lists'] = [];
  const children = convertBlocks(parseMarkdown(markdown), { depth: 0, lists });
  const document = new Document({
    creator: 'Satchel',
    lastModifiedBy: 'Satchel',
    styles,
    numbering: { config: lists },
    sections: [{ children }],
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}

function convertBlocks(tokens: Token[], context: Context): FileChild[] {
  const { depth, style } = context;
  const indent = depth ? { left: depth * indentStep } : undefined;
  return narrowTokens(tokens).flatMap((token) => {
    if (token.type === 'space' || token.type === 'def') return [];
    if (token.type === 'list') return convertList(token, context);
    if (token.type === 'hr') return new Paragraph({ thematicBreak: true });
    // Word merges tables that no paragraph separates.
    if (token.type === 'table')
      return [convertTable(token), new Paragraph({ spacing: { after: 0 } })];
    if (token.type === 'heading')
      return createParagraph(token.tokens, { heading: headingLevels[token.depth - 1] });
    if (token.type === 'blockquote')
      return convertBlocks(token.tokens, { ...context, depth: depth + 1, style: 'Quote' });
    if (token.type === 'code')
      return new Paragraph({
        style: 'Code',
        indent,
        children: convertRun({ text: token.text, tags: [] }),
      });
    return createParagraph(token.type === 'paragraph' ? token.tokens : [token], { style, indent });
  });
}

function convertList({ ordered, start, items }: Tokens.List, context: Context) {
  const level = Math.min(context.depth, maxListLevel);
  const reference = `list-${context.lists.length}`;
  const levels = Array.from({ length: level + 1 }, (_, index): ILevelsOptions => ({
    level: index,
    format: ordered ? 'decimal' : 'bullet',
    text: ordered ? `%${index + 1}.` : '•',
    start: start === '' ? 1 : start,
    style: { paragraph: { indent: { left: (index + 1) * indentStep, hanging: 360 } } },
  }));
  context.lists.push({ reference, levels });

  return items.flatMap(({ tokens }) => {
    // The marker belongs to the item's leading text. An item that starts with a block has none.
    const textIndex = tokens.findIndex(({ type }) => type !== 'checkbox');
    const hasText = ['text', 'paragraph'].includes(tokens[textIndex]?.type ?? '');
    const blockIndex = hasText ? textIndex + 1 : 0;
    const inline = narrowTokens(tokens.slice(0, blockIndex)).flatMap((token) =>
      token.type === 'paragraph' ? token.tokens : token,
    );
    return [
      createParagraph(inline, { numbering: { reference, level } }),
      ...convertBlocks(tokens.slice(blockIndex), { ...context, depth: context.depth + 1 }),
    ];
  });
}

const createParagraph = (tokens: Token[], options: IParagraphOptions) =>
  new Paragraph({ ...options, children: flattenInline(tokens).flatMap(convertRun) });
