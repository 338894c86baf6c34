import type { Block, Cell, ParagraphStyle } from '../content/blocks.ts';
import { createParagraphBuilder } from '../content/paragraph-builder.ts';
import { renderShapes } from '../content/shapes.ts';
import { findAll, getChild, getChildren, isTrue, type XmlElement } from '../package/xml.ts';
import { applyFormat, type OdfContext } from './context.ts';
import { readInline } from './inline.ts';
import type { OpenList } from './lists.ts';
import { isShape, readShapes } from './shapes.ts';

const nonContent = /^(tracked-changes|forms|change-info|annotation|.*-(source|decls))$/;
const maxRepeatCount = 64;

export function readBlocks(parent: XmlElement | undefined, context: OdfContext): Block[] {
  return getChildren(parent).flatMap((element) => readBlock(element, context));
}

function readBlock(element: XmlElement, context: OdfContext): Block[] {
  switch (element.name) {
    case 'p':
    case 'h':
      return readParagraph(element, context);
    case 'list':
      return readList(element, context);
    case 'table':
      return [{ rows: findAll(element, 'table-row').map((row) => readRow(row, context)) }];
    case 'change-start':
    case 'change-end':
    case 'change':
      return readParagraph({ ...element, children: [element] }, context);
    default: {
      if (isShape(element)) return renderShapes(readShapes([element], context));
      if (nonContent.test(element.name)) return [];
      const isHidden =
        element.attributes.display === 'none' || isTrue(element.attributes['is-hidden']);
      return readBlocks(element, isHidden ? applyFormat(context, { isHidden }) : context);
    }
  }
}

/** `item` is set inside a list, whose numbering replaces chapter numbering. */
function readParagraph(
  element: XmlElement,
  context: OdfContext,
  item?: Pick<ParagraphStyle, 'list'>,
) {
  const { 'style-name': styleName, 'outline-level': outlineLevel = 1 } = element.attributes;
  const isHidden = isTrue(getChild(element, 'hidden-paragraph')?.attributes['is-hidden']);
  const format = {
    ...context.styles.getFormat('paragraph', styleName),
    ...(isHidden && { isHidden }),
  };
  const builder = createParagraphBuilder();
  readInline(element, builder, applyFormat(context, format));
  if (element.name !== 'h') return builder.endParagraph(item);

  const headingLevel = Number(outlineLevel) || 1;
  const list = item ? item.list : context.lists.countHeading(element, headingLevel - 1);
  return builder.endParagraph({ headingLevel, list });
}

function readList(element: XmlElement, context: OdfContext, parent?: OpenList): Block[] {
  const openList = context.lists.openList(element, parent);
  return getChildren(element).flatMap((item) => {
    // Only the first paragraph is numbered, and an item that only wraps a sublist is not counted.
    const first = getChildren(item).find(({ name }) => /^(p|h|list)$/.test(name));
    return getChildren(item).flatMap((child) => {
      if (child.name === 'list') return readList(child, context, openList);
      if (child.name !== 'p' && child.name !== 'h') return readBlock(child, context);
      const isNumbered = child === first && item.name === 'list-item';
      return readParagraph(child, context, {
        list: isNumbered ? context.lists.countListItem(openList, item) : undefined,
      });
    });
  });
}

const readRow = (row: XmlElement, context: OdfContext) =>
  getChildren(row, 'table-cell').flatMap((element) => {
    const { attributes } = element;
    const cell: Cell = {
      blocks: readBlocks(element, context),
      columnSpan: Number(attributes['number-columns-spanned']),
      rowSpan: Number(attributes['number-rows-spanned']),
    };
    const length = Math.min(Number(attributes['number-columns-repeated'] ?? 1), maxRepeatCount);
    return Array.from({ length }, () => cell);
  });
