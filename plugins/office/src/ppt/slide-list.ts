import type { ImageRegistry } from '@satchel/plugin/document';
import { readImageStore } from '../officeart/images.ts';
import { findRecord, findRecords, readRecords, type ArtRecord } from '../officeart/records.ts';
import { readOfficeArtShapes } from '../officeart/shapes.ts';
import { readExtensions, readNumberings, readPlaceholderNumberings } from './numbering.ts';
import { readPersistDirectory } from './persist-directory.ts';
import { recordType } from './record-types.ts';
import { readText } from './text.ts';

const listInstances = { slides: 0, masters: 1, notes: 2 };
const linkTargetInstance = 1;
const unitsPerPoint = 8;

/**
 * Returns the document-level records, and a function that parses its slides, masters or notes
 * pages.
 */
export function openPresentation(getStream: (name: string) => Buffer, images: ImageRegistry) {
  const { document, getObject } = readPersistDirectory(
    getStream('Current User'),
    getStream('PowerPoint Document'),
  );
  const root = readRecords(document?.data);
  const store = readImageStore(findRecords(root, recordType.drawingGroup), getStream('Pictures'));
  const fonts = findRecords(root, recordType.font).map(({ data }) =>
    data.toString('utf16le', 0, 64).replace(/\0.*/s, ''),
  );
  const links = new Map(
    findRecords(root, recordType.link).map((link) => [
      readRecords(link.data)[0]?.data.readUInt32LE(0),
      readString(link, linkTargetInstance),
    ]),
  );
  const placeholderNumberings = readPlaceholderNumberings(root);

  /** The text of placeholders is in the document's list of slides, and shapes refer to it by index. */
  function readPage(entry: ArtRecord[], isMaster: boolean) {
    const id = entry[0]?.data.readUInt32LE(12);
    const texts = splitBeforeRecordType(entry, recordType.textHeader);
    const records = readRecords(getObject(entry[0]?.data.readUInt32LE(0))?.data);

    function readShapeText(shape: ArtRecord[]) {
      // The placeholders of a master contain only prompt text.
      if (isMaster && findRecord(shape, recordType.placeholder)) return { blocks: [] };
      const own = readRecords(findRecord(shape, recordType.clientTextBox)?.data);
      const index = findRecord(own, recordType.textReference)?.data.readUInt32LE(0);
      const numberings =
        placeholderNumberings.get(`${id},${index}`) ??
        readNumberings(findRecord(readExtensions(shape), recordType.extendedTextStyle)?.data);
      return readText(index === undefined ? own : (texts[index] ?? []), {
        fonts,
        links,
        numberings,
      });
    }
    // The images of a master are decorative, so they are ignored.
    const host = {
      images: isMaster ? undefined : images,
      store,
      readAnchor,
      readText: readShapeText,
    };
    return {
      id,
      records,
      shapes: readOfficeArtShapes(findRecords(records, recordType.drawing), host),
    };
  }

  function readPages(kind: keyof typeof listInstances) {
    const list = root.find(
      ({ type, instance }) => type === recordType.slideList && instance === listInstances[kind],
    );
    return splitBeforeRecordType(readRecords(list?.data), recordType.slideListEntry).map((entry) =>
      readPage(entry, kind === 'masters'),
    );
  }
  return { root, readPages };
}

function splitBeforeRecordType(records: ArtRecord[], type: number) {
  const groups: ArtRecord[][] = [];
  for (const record of records) {
    if (record.type === type) groups.push([]);
    groups.at(-1)?.push(record);
  }
  return groups;
}

export const readString = (container: ArtRecord | undefined, instance: number) =>
  findRecords(readRecords(container?.data), recordType.string)
    .find((record) => record.instance === instance)
    ?.data.toString('utf16le') ?? '';

/** Parses an anchor from `data`, whose coordinates are 16 or 32 bits wide. */
function readAnchor(data: Buffer) {
  const size = data.length >= 16 ? 4 : 2;
  const readCoordinate = (index: number) => data.readIntLE(index * size, size) / unitsPerPoint;
  return {
    top: readCoordinate(0),
    left: readCoordinate(1),
    right: readCoordinate(2),
    bottom: readCoordinate(3),
  };
}
