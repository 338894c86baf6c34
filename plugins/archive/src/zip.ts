import { exclusionListPath, exclusionReasons } from '@satchel/directories/exclusions';
import { Refusal, type Entry } from '@satchel/plugin';
import { constants, crc32, inflateRawSync, zstdDecompressSync, type ZlibOptions } from 'node:zlib';
import { createNameDecoder } from './name-encoding.ts';
import { createEmptyRefusal } from './refusals.ts';
import { getCompressedBytes, readZipDirectory, type ZipRecord } from './zip-directory.ts';

type Decompress = (
  bytes: Buffer,
  options: Pick<ZlibOptions, 'maxOutputLength' | 'chunkSize'>,
) => Buffer;

const decompressorsByMethod = new Map<number, Decompress>([
  [0, (bytes) => bytes],
  [8, inflateRawSync],
  [93, zstdDecompressSync],
]);

export async function* readZip(bytes: Uint8Array): AsyncGenerator<Entry> {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const records = readZipDirectory(zip);
  const decodeName = await createNameDecoder(records.map(({ rawName }) => rawName));
  let fileCount = 0;
  for (const record of records) {
    const path = decodeName(record.rawName);
    if (/[/\\]$/.test(path)) continue;
    fileCount++;
    const exclusions = path === exclusionListPath && readExclusionList(zip, record);
    yield* exclusions || [{ path, size: record.size, ...describeContent(zip, record) }];
  }
  if (!fileCount) throw createEmptyRefusal();
}

/** Lists what a client left out of a directory. Returns undefined if `record` is no such list. */
function readExclusionList(zip: Buffer, record: ZipRecord): Entry[] | undefined {
  // The list is stored uncompressed, so that nothing is inflated outside the host's budget.
  if (record.method) return undefined;
  const reasons = new Map<unknown, string>(Object.entries(exclusionReasons));
  try {
    const list = JSON.parse(getCompressedBytes(zip, record).toString()) as object;
    return Object.entries(list).map(([path, exclusion]) => ({
      path,
      skipReason: reasons.get(exclusion) ?? exclusionReasons.unreadable,
    }));
  } catch {
    return undefined;
  }
}

function describeContent(zip: Buffer, record: ZipRecord): Pick<Entry, 'bytes' | 'skipReason'> {
  if (record.isEncrypted) return { skipReason: 'It is encrypted with a password.' };
  if (record.isLink) return { skipReason: exclusionReasons.link };
  const decompress = decompressorsByMethod.get(record.method);
  if (!decompress)
    return { skipReason: `Its compression method (${record.method}) is not supported.` };
  return {
    bytes: (maxBytes) =>
      record.size > maxBytes ? undefined : inflateRecord(zip, record, decompress),
  };
}

/** Stops just past the declared size, so a header that understates it gains nothing. */
function inflateRecord(zip: Buffer, record: ZipRecord, decompress: Decompress) {
  const maxOutputLength = record.size + 1;
  const chunkSize = Math.max(constants.Z_MIN_CHUNK, maxOutputLength);
  try {
    const content = decompress(getCompressedBytes(zip, record), { maxOutputLength, chunkSize });
    if (content.length === record.size && crc32(content) === record.crc) return content;
  } catch {
    // A stream that cannot be inflated is reported as a wrong checksum is.
  }
  throw new Refusal('unreadable', 'It is damaged.');
}
