import { markdown } from '@satchel/plugin';
import { convertHtml } from '@satchel/plugin/html';
import { renderBlocks, type Block } from '../content/blocks.ts';
import { createBox } from '../content/geometry.ts';
import { formatChartCaption } from '../content/chart-caption.ts';
import type { ConnectorEnd, Shape } from '../content/shapes.ts';
import { resolvePath } from '../package/archive.ts';
import {
  findAll,
  findFirst,
  getChild,
  getChildren,
  getText,
  parseXml,
  type XmlElement,
} from '../package/xml.ts';
import type { OdfContext } from './context.ts';
import { formatControl } from './form-controls.ts';

const shapeName =
  /^(frame|g|custom-shape|rect|ellipse|circle|(regular-)?polygon|polyline|path|caption|measure|line|connector|control)$/;
const pointsPerUnit: Partial<Record<string, number>> = {
  cm: 72 / 2.54,
  mm: 72 / 25.4,
  in: 72,
  pt: 1,
  pc: 12,
  px: 0.75,
};

export const isShape = ({ name }: XmlElement) => shapeName.test(name);

/** Extracts the shapes among `elements`, with groups flattened, in page coordinates. */
export function readShapes(elements: XmlElement[], context: OdfContext): Shape[] {
  return elements.flatMap((element) => {
    if (element.name === 'g' || element.name === 'a')
      return readShapes(getChildren(element), context);
    const { id, class: role } = element.attributes;
    if (!isShape(element) || role === 'page-number') return [];

    const isTitle = role === 'title';
    const content = readContent(element, context).map((block) =>
      isTitle && typeof block !== 'string' ? { ...block, headingLevel: 2 } : block,
    );
    const isLine = element.name === 'connector' || element.name === 'line';
    const ends: Shape['ends'] = isLine
      ? [
          readConnectorEndpoint(element, 'start', context),
          readConnectorEndpoint(element, 'end', context),
        ]
      : undefined;
    return { id, isTitle, blocks: [...renderBlocks(content)], box: readBox(element), ends };
  });
}

const parseLength = (length = '') =>
  Number.parseFloat(length) * (pointsPerUnit[length.slice(-2)] ?? 0);

function readBox({ attributes }: XmlElement) {
  // The position of a rotated shape is stored in its `transform` attribute.
  const [, offsetX, offsetY] =
    /translate\s*\((\S+)[\s,]+(\S+)\)/.exec(attributes.transform ?? '') ?? [];
  const [x, y] = [parseLength(attributes.x ?? offsetX), parseLength(attributes.y ?? offsetY)];
  const corner = { x: x + parseLength(attributes.width), y: y + parseLength(attributes.height) };
  return Number.isNaN(corner.x + corner.y) ? undefined : createBox({ x, y }, corner);
}

function readConnectorEndpoint(
  { attributes }: XmlElement,
  end: 'start' | 'end',
  { styles }: OdfContext,
): ConnectorEnd {
  const suffix = end === 'start' ? 1 : 2;
  const marker = styles
    .getChain('graphic', attributes['style-name'])
    .map((style) => getChild(style, 'graphic-properties')?.attributes[`marker-${end}`])
    .find((name) => name !== undefined);
  return {
    shapeId: attributes[`${end}-shape`],
    point: { x: parseLength(attributes[`x${suffix}`]), y: parseLength(attributes[`y${suffix}`]) },
    hasArrow: Boolean(marker),
  };
}

function readContent(shape: XmlElement, context: OdfContext): Block[] {
  const { archive, images, controls, format } = context;
  if (shape.name === 'control')
    return [{ spans: [{ text: formatControl(controls.get(shape.attributes.control)), format }] }];
  if (shape.name !== 'frame') return context.readBlocks(shape, context);

  // The children of a frame are alternative representations, in order of preference.
  const content = getChildren(shape).find(({ name }) => name !== 'title' && name !== 'desc');
  const altText = getText(getChild(shape, 'desc')) || getText(getChild(shape, 'title'));
  const path = resolvePath('', content?.attributes.href ?? '');
  switch (content?.name) {
    case undefined:
      return [];
    case 'text-box':
      return context.readBlocks(content, context);
    case 'table':
      return context.readBlocks({ ...shape, children: [content] }, context);
    case 'image': {
      const base64 = getText(getChild(content, 'binary-data'));
      const text = images.register(
        base64 ? Buffer.from(base64, 'base64') : archive.readBytes(path),
        altText,
      );
      return [{ spans: [{ text, format }] }, ...context.readBlocks(content, context)];
    }
    case 'object':
      return readObject(archive.readText(`${path}/content.xml`), altText);
    default:
      return [markdown.leftOut('Embedded object', altText)];
  }
}

/** Extracts the embedded object in `xml`: an equation, or a chart with its data table. */
function readObject(xml: string, altText: string) {
  const root = parseXml(xml);
  // An equation stores its source text alongside its MathML.
  if (root.name === 'math')
    return [getText(findFirst(root, 'annotation')) || convertHtml(xml).join(' ')];

  const chart = getChild(root, 'body', 'chart', 'chart');
  const title = markdown.oneLine(getText(getChild(chart, 'title'))) || altText;
  const rows = findAll(chart, 'table-row').map((row) =>
    getChildren(row).map((cell) => getText(getChild(cell, 'p')).replace(/^NaN$/, '')),
  );
  if (!rows.length) return [markdown.leftOut(chart ? 'Chart' : 'Embedded object', title)];
  const axisTitles = findAll(chart, 'axis').map((axis) => getText(getChild(axis, 'title')));
  return [
    formatChartCaption([chart?.attributes.class?.replace('chart:', '') ?? ''], title, axisTitles),
    markdown.table(rows),
  ];
}
