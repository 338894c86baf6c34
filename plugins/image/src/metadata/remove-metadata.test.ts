import { processFile } from '@satchel/plugin/testing';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import {
  createImageFile,
  createSolidImage,
  createImageSequence,
  createSvg,
} from '../../test/images.ts';
import { imagePlugin } from '../index.ts';

const location = 'SECRET-LOCATION';
const xmp = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" exif:GPSMapDatum="${location}"/></rdf:RDF></x:xmpmeta>`;
const addLocation = (image) =>
  image.withExifMerge({ IFD3: { GPSMapDatum: location } }).withXmp(xmp);

const getStoredBytes = async (type, bytes) =>
  (await processFile(imagePlugin(), createImageFile(type, bytes))).summary.replacement?.bytes ??
  bytes;

const decodePixels = (bytes) => sharp(bytes, { pages: -1 }).raw().toBuffer();

async function expectOnlyLocationRemoved(type, upload) {
  const before = await sharp(upload).metadata();
  expect(`${before.exif}${before.xmp}`).toContain(location);

  const stored = await getStoredBytes(type, upload);
  const after = await sharp(stored).metadata();
  expect(`${stored}${after.exif}${after.xmp}`).not.toContain(location);
  expect(after).toMatchObject({ format: before.format, autoOrient: before.autoOrient });
  expect(after.icc).toEqual(before.icc);
  expect((await decodePixels(stored)).equals(await decodePixels(upload))).toBe(true);
}

test.each(['jpeg', 'png', 'webp', 'avif', 'tiff'])(
  'a tall %s loses its location, and keeps its pixels, orientation and profile',
  async (type) => {
    const photo = createSolidImage(2400, 32).withMetadata({ orientation: 6 }).withIccProfile('p3');
    await expectOnlyLocationRemoved(type, await addLocation(photo).toFormat(type).toBuffer());
  },
);

test.each(['webp', 'tiff'])('a %s with several images loses its location', async (type) => {
  const images = addLocation(await createImageSequence(['red', 'blue']));
  await expectOnlyLocationRemoved(type, await images.toFormat(type).toBuffer());
});

test('a GIF animation loses its XMP extension', async () => {
  const gif = await (await createImageSequence(['red', 'blue'])).gif().toBuffer();
  // XMP's trailer directs a GIF sub-block parser to the terminator from any offset.
  const trailer = [1, ...Array.from({ length: 256 }, (_, index) => 255 - index), 0];
  const extension = Buffer.concat([
    Buffer.from(`!\xff\x0bXMP DataXMP${xmp}`, 'latin1'),
    Buffer.from(trailer),
  ]);
  const stored = await getStoredBytes(
    'gif',
    Buffer.concat([gif.subarray(0, -1), extension, gif.subarray(-1)]),
  );
  expect(stored.includes(location)).toBe(false);
  expect(await decodePixels(stored)).toEqual(await decodePixels(gif));
});

test('a TIFF loses the values of its GPS directory', async () => {
  const tiff = await createSolidImage(32, 2400).tiff({ compression: 'deflate' }).toBuffer();
  // sharp writes no GPS directory, so append one, and turn the last entry into the pointer to it.
  const directoryOffset = tiff.readUInt32LE(4);
  const entryOffset = directoryOffset + 2 + 12 * (tiff.readUInt16LE(directoryOffset) - 1);
  const createEntry = (tag, type, count, value) =>
    Buffer.from(Uint32Array.of(tag + type * 65_536, count, value).buffer);
  createEntry(34_853, 4, 1, tiff.length).copy(tiff, entryOffset);
  const gpsEntry = createEntry(18, 2, location.length, tiff.length + 18);
  const upload = Buffer.concat([
    tiff,
    Buffer.of(1, 0),
    gpsEntry,
    Buffer.alloc(4),
    Buffer.from(location),
  ]);

  const stored = await getStoredBytes('tiff', upload);
  expect(stored.includes(location)).toBe(false);
  expect(await decodePixels(stored)).toEqual(await decodePixels(tiff));
});

test('a tall JPEG loses the video after its end', async () => {
  const photo = await createSolidImage(32, 2400).jpeg().toBuffer();
  expect(await getStoredBytes('jpeg', Buffer.concat([photo, Buffer.from(location)]))).toEqual(
    photo,
  );
});

test.each(['utf8', 'utf16le'])('a photo in an SVG in %s loses its location', async (encoding) => {
  const embedPhoto = (photo) => {
    const source = createSvg(`<image href="data:image/jpeg;base64,${photo.toString('base64')}"/>`);
    return Buffer.from(`\ufeff${source}`, encoding);
  };
  const upload = embedPhoto(await addLocation(createSolidImage(8, 8)).jpeg().toBuffer());
  expect(await getStoredBytes('svg+xml', upload)).toEqual(
    embedPhoto(await createSolidImage(8, 8).jpeg().toBuffer()),
  );
});
