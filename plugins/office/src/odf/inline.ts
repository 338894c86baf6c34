import { markdown } from '@satchel/plugin';
import { renderText } from '../content/blocks.ts';
import { formatRuby } from '../content/fields.ts';
import type { ParagraphBuilder } from '../content/paragraph-builder.ts';
import { renderShapes } from '../content/shapes.ts';
import { getChild, getChildren, getText, isTrue, type XmlElement } from '../package/xml.ts';
import { applyFormat, type OdfContext } from './context.ts';
import { formatFieldmark } from './form-controls.ts';
import { isShape, readShapes } from './shapes.ts';

const maxSpaceCount = 8;

/**
 * Adds the content of the paragraph or span `parent` to `builder`. Unknown elements are treated as
 * transparent wrappers.
 */
export function readInline(parent: XmlElement, builder: ParagraphBuilder, context: OdfContext) {
  for (const child of parent.children) {
    if (typeof child !== 'string') readElement(child, builder, context);
    else
      builder.addText(
        child.replace(/[ \t\r\n]+/g, ' '),
        context.changes.applyOpenRanges(context.format),
      );
  }
}

function readElement(element: XmlElement, builder: ParagraphBuilder, context: OdfContext): void {
  const { name, attributes } = element;
  const format = context.changes.applyOpenRanges(context.format);
  switch (name) {
    case 'span':
      return readInline(
        element,
        builder,
        applyFormat(context, context.styles.getFormat('text', attributes['style-name'])),
      );
    case 'a': {
      const link = /^[a-z]{2,}:/i.test(attributes.href ?? '') ? attributes.href : undefined;
      return readInline(element, builder, applyFormat(context, { link }));
    }
    case 's':
      return builder.addLiteral(
        ' '.repeat(Math.min(Number(attributes.c ?? 1), maxSpaceCount)),
        format,
      );
    case 'tab':
      return builder.addLiteral('\t', format);
    case 'line-break':
      return builder.addLiteral('\n', format);
    case 'ruby-text':
      return builder.addLiteral(formatRuby('', getText(element)), format);
    case 'hidden-text':
      return builder.addLiteral(attributes['string-value'] ?? getText(element), {
        ...format,
        isHidden: isTrue(attributes['is-hidden']),
      });
    case 'fieldmark':
      return builder.addMark(formatFieldmark(element), format);
    case 'note': {
      const blocks = context.readBlocks(getChild(element, 'note-body'), { ...context, format: {} });
      return context.writeNote(
        builder,
        attributes['note-class'] === 'endnote' ? 'endnote' : 'footnote',
        blocks,
        format,
      );
    }
    case 'annotation':
      return builder.addAnnotation(readComment(element, context));
    case 'change-start':
    case 'change-end':
      return context.changes.toggleRange(element);
    case 'change': {
      const deletion = context.changes.consumeDeletion(element);
      const blocks = context.readBlocks(deletion.content, applyFormat(context, deletion.format));
      return builder.addLiteral(renderText(blocks), {});
    }
    case 'page-number':
    case 'number':
    case 'script':
      return undefined;
    default: {
      if (!isShape(element)) return readInline(element, builder, context);
      const { insertedBy, deletedBy, isHidden } = format;
      const blocks = renderShapes(
        readShapes([element], { ...context, format: { insertedBy, deletedBy, isHidden } }),
      );
      const isInline =
        name === 'control' || (blocks.length === 1 && !getChild(element, 'text-box'));
      return isInline ? builder.addLiteral(blocks.join(''), {}) : builder.addFloatingBlocks(blocks);
    }
  }
}

export function readComment(annotation: XmlElement, context: OdfContext) {
  const children = getChildren(annotation).filter(({ name }) => name === 'p' || name === 'list');
  const text = renderText(
    context.readBlocks({ ...annotation, children }, { ...context, format: {} }),
  );
  return markdown.comment(text, getText(getChild(annotation, 'creator')));
}
