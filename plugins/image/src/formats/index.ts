import type { InputFile, ReadingLimits } from '@satchel/plugin';
import { checkPixelCount, type ImageFile } from '../still-image.ts';
import { openBmp } from './bmp.ts';
import { openHeic } from './heic.ts';
import { openRaster } from './raster.ts';
import { openSvg } from './svg.ts';

type Opener = (bytes: Uint8Array, limits: ReadingLimits) => ImageFile | Promise<ImageFile>;

const openers: Record<string, Opener> = {
  'image/bmp': openBmp,
  'image/heic': openHeic,
  'image/svg+xml': openSvg,
};

export async function openImage(file: InputFile, limits: ReadingLimits): Promise<ImageFile> {
  const image = await (openers[file.mediaType] ?? openRaster)(file.bytes, limits);
  for (const page of image.pages) checkPixelCount(page, limits.maxPixels);
  return image;
}
