import {
  createBox,
  createGroupTransform,
  createOrientationTransform,
  getArrowAxis,
  getCorners,
  transformBox,
  type Transform,
} from '../content/geometry.ts';
import type { ConnectorEnd, Shape } from '../content/shapes.ts';
import { findFirst, getChild, isTrue, type XmlElement } from '../package/xml.ts';

const emuPerPoint = 12_700;
const unitsPerDegree = 60_000;

const getXfrm = (shape: XmlElement) =>
  getChild(shape, 'spPr', 'xfrm') ?? getChild(shape, 'grpSpPr', 'xfrm') ?? getChild(shape, 'xfrm');

function readBox(xfrm: XmlElement | undefined, offsetName = 'off', extentName = 'ext') {
  const [offset, extent] = [getChild(xfrm, offsetName), getChild(xfrm, extentName)];
  if (!offset || !extent) return undefined;
  const readAttribute = ({ attributes }: XmlElement, name: string) =>
    Number(attributes[name] ?? 0) / emuPerPoint;
  const [x, y] = [readAttribute(offset, 'x'), readAttribute(offset, 'y')];
  return createBox(
    { x, y },
    { x: x + readAttribute(extent, 'cx'), y: y + readAttribute(extent, 'cy') },
  );
}

/** Returns the box of `xfrm`, and the transform from box coordinates to page coordinates. */
function readFrame(xfrm: XmlElement | undefined, toPage: Transform) {
  const box = readBox(xfrm);
  if (!box) return undefined;
  const { rot = 0, flipH, flipV } = xfrm?.attributes ?? {};
  const orient = createOrientationTransform(box, {
    degrees: Number(rot) / unitsPerDegree,
    isFlippedX: isTrue(flipH),
    isFlippedY: isTrue(flipV),
  });
  const applyTransform: Transform = (point) => toPage(orient(point));
  return { box, transform: applyTransform };
}

/** Returns the transform from the coordinates of the children of `group` to page coordinates. */
export function getChildTransform(group: XmlElement, toPage: Transform): Transform {
  const xfrm = getXfrm(group);
  const [frame, inner] = [readFrame(xfrm, toPage), readBox(xfrm, 'chOff', 'chExt')];
  if (!frame || !inner) return toPage;
  const toGroup = createGroupTransform(inner, frame.box);
  return (point) => frame.transform(toGroup(point));
}

/** Returns a shape's box and, for a line or an arrow without text, its endpoints. */
export function readPlacement(
  shape: XmlElement,
  { ancestors, toPage, hasText }: { ancestors: XmlElement[]; toPage: Transform; hasText: boolean },
): Pick<Shape, 'box' | 'ends'> {
  const frame = readFrame([shape, ...ancestors].map(getXfrm).find(Boolean), toPage);
  const box = frame && transformBox(frame.box, frame.transform);
  const preset = getChild(shape, 'spPr', 'prstGeom')?.attributes.prst ?? '';

  const direction = /^(?:notched|striped)?(left|right|up|down|leftRight|upDown)Arrow$/i.exec(
    preset,
  )?.[1];
  if (frame && direction && !hasText) {
    const [tail, tip] = getArrowAxis(frame.box, direction.toLowerCase());
    const start = { point: frame.transform(tail), hasArrow: /.[A-Z]/.test(direction) };
    return { box, ends: [start, { point: frame.transform(tip), hasArrow: true }] };
  }
  if (shape.name !== 'cxnSp' && !/^line$|Connector\d$/.test(preset)) return { box };

  const [startPoint, endPoint] = frame ? getCorners(frame.box).map(frame.transform) : [];
  const readConnectorEndpoint = (glueName: string, arrowName: string): ConnectorEnd => ({
    shapeId: findFirst(shape, glueName)?.attributes.id,
    hasArrow: (getChild(shape, 'spPr', 'ln', arrowName)?.attributes.type ?? 'none') !== 'none',
  });
  const start = { ...readConnectorEndpoint('stCxn', 'headEnd'), point: startPoint };
  return { box, ends: [start, { ...readConnectorEndpoint('endCxn', 'tailEnd'), point: endPoint }] };
}
