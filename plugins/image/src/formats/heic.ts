import type { ReadingLimits } from '@satchel/plugin';
import sharp from 'sharp';
import { fromPixels, shrinkToFit, type StillImage, type ImageFile } from '../still-image.ts';
import { isTall } from '../tiles.ts';
import { insertColorProfile } from './png.ts';
import { openRaster, readHeader } from './raster.ts';

/**
 * Opens a HEIC file. sharp parses the container, but has no HEVC decoder. Both sharp and the
 * decoder apply the orientation.
 */
export async function openHeic(bytes: Uint8Array, { maxSide }: ReadingLimits): Promise<ImageFile> {
  const { pages: count = 1, compression } = await readHeader(bytes);
  if (compression === 'av1') return openRaster(bytes);

  const pages: StillImage[] = [];
  for (let page = 0; page < count; page++) {
    const { width, height, icc, hasAlpha } = await readHeader(bytes, page);
    const createPipeline = async () => {
      const decoded = await decodeHeic(bytes, page);
      const pipeline = hasAlpha ? decoded : decoded.removeAlpha();
      if (!icc) return pipeline;
      // sharp accepts a source profile only from an encoded file, so the pixels are encoded as an
      // intermediate PNG.
      const small = isTall({ width, height }) ? pipeline : shrinkToFit(pipeline, maxSide);
      return sharp(insertColorProfile(await small.png({ compressionLevel: 0 }).toBuffer(), icc));
    };
    pages.push({ width, height, isLossy: true, open: createPipeline });
  }
  const isSequence = /^(msf1|hevc|hevx)$/.test(String.fromCharCode(...bytes.subarray(8, 12)));
  return { pages, frames: isSequence ? null : 1 };
}

async function decodeHeic(buffer: Uint8Array, page: number) {
  const { default: heic } = await import('heic-decode');
  const images = await heic.all({ buffer });
  try {
    const image = images[page];
    if (!image) throw new RangeError(`The file has no image ${page}.`);
    const { data, width, height } = await image.decode();
    return fromPixels({ data: new Uint8Array(data.buffer), info: { width, height, channels: 4 } });
  } finally {
    images.dispose();
  }
}
