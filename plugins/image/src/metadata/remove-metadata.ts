import type { InputFile } from '@satchel/plugin';
import { removeJpegMetadata } from '../formats/jpeg.ts';
import { removePngMetadata } from '../formats/png.ts';
import { readHeader } from '../formats/raster.ts';
import { createOrientationExif, eraseTiffMetadata } from './tiff.ts';

const exifPrefix = 'Exif\0\0';
const xmpPacket = /<(x:x[am]pmeta|rdf:RDF)[\s>][^]*?<\/\1>/g;
const embeddedImage =
  /(data:image\/(?:jpe?g|png|webp|tiff|avif|hei[cf]|gif);base64,)([\w+/=\s&#;]+)/g;

/**
 * Removes EXIF, XMP and IPTC data, any of which can contain a location, from an upload that is
 * stored without re-encoding. The pixels, frames, orientation and color profile are unchanged.
 */
export async function removeMetadata({ mediaType, bytes }: InputFile): Promise<Buffer> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (mediaType === 'image/bmp') return file;
  return mediaType === 'image/svg+xml' ? removeFromEmbeddedImages(file) : removeFromRaster(file);
}

async function removeFromRaster(file: Buffer): Promise<Buffer> {
  const { format, pages: pageCount = 1, orientation = 1 } = await readHeader(file);
  const exif = orientation === 1 ? undefined : createOrientationExif(orientation);
  switch (format) {
    case 'jpeg':
      return removeJpegMetadata(file, exif);
    case 'png':
      return removePngMetadata(file, exif);
    case 'tiff':
      return eraseTiffMetadata(file, pageCount);
    default:
      // Each image of a HEIF file has separate metadata, whereas the frames of an animation share
      // it.
      return overwriteMetadata(file, format === 'heif' ? pageCount : 1);
  }
}

/** WebP, GIF and HEIF have no checksums, so overwriting the blocks keeps the container valid. */
async function overwriteMetadata(source: Buffer, pageCount: number) {
  const file = Buffer.from(source);
  for (let page = 0; page < pageCount; page++) {
    const { exif, orientation = 1 } = await readHeader(source, page);
    if (!exif) continue;
    const block = exif.subarray(exif.indexOf(exifPrefix) === 0 ? exifPrefix.length : 0);
    const replacement = Buffer.concat([createOrientationExif(orientation)], block.length);
    for (
      let offset = source.indexOf(block);
      offset >= 0;
      offset = source.indexOf(block, offset + 1)
    )
      replacement.copy(file, offset);
  }
  for (const { 0: packet, index } of file.toString('latin1').matchAll(xmpPacket))
    file.fill(' ', index, index + packet.length);
  return file;
}

async function removeFromEmbeddedImages(source: Buffer) {
  // These decodings round-trip any bytes, so the rest of the file is unchanged.
  const isBigEndian = source[0] === 0xfe && source.length % 2 === 0;
  const file = isBigEndian ? Buffer.from(source).swap16() : source;
  const encoding = file[0] === 0xff ? 'utf16le' : 'latin1';
  const text = file.toString(encoding);

  const replacements = new Map<string, string>();
  for (const [url, prefix, base64 = ''] of text.matchAll(embeddedImage)) {
    const image = Buffer.from(base64.replace(/&#\w+;/g, ''), 'base64');
    // An `image` that cannot be parsed is not rendered either, so it is left unchanged.
    const cleaned = await removeFromRaster(image).catch(() => image);
    if (!cleaned.equals(image)) replacements.set(url, `${prefix}${cleaned.toString('base64')}`);
  }
  if (!replacements.size) return source;
  const result = Buffer.from(
    text.replace(embeddedImage, (url) => replacements.get(url) ?? url),
    encoding,
  );
  return isBigEndian ? result.swap16() : result;
}
