import { markdown } from '@satchel/plugin';
import { getArea, getDistance, type Box, type Point } from './geometry.ts';
import { sortByPosition } from './reading-order.ts';

export interface ConnectorEnd {
  /** The id of the shape that this connector endpoint is attached to. */
  shapeId?: string;
  point?: Point;
  hasArrow: boolean;
}

/** An object on a slide or in a drawing. */
export interface Shape {
  id?: string;
  box?: Box;
  isTitle?: boolean;
  /** The shape's content as Markdown blocks. */
  blocks: string[];
  ends?: [ConnectorEnd, ConnectorEnd];
}

type PositionedShape = Shape & { box: Box };

/** An unattached endpoint resolves to the nearest shape within `maxSnapDistance` points. */
const maxSnapDistance = 24;
const maxLabelChars = 60;

/**
 * A drawing with more shapes is a map or an illustration, and sorting has cubic worst-case
 * complexity.
 */
const maxSortedShapes = 500;

const isPositioned = (shape: Shape): shape is PositionedShape => shape.box !== undefined;

/**
 * Renders the title, the other `shapes` in reading order, and then the connections between them.
 */
export function renderShapes(shapes: Shape[]) {
  const nodes = shapes.filter(({ blocks, ends }) => blocks.length && !ends);
  const body = nodes.filter(({ isTitle }) => !isTitle);
  const positioned = body.filter(isPositioned);
  const ordered = [
    ...nodes.filter(({ isTitle }) => isTitle),
    ...(positioned.length > maxSortedShapes ? positioned : sortByPosition(positioned)),
    ...body.filter((shape) => !isPositioned(shape)),
  ];
  const connections = new Set(shapes.flatMap((shape) => describeConnector(shape, shapes, nodes)));
  return [
    ...ordered.flatMap(({ blocks }) => blocks),
    ...(connections.size ? [['Connections:', ...connections].join('\n- ')] : []),
  ];
}

function describeConnector({ ends, blocks }: Shape, shapes: Shape[], nodes: Shape[]) {
  if (!ends) return [];
  const [start, end] = ends[0].hasArrow && !ends[1].hasArrow ? [ends[1], ends[0]] : ends;
  const [source, target] = [findEndLabel(start, shapes, nodes), findEndLabel(end, shapes, nodes)];
  const caption = markdown.oneLine(blocks.join(' '));
  const isGlued = start.shapeId !== undefined && end.shapeId !== undefined;
  // An unattached line without an arrowhead is a rule or a border.
  if (!end.hasArrow && !isGlued) return caption ? [caption] : [];
  if (source === target && !(isGlued && source)) return [markdown.leftOut('Arrow', caption)];

  const symbol = start.hasArrow ? '↔' : end.hasArrow ? '→' : '—';
  const connection = `${source ?? '(unlabelled)'} ${symbol} ${target ?? '(unlabelled)'}`;
  return [caption ? `${connection} (${caption})` : connection];
}

function findEndLabel({ shapeId, point }: ConnectorEnd, shapes: Shape[], nodes: Shape[]) {
  const glued = shapeId === undefined ? undefined : shapes.find(({ id }) => id === shapeId);
  // The label of a shape is often a separate text box that overlaps it.
  const { box } = glued ?? {};
  const anchor = box ? { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 } : point;
  const shape = glued?.blocks.length ? glued : anchor && findNearestShape(anchor, nodes);
  if (!shape) return undefined;
  const label = markdown.oneLine(shape.blocks.join(' ').replace(/\*+|^[#-]+ /gm, ''));
  return label.length > maxLabelChars ? `${label.slice(0, maxLabelChars).toWellFormed()}…` : label;
}

const findNearestShape = (point: Point, nodes: Shape[]) =>
  nodes
    .filter(isPositioned)
    .filter(({ box }) => getDistance(point, box) <= maxSnapDistance)
    .sort(
      (a, b) =>
        getDistance(point, a.box) - getDistance(point, b.box) || getArea(a.box) - getArea(b.box),
    )
    .at(0);
