import { findRecords, readRecord, type ArtRecord } from './records.ts';

// Record types and offsets are from [MS-ODRAW].
const storeEntryType = 0xf007;
const entryBytes = 36;
const [uidBytes, tagBytes] = [16, 1];

/**
 * The record types of JPEG, PNG, TIFF and CMYK JPEG. The other types are metafiles and raw bitmaps.
 */
const rasterTypes = new Set([0xf01d, 0xf01e, 0xf029, 0xf02a]);

/**
 * Extracts the images that shapes reference by index. An entry contains its image, or its offset in
 * `delayStream`.
 */
export function readImageStore(records: ArtRecord[], delayStream: Buffer = Buffer.alloc(0)) {
  return findRecords(records, storeEntryType).map(({ data }) => {
    if (data.length < entryBytes) return undefined;
    const blip =
      readRecord(data, entryBytes + data.readUInt8(33)) ??
      readRecord(delayStream, data.readUInt32LE(28));
    // If the record's instance value is odd, a second id precedes the image data.
    return blip && rasterTypes.has(blip.type)
      ? blip.data.subarray(uidBytes * (1 + (blip.instance & 1)) + tagBytes)
      : undefined;
  });
}
