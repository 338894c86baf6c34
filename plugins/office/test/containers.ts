import { CFB } from '@e965/xlsx';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { formats } from '../src/formats.ts';

export const getMediaType = (format) => formats.find(({ id }) => id === format).mediaType;

export const createFile = (format, bytes) => ({
  name: `a.${format}`,
  mediaType: getMediaType(format),
  bytes: Buffer.from(bytes),
});

export const createZip = (parts, level = 0) =>
  zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, part]) => [path, Buffer.from(part)])),
    { level },
  );

export function createCompoundFile(streams) {
  const container = CFB.utils.cfb_new();
  for (const [path, bytes] of Object.entries(streams))
    CFB.utils.cfb_add(container, path, Buffer.from(bytes));
  return CFB.write(container, { type: 'buffer' });
}

export const png = await sharp({
  create: { width: 120, height: 80, channels: 3, background: 'red' },
})
  .png()
  .toBuffer();

export const encodeUint16 = (...values) => Buffer.from(new Uint16Array(values).buffer);
export const encodeUint32 = (...values) => Buffer.from(new Uint32Array(values).buffer);
export const encodeUtf16 = (text) => Buffer.from(text, 'utf16le');
