import sharp, { type Metadata } from 'sharp';
import { readPixelAspectRatios } from '../metadata/tiff.ts';
import { fromPixels, toPixels, type ImageFile, type StillImage } from '../still-image.ts';
import { isSrgb } from './color-profile.ts';
import { stripJpeg } from './jpeg.ts';
import { countPngFrames, stripPng } from './png.ts';

/** Valid camera files often cause warnings. `checkPixelCount` enforces the pixel limit. */
const inputOptions = { failOn: 'error', limitInputPixels: false, autoOrient: true } as const;

const strippers: Partial<Record<string, typeof stripJpeg>> = { jpeg: stripJpeg, png: stripPng };

export const readHeader = (bytes: Uint8Array, page?: number) =>
  sharp(bytes, { ...inputOptions, page }).metadata();

/** Opens a format that sharp decodes: JPEG, PNG, WebP, GIF, AVIF or TIFF. */
export async function openRaster(bytes: Uint8Array): Promise<ImageFile> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const header = await readHeader(file);
  const { format, pages: count = 1 } = header;

  if (format === 'tiff') {
    const pages = [];
    for (const [page, aspectRatio] of readPixelAspectRatios(file, count).entries()) {
      const pageHeader = await readHeader(file, page);
      // Orientations 5 to 8 swap the axes.
      const isTransposed = (pageHeader.orientation ?? 1) >= 5;
      const still = createStillImage(file, pageHeader, page);
      pages.push(correctPixelAspectRatio(still, isTransposed ? 1 / aspectRatio : aspectRatio));
    }
    return { pages };
  }

  const stripped = needsNoConversion(header) ? strippers[format]?.(file) : undefined;
  const isSequence = format === 'heif' && file.toString('latin1', 8, 12) === 'avis';
  return {
    pages: [{ ...createStillImage(file, header), stripped }],
    frames: isSequence ? null : format === 'png' ? countPngFrames(file) : count,
  };
}

function createStillImage(file: Buffer, header: Metadata, page?: number): StillImage {
  const { format, icc, space } = header;
  // sharp converts colours before it resizes, which dominates the time for a phone photo. A profile
  // that is ignored on input is still applied on output, to far fewer pixels.
  const ignoreIcc = icc !== undefined && space === 'srgb';
  return {
    ...header.autoOrient,
    isLossy:
      format === 'jpeg' || format === 'heif' || (format === 'webp' && !file.includes('VP8L')),
    open() {
      const pipeline = sharp(file, { ...inputOptions, page, ignoreIcc });
      return ignoreIcc && !isSrgb(icc)
        ? pipeline.withIccProfile('srgb', { attach: false })
        : pipeline;
    },
  };
}

/** Stretches the axis with the lower resolution. `aspectRatio` is a pixel's height over its width. */
function correctPixelAspectRatio(still: StillImage, aspectRatio: number): StillImage {
  if (Math.abs(aspectRatio - 1) < 0.01) return still;
  const width = Math.round(still.width * Math.max(1, 1 / aspectRatio));
  const height = Math.round(still.height * Math.max(1, aspectRatio));
  // A sharp pipeline can resize only once, so this creates a new one for the caller's resize.
  const createPipeline = async () =>
    fromPixels(await toPixels((await still.open()).resize(width, height, { fit: 'fill' })));
  return { ...still, width, height, open: createPipeline };
}

const needsNoConversion = ({ space, hasAlpha, orientation = 1, icc }: Metadata) =>
  (space === 'srgb' || space === 'b-w') && !hasAlpha && orientation === 1 && (!icc || isSrgb(icc));
