import { crc32, deflateSync } from 'node:zlib';

const signatureLength = 8;
const imageChunks = new Set(['IHDR', 'PLTE', 'pHYs', 'IDAT', 'IEND']);
/** The chunk types that control transparency, color and animation. */
const displayChunks = new Set(
  'tRNS bKGD sBIT gAMA cHRM sRGB iCCP cICP mDCV cLLI acTL fcTL fdAT'.split(' '),
);

/** Yields the chunks of `file`. Each consists of a length, a type, data and a checksum. */
function* listChunks(file: Buffer) {
  for (let offset = signatureLength; offset + 12 <= file.length;) {
    const type = file.toString('latin1', offset + 4, offset + 8);
    const end = offset + 12 + file.readUInt32BE(offset);
    yield { type, bytes: file.subarray(offset, end) };
    if (type === 'IEND') return;
    offset = end;
  }
}

export const countPngFrames = (file: Buffer) =>
  listChunks(file)
    .find(({ type }) => type === 'acTL')
    ?.bytes.readUInt32BE(8) ?? 1;

const joinChunks = (file: Buffer, chunks: { bytes: Buffer }[]) =>
  Buffer.concat([file.subarray(0, signatureLength), ...chunks.map(({ bytes }) => bytes)]);

/** Returns the first frame of `file` without metadata, or undefined if it is truncated. */
export function stripPng(file: Buffer): Buffer | undefined {
  const chunks = [...listChunks(file)].filter(({ type }) => imageChunks.has(type));
  return chunks.at(-1)?.type === 'IEND' ? joinChunks(file, chunks) : undefined;
}

/** Returns `file` with only the chunks that affect rendering, plus `exif` if it is defined. */
export function removePngMetadata(file: Buffer, exif: Buffer | undefined): Buffer {
  const chunks = [...listChunks(file)].filter(
    ({ type }) => imageChunks.has(type) || displayChunks.has(type),
  );
  const result = joinChunks(file, chunks);
  return exif ? insertChunk(result, 'eXIf', exif) : result;
}

/** Declares the color profile of a PNG's pixels, without converting them. */
export const insertColorProfile = (file: Buffer, icc: Buffer) =>
  insertChunk(file, 'iCCP', Buffer.concat([Buffer.from('icc\0\0'), deflateSync(icc)]));

function insertChunk(file: Buffer, type: string, data: Buffer) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(data.length);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  const headerEnd = signatureLength + 25;
  return Buffer.concat([file.subarray(0, headerEnd), chunk, file.subarray(headerEnd)]);
}
