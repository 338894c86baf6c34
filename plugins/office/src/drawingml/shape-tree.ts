import { markdown } from '@satchel/plugin';
import { renderBlocks, type Block } from '../content/blocks.ts';
import { identityTransform } from '../content/geometry.ts';
import type { Shape } from '../content/shapes.ts';
import { findFirst, getChild, getChildren, isTrue, type XmlElement } from '../package/xml.ts';
import { readChart } from './chart.ts';
import type { DrawingContext } from './context.ts';
import { getChildTransform, readPlacement } from './placement.ts';
import { readSmartArt } from './smart-art.ts';
import { readTextBody } from './text-body.ts';

const groupNames = new Set(['grpSp', 'wgp', 'wpc', 'lockedCanvas']);
const shapeNames = new Set(['sp', 'wsp', 'cxnSp', 'pic', 'graphicFrame', 'contentPart']);

/** Extracts the shapes in a slide, group, canvas or anchor, with nested groups flattened. */
export function readShapes(
  container: XmlElement | undefined,
  context: DrawingContext,
  toPage = identityTransform,
): Shape[] {
  return getChildren(container).flatMap((element) => {
    const isHidden = isTrue(getNonVisualProperties(element).hidden);
    const own = isHidden ? { ...context, format: { ...context.format, isHidden } } : context;
    if (groupNames.has(element.name))
      return readShapes(element, own, getChildTransform(element, toPage));
    if (!shapeNames.has(element.name)) return [];

    const placeholderType = getPlaceholder(element)?.type;
    if (placeholderType === 'sldNum') return [];
    const isTitle = placeholderType === 'title' || placeholderType === 'ctrTitle';
    const { shapes: ancestors = [], listStyles } = context.getInheritance?.(element) ?? {};
    const blocks = [...renderBlocks(readContent(element, own, isTitle, listStyles))];
    const placement = readPlacement(element, { ancestors, toPage, hasText: blocks.length > 0 });
    return { id: getNonVisualProperties(element).id, isTitle, blocks, ...placement };
  });
}

const getNonVisualChild = (shape: XmlElement, ...path: string[]) =>
  getChild(getChildren(shape).find(({ name }) => name.startsWith('nv')) ?? shape, ...path);

const getNonVisualProperties = (shape: XmlElement) =>
  getNonVisualChild(shape, 'cNvPr')?.attributes ?? {};

export const getPlaceholder = (shape: XmlElement) =>
  getNonVisualChild(shape, 'nvPr', 'ph')?.attributes;

function* readContent(
  shape: XmlElement,
  context: DrawingContext,
  isTitle: boolean,
  listStyles?: XmlElement[],
): Generator<Block> {
  const { descr, title } = getNonVisualProperties(shape);
  const altText = descr || title;
  if (shape.name === 'contentPart') yield markdown.leftOut('Ink');
  if (shape.name === 'graphicFrame')
    yield* readGraphic(findFirst(shape, 'graphicData'), context, altText);
  if (
    ['videoFile', 'audioFile', 'wavAudioFile'].some((name) =>
      getNonVisualChild(shape, 'nvPr', name),
    )
  ) {
    yield markdown.leftOut('Audio or video', altText);
  }
  const fill = getChild(shape, 'blipFill') ?? getChild(shape, 'spPr', 'blipFill');
  if (fill)
    yield { spans: [{ text: markImage(fill, context, altText), format: context.format ?? {} }] };

  const textBox = getChild(shape, 'txbx', 'txbxContent');
  if (textBox) yield* context.readTextBox?.(textBox) ?? [];
  const body = getChild(shape, 'txBody') ?? getChild(shape, 'txSp', 'txBody');
  for (const paragraph of readTextBody(body, context, listStyles)) {
    yield isTitle ? { ...paragraph, headingLevel: 2 } : paragraph;
  }
}

/** Returns the placeholder for the image of a `blipFill`, or of an element that contains one. */
export function markImage(
  container: XmlElement,
  { part, images }: DrawingContext,
  altText?: string,
) {
  const blip = findFirst(container, 'blip');
  const id = blip?.attributes.embed ?? findFirst(blip, 'svgBlip')?.attributes.embed;
  return images.register(part.getRelated(id)?.readBytes(), altText);
}

/** Extracts a table, chart, SmartArt diagram or embedded object. */
export function readGraphic(
  data: XmlElement | undefined,
  context: DrawingContext,
  altText?: string,
): Block[] {
  const [content] = getChildren(data);
  switch (content?.name) {
    case 'tbl':
      return [readTable(content, context)];
    case 'chart':
      return readChart(context.part.getRelated(content.attributes.id)?.readXml(), altText);
    case 'relIds':
      return readSmartArt(context.part.getRelated(content.attributes.dm), context);
    default:
      return [markdown.leftOut('Embedded object', altText ?? content?.attributes.progId)];
  }
}

const readTable = (table: XmlElement, context: DrawingContext): Block => ({
  rows: getChildren(table, 'tr').map((row) =>
    getChildren(row, 'tc').map((cell) => {
      const { hMerge, vMerge } = cell.attributes;
      const mergedInto = isTrue(hMerge) ? 'left' : isTrue(vMerge) ? 'above' : undefined;
      return { blocks: readTextBody(getChild(cell, 'txBody'), context), mergedInto };
    }),
  ),
});
