import { markdown } from '@satchel/plugin';
import type { ImageRegistry } from '@satchel/plugin/document';
import { renderBlocks, type Block } from '../content/blocks.ts';
import {
  createGroupTransform,
  createOrientationTransform,
  getArrowAxis,
  getCorners,
  identityTransform,
  transformBox,
  type Box,
  type Transform,
} from '../content/geometry.ts';
import type { Shape } from '../content/shapes.ts';
import { propertyId, readProperties } from './properties.ts';
import { findRecords, readRecords, type ArtRecord } from './records.ts';
import { assembleTable } from './table.ts';

// Record types, flags and shape types are from [MS-ODRAW].
const recordType = {
  group: 0xf003,
  shape: 0xf004,
  groupSpace: 0xf009,
  identity: 0xf00a,
  childAnchor: 0xf00f,
  clientAnchor: 0xf010,
  connectorRule: 0xf012,
};
const shapeFlag = { deleted: 0x08, embeddedObject: 0x10, flipX: 0x40, flipY: 0x80 };
const isLineType = (type: number) => type === 20 || (type >= 32 && type <= 40);
const arrowDirections: Partial<Record<number, string>> = {
  13: 'right',
  66: 'left',
  67: 'down',
  68: 'up',
};

/** The interface of the DOC, XLS or PPT file that contains a drawing. */
export interface OfficeArtHost {
  /** If undefined, images are ignored. */
  images?: ImageRegistry;
  store: (Uint8Array | undefined)[];
  /** Parses the page position, in points, from the anchor record `data` of a top-level shape. */
  readAnchor?(data: Buffer): Box | undefined;
  readText?(shapeRecords: ArtRecord[]): { blocks: Block[]; isTitle?: boolean };
}

/** `rootId` is the id of the top-level shape or group that a shape belongs to. */
export type OfficeArtShape = Shape & { rootId?: string };

export function readOfficeArtShapes(records: ArtRecord[], host: OfficeArtHost) {
  const gluedIds = new Map(
    findRecords(records, recordType.connectorRule).map(({ data }) => {
      const [start, end, connector] = [4, 8, 12].map(
        (offset) => String(data.readUInt32LE(offset) || '') || undefined,
      );
      return [connector, [start, end]];
    }),
  );

  function readContainer(record: ArtRecord, toPage: Transform, depth: number): OfficeArtShape[] {
    if (!record.isContainer) return [];
    const children = readRecords(record.data);
    if (record.type === recordType.shape) return [readShape(children, host, toPage, gluedIds)];
    if (record.type !== recordType.group)
      return children.flatMap((child) => readContainer(child, toPage, depth));

    // The first child describes the group. The outermost group is the page itself.
    const own = readRecords(children[0]?.data);
    const { id, box } = readShape(own, host, toPage, gluedIds);
    const space = readRectangle(own, recordType.groupSpace);
    const transform = depth && box && space ? createGroupTransform(space, box) : toPage;
    const members = children
      .slice(1)
      .flatMap((child) => readContainer(child, transform, depth + 1));
    if (readProperties(own).getNumber(propertyId.table) & 1)
      return [{ id, rootId: id, box, blocks: assembleTable(members) }];
    return depth ? members.map((member) => ({ ...member, rootId: id })) : members;
  }
  return records.flatMap((record) => readContainer(record, identityTransform, 0));
}

const findData = (records: ArtRecord[], type: number) =>
  records.find((record) => record.type === type)?.data;

function readRectangle(records: ArtRecord[], type: number): Box | undefined {
  const data = findData(records, type);
  return (
    data && {
      left: data.readInt32LE(0),
      top: data.readInt32LE(4),
      right: data.readInt32LE(8),
      bottom: data.readInt32LE(12),
    }
  );
}

function readShape(
  records: ArtRecord[],
  host: OfficeArtHost,
  toPage: Transform,
  gluedIds: Map<string | undefined, (string | undefined)[]>,
): OfficeArtShape {
  const header = records.find(({ type }) => type === recordType.identity);
  const flags = header?.data.readUInt32LE(4) ?? shapeFlag.deleted;
  if (!header || flags & shapeFlag.deleted) return { blocks: [] };

  const id = String(header.data.readUInt32LE(0));
  const { getNumber, getString } = readProperties(records);
  const { blocks: textBlocks = [], isTitle } = host.readText?.(records) ?? {};
  const imageNumber = getNumber(propertyId.image);
  const altText = getString(propertyId.description);
  const figure =
    flags & shapeFlag.embeddedObject && !host.store[imageNumber - 1]
      ? markdown.leftOut('Embedded object', altText)
      : imageNumber && host.images?.register(host.store[imageNumber - 1], altText);
  const blocks = [
    ...renderBlocks([figure || '', getString(propertyId.wordArtText), ...textBlocks]),
  ];

  const anchor = findData(records, recordType.clientAnchor);
  const childBox = readRectangle(records, recordType.childAnchor);
  const box = childBox ? transformBox(childBox, toPage) : anchor && host.readAnchor?.(anchor);
  const direction = blocks.length ? undefined : arrowDirections[header.instance];
  if (!direction && !isLineType(header.instance)) return { id, rootId: id, box, blocks, isTitle };

  const points = box
    ? locateEndpoints(box, direction, getNumber(propertyId.rotation) / 0x10000, flags)
    : [];
  const [startId, endId] = gluedIds.get(id) ?? [];
  const start = {
    shapeId: startId,
    point: points[0],
    hasArrow: getNumber(propertyId.startArrow) > 0,
  };
  const end = {
    shapeId: endId,
    point: points[1],
    hasArrow: Boolean(direction ?? getNumber(propertyId.endArrow)),
  };
  return { id, rootId: id, box, blocks, ends: [start, end] };
}

function locateEndpoints(
  anchor: Box,
  direction: string | undefined,
  degrees: number,
  flags: number,
) {
  // The `anchor` of a shape that is rotated by about 90 degrees is stored rotated.
  const quarterTurn = createOrientationTransform(anchor, {
    degrees: 90,
    isFlippedX: false,
    isFlippedY: false,
  });
  const box = Math.round(degrees / 90) % 2 ? transformBox(anchor, quarterTurn) : anchor;
  const orientation = {
    degrees,
    isFlippedX: Boolean(flags & shapeFlag.flipX),
    isFlippedY: Boolean(flags & shapeFlag.flipY),
  };
  return (direction ? getArrowAxis(box, direction) : getCorners(box)).map(
    createOrientationTransform(box, orientation),
  );
}
