import { createDamagedRefusal } from './refusals.ts';

// Streaming ZIP libraries take several times longer per small entry than one native inflation, and
// the synchronous ones hide the raw names and the encryption flag.

const endRecord = { signature: 'PK\x05\x06', bytes: 22 };
const zip64 = { locatorSignature: 0x07064b50, locatorBytes: 20, fieldId: 0x0001 };
const centralHeader = { signature: 0x02014b50, bytes: 46 };
const localHeader = { signature: 0x04034b50, bytes: 30 };
const unicodePathFieldId = 0x7075;
const maxUint32 = 0xffffffff;
const unixFileType = { mask: 0o170000, link: 0o120000 };

export interface ZipRecord {
  /** In an unknown code page, unless it is valid UTF-8. */
  rawName: Buffer;
  isEncrypted: boolean;
  isLink: boolean;
  method: number;
  crc: number;
  size: number;
  compressedSize: number;
  headerOffset: number;
}

/** Parses the central directory. */
export function readZipDirectory(zip: Buffer) {
  try {
    const records: ZipRecord[] = [];
    let offset = findDirectoryOffset(zip);
    while (zip.readUInt32LE(offset) === centralHeader.signature) {
      const nameEnd = offset + centralHeader.bytes + zip.readUInt16LE(offset + 28);
      const extraEnd = nameEnd + zip.readUInt16LE(offset + 30);
      records.push(parseRecord(zip.subarray(offset, nameEnd), zip.subarray(nameEnd, extraEnd)));
      offset = extraEnd + zip.readUInt16LE(offset + 32);
    }
    // Only an end record, with or without ZIP64, or a signature may follow the directory.
    if (zip.toString('latin1', offset, offset + 2) !== 'PK') throw createDamagedRefusal();
    return records;
  } catch (error) {
    throw error instanceof RangeError ? createDamagedRefusal() : error;
  }
}

function findDirectoryOffset(zip: Buffer) {
  const end = zip.lastIndexOf(endRecord.signature, -endRecord.bytes);
  if (end < 0) throw createDamagedRefusal();
  const locator = end - zip64.locatorBytes;
  if (locator < 0 || zip.readUInt32LE(locator) !== zip64.locatorSignature)
    return zip.readUInt32LE(end + 16);
  return Number(zip.readBigUInt64LE(Number(zip.readBigUInt64LE(locator + 8)) + 48));
}

function parseRecord(header: Buffer, extra: Buffer): ZipRecord {
  // The ZIP64 field has only those values that overflow, in the order in which they are read below.
  let zip64Offset = -8;
  function readSize(position: number) {
    const value = header.readUInt32LE(position);
    const field = value === maxUint32 && findExtraField(extra, zip64.fieldId);
    return field ? Number(field.readBigUInt64LE((zip64Offset += 8))) : value;
  }
  return {
    rawName:
      findExtraField(extra, unicodePathFieldId)?.subarray(5) ??
      header.subarray(centralHeader.bytes),
    isEncrypted: !!(header.readUInt16LE(8) & 1),
    isLink: (header.readUInt16LE(40) & unixFileType.mask) === unixFileType.link,
    method: header.readUInt16LE(10),
    crc: header.readUInt32LE(16),
    size: readSize(24),
    compressedSize: readSize(20),
    headerOffset: readSize(42),
  };
}

function findExtraField(extra: Buffer, id: number) {
  for (let offset = 0; offset + 4 <= extra.length;) {
    const end = offset + 4 + extra.readUInt16LE(offset + 2);
    if (extra.readUInt16LE(offset) === id) return extra.subarray(offset + 4, end);
    offset = end;
  }
  return undefined;
}

/** Returns the stored bytes of `record`. Throws if its local header is missing. */
export function getCompressedBytes(zip: Buffer, { headerOffset, compressedSize }: ZipRecord) {
  const header = zip.subarray(headerOffset, headerOffset + localHeader.bytes);
  if (header.readUInt32LE(0) !== localHeader.signature) throw createDamagedRefusal();
  const start = headerOffset + header.length + header.readUInt16LE(26) + header.readUInt16LE(28);
  return zip.subarray(start, start + compressedSize);
}
