/** A BIFF record, with the data of the `Continue` records that follow it. */
export interface BiffRecord {
  type: number;
  data: Buffer;
  continuations: Buffer[];
  offset: number;
}

// Record types and offsets are from [MS-XLS].
export const recordType = {
  font: 0x31,
  style: 0xe0,
  strings: 0xfc,
  stringCell: 0xfd,
  sheet: 0x85,
  begin: 0x809,
  drawingGroup: 0xeb,
  drawing: 0xec,
  object: 0x5d,
  textBox: 0x1b6,
  comment: 0x1c,
  header: 0x14,
  footer: 0x15,
};
const continueType = 0x3c;

export function readBiffRecords(stream: Buffer) {
  const records: BiffRecord[] = [];
  for (let offset = 0; offset + 4 <= stream.length; offset += 4 + stream.readUInt16LE(offset + 2)) {
    const type = stream.readUInt16LE(offset);
    const data = stream.subarray(offset + 4, offset + 4 + stream.readUInt16LE(offset + 2));
    if (type === continueType) records.at(-1)?.continuations.push(data);
    else records.push({ type, data, continuations: [], offset });
  }
  return records;
}

/**
 * Creates a reader across the `Continue` records in `chunks`. Text that spans records repeats its
 * character width flag in each.
 */
export function createRecordReader(chunks: Buffer[]) {
  const joined = Buffer.concat(chunks);
  const boundaries: number[] = [];
  for (const { length } of chunks) boundaries.push((boundaries.at(-1) ?? 0) + length);
  let [offset, chunkIndex] = [0, 0];

  const readUInt = (byteCount: number) =>
    joined.readUIntLE((offset += byteCount) - byteCount, byteCount);
  return {
    readUInt,
    skip: (byteCount: number) => void (offset += byteCount),
    getChunkIndex: () => chunkIndex,
    hasMore: () => offset < joined.length,
    readChars(charCount: number, flags: number) {
      let text = '';
      for (let isWide = flags & 1; ; isWide = readUInt(1) & 1) {
        while ((boundaries[chunkIndex] ?? Infinity) < offset) chunkIndex++;
        const end = Math.min(
          boundaries[chunkIndex] ?? offset,
          offset + ((charCount - text.length) << isWide),
        );
        text += joined.toString(isWide ? 'utf16le' : 'latin1', offset, end);
        offset = end;
        if (text.length >= charCount) return text;
      }
    },
  };
}
