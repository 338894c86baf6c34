/** A record of OfficeArt or of PowerPoint, which share one header format. */
export interface ArtRecord {
  type: number;
  instance: number;
  data: Buffer;
  isContainer: boolean;
}

export const headerBytes = 8;
const containerVersion = 0xf;

/**
 * Reads the record at `offset`, truncated to `buffer`. Returns undefined if `offset` is out of
 * range.
 */
export function readRecord(buffer: Buffer, offset: number | undefined): ArtRecord | undefined {
  if (offset === undefined || offset + headerBytes > buffer.length) return undefined;
  const options = buffer.readUInt16LE(offset);
  const start = offset + headerBytes;
  return {
    type: buffer.readUInt16LE(offset + 2),
    instance: options >> 4,
    data: buffer.subarray(start, start + buffer.readUInt32LE(offset + 4)),
    isContainer: (options & 0xf) === containerVersion,
  };
}

export function readRecords(buffer: Buffer = Buffer.alloc(0)) {
  const records: ArtRecord[] = [];
  for (
    let offset = 0, record;
    (record = readRecord(buffer, offset));
    offset += headerBytes + record.data.length
  ) {
    records.push(record);
  }
  return records;
}

/** Finds the outermost `records` of `type`, at any depth. */
export const findRecords = (records: ArtRecord[], type: number): ArtRecord[] =>
  records.flatMap((record) => {
    if (record.type === type) return record;
    return record.isContainer ? findRecords(readRecords(record.data), type) : [];
  });

export const findRecord = (records: ArtRecord[], type: number) => findRecords(records, type).at(0);
