import { markdown } from '@satchel/plugin';
import { formatEquation } from '../content/equation.ts';
import { formatRuby } from '../content/fields.ts';
import { getSymbol } from '../content/symbols.ts';
import type { Part } from '../package/part.ts';
import {
  findAll,
  getChild,
  getChildren,
  getText,
  getValue,
  isEnabled,
  type XmlElement,
} from '../package/xml.ts';
import { applyFormat, applyRevision, type StoryContext } from './context.ts';
import { readDrawing, readVml } from './drawings.ts';
import { applyRunProperties } from './styles.ts';

const charsByElement: Partial<Record<string, string>> = {
  tab: '\t',
  ptab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '-',
};

/**
 * Adds the content of the paragraph or run `parent` to the builder. Unknown elements are treated as
 * transparent wrappers.
 */
export function readInline(parent: XmlElement, context: StoryContext) {
  for (const child of parent.children) {
    if (typeof child !== 'string' && !child.name.endsWith('Pr')) readElement(child, context);
  }
}

function readElement(element: XmlElement, context: StoryContext): void {
  const { builder, annotations, format, part } = context;
  const { name, attributes } = element;
  const readStory = (root: XmlElement, part: Part) => context.readStory(root, { ...context, part });
  switch (name) {
    case 'r': {
      const properties = getChild(element, 'rPr');
      const styleId = getValue(properties, 'rStyle');
      const styled = styleId ? { ...format, ...context.styles.resolve(styleId).run } : format;
      return readInline(element, { ...context, format: applyRunProperties(styled, properties) });
    }
    case 't':
    case 'delText': {
      const text = getText(element);
      annotations.recordText(text);
      return builder.addText(text, format);
    }
    case 'sym':
      return builder.addLiteral(
        getSymbol(Number.parseInt(attributes.char ?? '', 16), attributes.font),
        format,
      );
    case 'ruby': {
      readInline(getChild(element, 'rubyBase') ?? element, context);
      return builder.addLiteral(
        formatRuby('', findAll(getChild(element, 'rt'), 't').map(getText).join('')),
        format,
      );
    }
    case 'oMath':
    case 'oMathPara':
      return builder.addMark(formatEquation(element), format);
    case 'hyperlink':
      return readInline(element, applyFormat(context, { link: part.getUrl(attributes.id) }));
    case 'instrText':
    case 'delInstrText':
      return builder.addInstruction(getText(element));
    case 'fldChar':
      return readFieldChar(element, context);
    case 'fldSimple':
      builder.beginField();
      builder.addInstruction(attributes.instr ?? '');
      builder.beginFieldResult();
      readInline(element, context);
      return builder.endField(format);
    case 'footnoteReference':
    case 'endnoteReference': {
      const kind = name === 'footnoteReference' ? 'footnote' : 'endnote';
      return annotations.addNote(kind, attributes.id, builder, format, readStory);
    }
    case 'commentRangeStart':
      return annotations.beginCommentRange(attributes.id);
    case 'commentRangeEnd':
      return annotations.endCommentRange(attributes.id);
    case 'commentReference': {
      const comment = annotations.consumeComment(attributes.id, readStory);
      return comment ? builder.addAnnotation(comment) : undefined;
    }
    case 'drawing':
      return readDrawing(element, context);
    case 'pict':
    case 'object':
      return readVml(element, context);
    case 'contentPart':
    case 'subDoc':
      return builder.addMark(markdown.leftOut(name === 'subDoc' ? 'Subdocument' : 'Ink'), format);
    case 'fldData':
      return undefined;
    default: {
      const char = charsByElement[name];
      return char
        ? builder.addLiteral(char, format)
        : readInline(element, applyRevision(context, element));
    }
  }
}

function readFieldChar(element: XmlElement, { builder, format }: StoryContext) {
  const type = element.attributes.fldCharType;
  if (type === 'separate') return builder.beginFieldResult();
  if (type === 'end') return builder.endField(format);
  builder.beginField();
  builder.setFormValue(readFormValue(getChild(element, 'ffData')));
}

/**
 * Reads the state of a legacy check box or drop-down from `data`. A text field uses its field
 * result instead.
 */
function readFormValue(data: XmlElement | undefined) {
  const checkBox = getChild(data, 'checkBox');
  if (checkBox)
    return markdown.checkBox(
      isEnabled(getChild(checkBox, 'checked') ?? getChild(checkBox, 'default')),
    );
  const list = getChild(data, 'ddList');
  const index = Number(getValue(list, 'result') ?? getValue(list, 'default') ?? 0);
  return getChildren(list, 'listEntry')[index]?.attributes.val;
}
