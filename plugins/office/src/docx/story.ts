import { markdown } from '@satchel/plugin';
import type { Block, Cell } from '../content/blocks.ts';
import { createParagraphBuilder } from '../content/paragraph-builder.ts';
import { getChild, getChildren, getValue, type XmlElement } from '../package/xml.ts';
import { applyFormat, applyRevision, type StoryContext } from './context.ts';
import { readInline } from './runs.ts';
import { readParagraphProperties } from './styles.ts';

const bodyOutlineLevel = 9;
const maxSkippedColumns = 64;

/** A nested story has separate field state, and inherits only the revision of its anchor. */
export function readStory(root: XmlElement, context: StoryContext) {
  const { insertedBy, deletedBy } = context.format;
  const nested = {
    ...context,
    builder: createParagraphBuilder(),
    format: { insertedBy, deletedBy },
  };
  return [...readBlocks(getChildren(root), nested), ...nested.builder.endParagraph()];
}

export function* readBlocks(
  elements: Iterable<XmlElement>,
  context: StoryContext,
): Generator<Block> {
  for (const element of elements) {
    switch (element.name) {
      case 'p':
        yield* readParagraph(element, context);
        break;
      case 'tbl':
        yield {
          rows: unwrapChildren(element, 'tr', context).map(([row, inner]) => readRow(row, inner)),
        };
        break;
      case 'altChunk':
        yield* (
          context.importedBlocks.get(context.part.getRelated(element.attributes.id)) ?? [
            markdown.leftOut('Embedded document'),
          ]
        );
        break;
      case 'r':
      case 'oMathPara':
      case 'commentRangeStart':
      case 'commentRangeEnd':
        // Inline content between paragraphs is added to the next paragraph.
        readInline({ ...element, children: [element] }, context);
        break;
      default:
        if (!element.name.endsWith('Pr'))
          yield* readBlocks(getChildren(element), applyRevision(context, element));
    }
  }
}

function readParagraph(paragraph: XmlElement, context: StoryContext) {
  const { styles, builder, annotations, countListItem } = context;
  const element = getChild(paragraph, 'pPr');
  const style = styles.resolve(getValue(element, 'pStyle') ?? styles.defaultId);
  const properties = { ...style.paragraph, ...readParagraphProperties(element) };

  // The revision of the paragraph mark applies to the paragraph's number.
  const { deletedBy } = getChildren(getChild(element, 'rPr')).reduce(applyRevision, context).format;
  const isSectionBreak = getChild(element, 'sectPr') && getChildren(paragraph).length === 1;
  const list = isSectionBreak ? undefined : countListItem(properties, style.ids, deletedBy);

  readInline(paragraph, applyFormat(context, style.run));
  annotations.recordText(' ');
  const { outlineLevel = bodyOutlineLevel } = properties;
  const headingLevel = outlineLevel < bodyOutlineLevel ? outlineLevel + 1 : undefined;
  return builder.endParagraph({ headingLevel, list });
}

/**
 * Returns the rows or cells of `parent`, including those inside content controls and tracked
 * changes.
 */
const unwrapChildren = (
  parent: XmlElement,
  name: string,
  context: StoryContext,
): [XmlElement, StoryContext][] =>
  getChildren(parent).flatMap((child) => {
    if (child.name !== name) return unwrapChildren(child, name, applyRevision(context, child));
    return [[child, getChildren(getChild(child, `${name}Pr`)).reduce(applyRevision, context)]];
  });

function readRow(row: XmlElement, context: StoryContext): Cell[] {
  const skippedCount = Math.min(
    Number(getValue(row, 'trPr', 'gridBefore') ?? 0),
    maxSkippedColumns,
  );
  const cells = unwrapChildren(row, 'tc', context).map(([cell, inner]): Cell => {
    const properties = getChild(cell, 'tcPr');
    const continuesMerge = (name: string) =>
      getChild(properties, name) && getValue(properties, name) !== 'restart';
    return {
      blocks: [...readBlocks(getChildren(cell), inner)],
      columnSpan: Number(getValue(properties, 'gridSpan')),
      mergedInto: continuesMerge('vMerge')
        ? 'above'
        : continuesMerge('hMerge')
          ? 'left'
          : undefined,
    };
  });
  return [...Array.from({ length: skippedCount }, () => ({ blocks: [] })), ...cells];
}
