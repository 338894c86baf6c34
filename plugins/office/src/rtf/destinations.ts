import { markdown } from '@satchel/plugin';
import type { ImageRegistry } from '@satchel/plugin/document';
import { renderText, type Block } from '../content/blocks.ts';
import { formatEquation } from '../content/equation.ts';
import type { createNoteWriter } from '../content/footnotes.ts';
import type { ParagraphBuilder } from '../content/paragraph-builder.ts';
import { formatBullet, isSymbolFont } from '../content/symbols.ts';
import { createElement, type XmlElement } from '../package/xml.ts';
import type { HeaderTables } from './header-tables.ts';
import type { readLists } from './lists.ts';
import {
  findGroup,
  findGroups,
  getDestination,
  getGroups,
  getParameter,
  getRawText,
  isControlWord,
  type RtfGroup,
} from './parse-rtf.ts';
import { getRunFormat, type RtfState } from './state.ts';

export interface RtfContext {
  tables: HeaderTables;
  images: ImageRegistry;
  countListItem: ReturnType<typeof readLists>;
  writeNote: ReturnType<typeof createNoteWriter>;
  /** Receives the content of page headers and footers. */
  margins: Block[];
}

export interface StoryWriter extends RtfContext {
  builder: ParagraphBuilder;
  /** The list marker of the current paragraph. */
  listMarker?: string;
  /** The author of the next comment. */
  commentAuthor?: string;
  readGroup(group: RtfGroup, state: RtfState): void;
  readStory: (group: RtfGroup) => Block[];
}

/**
 * Ignored destinations: metadata, and fallbacks for content that is extracted from another group.
 * Most others start with `\*`.
 */
const ignored =
  /^(fonttbl|colortbl|stylesheet|info|list(override)?(table)?|revtbl|nonshppict|nonesttables|shprslt|xe|tc|tcn|pn|[af]+tnsepc?)$/;
const transparent = /^(fldinst|shppict|shpinst|nesttableprops|ud|do)$/;
const unsetResult = 25;

/** Parses a nested `group` according to its initial control word. */
export function readDestination(group: RtfGroup, state: RtfState, writer: StoryWriter): void {
  const { builder, tables } = writer;
  const { name, isOptional } = getDestination(group);
  const getFormat = () => getRunFormat(state, tables);
  if (/^(head|foot)er[lrf]?$/.test(name))
    return void writer.margins.push(...writer.readStory(group));
  switch (name) {
    case 'field':
      builder.beginField();
      writer.readGroup(group, state);
      return builder.endField(getFormat());
    case 'fldrslt':
      builder.beginFieldResult();
      return writer.readGroup(group, state);
    case 'formfield':
      return builder.setFormValue(readFormValue(group, tables));
    case 'listtext':
    case 'pntext':
      return void (writer.listMarker = readListMarker(group, writer));
    case 'footnote': {
      const kind = group.some((node) => isControlWord(node) && node.word === 'ftnalt')
        ? 'endnote'
        : 'footnote';
      return writer.writeNote(builder, kind, writer.readStory(group), getFormat());
    }
    case 'atnauthor':
      return void (writer.commentAuthor = tables.readPlainText(group));
    case 'annotation':
      return builder.addAnnotation(
        markdown.comment(renderText(writer.readStory(group)), writer.commentAuthor),
      );
    case 'shptxt':
    case 'dptxbxtext':
      return builder.addFloatingBlocks(writer.readStory(group));
    case 'pict':
      return builder.addMark(markImage(group, writer), getFormat());
    case 'sp':
      return readShapeProperty(group, state, writer);
    case 'object':
      return builder.addMark(
        markdown.leftOut('Embedded object', getRawText(findGroup(group, 'objclass'))),
        getFormat(),
      );
    case 'mmath':
      return builder.addMark(formatEquation(convertMath(group, tables)), getFormat());
    case 'upr':
      // The group contains the same text in the code page and, under `ud`, in Unicode.
      return writer.readGroup(findGroup(group, 'ud') ?? group, state);
    default:
      if (transparent.test(name) || !(isOptional || ignored.test(name)))
        writer.readGroup(group, state);
  }
}

/** Word stores each item's displayed number, for parsers that do not compute list numbering. */
function readListMarker(group: RtfGroup, { readStory, tables }: StoryWriter) {
  const text = renderText(readStory(group)).replaceAll('*', '');
  const isBullet =
    isSymbolFont(tables.getFontName(getParameter(group, 'f'))) || /^([^\p{L}\p{N}]|o)$/u.test(text);
  return isBullet ? formatBullet(text, undefined) : text;
}

function readFormValue(group: RtfGroup, tables: HeaderTables) {
  const properties = [...group, ...getGroups(group).flat()];
  const result = getParameter(properties, 'ffres') ?? unsetResult;
  const value = result === unsetResult ? (getParameter(properties, 'ffdefres') ?? 0) : result;
  const type = getParameter(properties, 'fftype');
  if (type === 1) return markdown.checkBox(value === 1);
  return type === 2 ? tables.readPlainText(findGroups(group, 'ffl')[value]) : undefined;
}

const getPropertyName = (property: RtfGroup) => getRawText(findGroup(property, 'sn')).trim();

function markImage(image: RtfGroup, { images, tables }: StoryWriter) {
  const description = findGroups(image, 'sp').find(
    (property) => getPropertyName(property) === 'wzDescription',
  );
  const bytes = Buffer.from(getRawText(image).replace(/\s/g, ''), 'hex');
  return images.register(bytes, tables.readPlainText(findGroup(description, 'sv')));
}

function readShapeProperty(property: RtfGroup, state: RtfState, writer: StoryWriter) {
  const [name, value] = [getPropertyName(property), findGroup(property, 'sv')];
  if (name === 'pib') writer.readGroup(getGroups(value), state);
  if (name === 'gtextUNICODE')
    writer.builder.addFloatingBlocks([writer.tables.readPlainText(value)]);
  if (/^line(Start|End)Arrowhead$/.test(name) && Number(getRawText(value)))
    writer.builder.addFloatingBlocks([markdown.leftOut('Arrow')]);
}

/** RTF writes Office Math with a group for each element, named with the prefix `m`. */
function convertMath(group: RtfGroup, tables: HeaderTables): XmlElement {
  const name = getDestination(group).name.replace(/^m/, '');
  if (name === 'mathPict') return createElement();
  const isRun = name === 'r' || group.some((node) => isControlWord(node) && node.word === 'mr');
  if (isRun) return { ...createElement('t'), children: [tables.readPlainText(group)] };
  // A group that only sets a font is not converted to an element.
  const children = getGroups(group).flatMap((child) => {
    const element = convertMath(child, tables);
    return element.name === 't' || getDestination(child).name.startsWith('m')
      ? element
      : element.children;
  });
  return { name, attributes: { val: tables.readPlainText(group) }, children };
}
