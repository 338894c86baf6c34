import type { Sample } from '@satchel/plugin';

const endRecord = { signature: 'PK\x05\x06', bytes: 22, maxCommentBytes: 65_535 };
const entryHeaderBytes = 46;
const maxDirectoryBytes = 1 << 20;

/** Returns the paths in a ZIP archive's central directory, or an empty array for any other file. */
export async function readZipPaths(sample: Sample): Promise<string[]> {
  if (Buffer.from(sample.head.subarray(0, 2)).toString() !== 'PK') return [];

  const tailBytes = Math.min(sample.size, endRecord.bytes + endRecord.maxCommentBytes);
  const tail = Buffer.from(await sample.read(sample.size - tailBytes, tailBytes));
  const end = tail.lastIndexOf(endRecord.signature, -endRecord.bytes);
  if (end < 0) return [];

  // If the record lacks the directory's size, as in ZIP64, `tail` is searched for the directory.
  const [length, start] = [tail.readUInt32LE(end + 12), tail.readUInt32LE(end + 16)];
  const directory =
    start + length <= sample.size
      ? Buffer.from(await sample.read(start, Math.min(length, maxDirectoryBytes)))
      : tail;

  const paths = [];
  let offset = directory.indexOf('PK\x01\x02');
  while (offset >= 0 && offset + entryHeaderBytes < directory.length) {
    const pathEnd = offset + entryHeaderBytes + directory.readUInt16LE(offset + 28);
    paths.push(directory.toString('latin1', offset + entryHeaderBytes, pathEnd));
    offset = directory.indexOf('PK\x01\x02', pathEnd);
  }
  return paths;
}
