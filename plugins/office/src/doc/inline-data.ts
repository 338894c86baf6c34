import { markdown } from '@satchel/plugin';
import type { ImageRegistry } from '@satchel/plugin/document';
import { readImageStore } from '../officeart/images.ts';
import { propertyId, readProperties } from '../officeart/properties.ts';
import { readRecords } from '../officeart/records.ts';
import { readString, readStrings } from './file.ts';

const headerBytes = 68;
const linkedShapeMode = 0x66;
const formFieldVersion = 0xffff_ffff;
const formFieldKind = { checkBox: 1, dropDown: 2 };
const unsetResult = 25;

/**
 * Reads the body of the structure at `offset` in the `data` stream, which a special character
 * references.
 */
function readBody(data: Buffer, offset: number) {
  if (offset + headerBytes > data.length) return Buffer.alloc(0);
  const body = data.subarray(offset + headerBytes, offset + data.readUInt32LE(offset));
  // For a linked image, the path precedes the records.
  return data.readUInt16LE(offset + 6) === linkedShapeMode
    ? body.subarray(1 + (body[0] ?? 0))
    : body;
}

export function markInlineImage(data: Buffer, offset: number, images: ImageRegistry) {
  const records = readRecords(readBody(data, offset));
  const { getString, getNumber } = readProperties(readRecords(records[0]?.data));
  const [image] = readImageStore(records);
  // An inline drawing has only an empty frame in this structure; its shapes are anchored
  // separately.
  if (records.length === 1 && !getNumber(propertyId.image))
    return getString(propertyId.wordArtText);
  return images.register(image, getString(propertyId.description));
}

/**
 * Reads the state of the check box or drop-down at `offset`. Returns undefined for any other field.
 */
export function readFormValue(data: Buffer, offset: number) {
  const body = readBody(data, offset);
  if (body.length < 12 || body.readUInt32LE(0) !== formFieldVersion) return undefined;
  const [kind, result] = [body.readUInt16LE(4) & 3, (body.readUInt16LE(4) >> 2) & 0x1f];
  if (kind !== formFieldKind.checkBox && kind !== formFieldKind.dropDown) return undefined;

  const skipString = (start: number) => readString(body, start).end + 2;
  const defaultOffset = skipString(10);
  const value = result === unsetResult ? body.readUInt16LE(defaultOffset) : result;
  if (kind === formFieldKind.checkBox) return markdown.checkBox(value === 1);

  // The format, two help texts and two macro names precede the table of entries.
  let tableOffset = defaultOffset + 2;
  for (let index = 0; index < 5; index++) tableOffset = skipString(tableOffset);
  return readStrings(body, tableOffset + 6, body.readUInt16LE(tableOffset + 2))[value] ?? '';
}
