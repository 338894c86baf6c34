import type { ArtRecord } from './records.ts';

const propertyTableTypes = new Set([0xf00b, 0xf122]);
const entryBytes = 6;
const complexFlag = 0x8000;

/** Ids from [MS-ODRAW]. */
export const propertyId = {
  rotation: 0x04,
  textId: 0x80,
  wordArtText: 0xc0,
  image: 0x104,
  fillImage: 0x186,
  startArrow: 0x1d0,
  endArrow: 0x1d1,
  description: 0x381,
  table: 0x39f,
};

/** Parses the properties of a shape from its child `records`. */
export function readProperties(records: ArtRecord[]) {
  const numbers = new Map<number, number>();
  const buffers = new Map<number, Buffer>();
  for (const { data, instance: count } of records.filter(({ type }) =>
    propertyTableTypes.has(type),
  )) {
    // The data of complex properties follows the table, in the same order.
    let dataOffset = count * entryBytes;
    for (
      let offset = 0;
      offset < Math.min(count * entryBytes, data.length - 5);
      offset += entryBytes
    ) {
      const [key, value] = [data.readUInt16LE(offset), data.readInt32LE(offset + 2)];
      if (key & complexFlag)
        buffers.set(key & 0x3fff, data.subarray(dataOffset, (dataOffset += value)));
      numbers.set(key & 0x3fff, value);
    }
  }
  return {
    getNumber: (id: number) => numbers.get(id) ?? 0,
    getString: (id: number) => buffers.get(id)?.toString('utf16le').replace(/\0.*/s, '') ?? '',
  };
}
