import type { Picture, ReadingLimits, Section } from '@satchel/plugin';
import sharp from 'sharp';
import { fromPixels, shrinkToFit, toPixels, type StillImage, type Pixels } from './still-image.ts';
import { flattenTransparency } from './flatten.ts';

/** Scales `still` down to `maxSide`, then reduces its quality and size until it fits `maxBytes`. */
export async function fitImage(
  still: StillImage,
  limits: ReadingLimits,
): Promise<{ picture: Picture } & Pick<Section, 'note'>> {
  const unchanged = await reuseEncoding(still, limits);
  if (unchanged) return { picture: unchanged };

  const { maxSide, maxBytes } = limits;
  const { pixels, note } = await flattenTransparency(
    await toPixels(shrinkToFit(await still.open(), maxSide)),
  );
  for (let current = pixels; ;) {
    const picture = await encodePixels(current, still.isLossy, maxBytes);
    const side = Math.max(picture.width, picture.height);
    if (picture.bytes.length <= maxBytes || side === 1) return { picture, note };
    const scale = 0.9 * Math.sqrt(maxBytes / picture.bytes.length);
    current = await toPixels(
      shrinkToFit(fromPixels(pixels), Math.max(1, Math.floor(side * scale))),
    );
  }
}

/**
 * Reuses the original encoding to avoid generation loss, but validates it, since providers reject
 * corrupt images.
 */
async function reuseEncoding(
  { stripped: bytes, width, height, isLossy }: StillImage,
  { maxSide, maxBytes }: ReadingLimits,
): Promise<Picture | undefined> {
  if (!bytes || bytes.length > maxBytes || Math.max(width, height) > maxSide) return undefined;
  try {
    // Decoding to a thumbnail validates every byte, at a fraction of the cost of a full decode.
    await toPixels(shrinkToFit(sharp(bytes, { failOn: 'warning' }), 100));
    return { mediaType: isLossy ? 'image/jpeg' : 'image/png', bytes, width, height };
  } catch {
    return undefined;
  }
}

/**
 * Returns the highest-quality encoding of `pixels` within `maxBytes`, or else the smallest of
 * acceptable quality.
 */
async function encodePixels(pixels: Pixels, isLossy: boolean, maxBytes: number): Promise<Picture> {
  const { width, height } = pixels.info;
  const encodeJpeg = (quality: number, chromaSubsampling = '4:2:0') =>
    fromPixels(pixels).jpeg({ quality, chromaSubsampling, optimiseCoding: false }).toBuffer();

  if (!isLossy) {
    const bytes = await fromPixels(pixels).png().toBuffer();
    if (bytes.length <= maxBytes) return { mediaType: 'image/png', bytes, width, height };
  }
  // 4:4:4 chroma sampling keeps the colored text of a screenshot legible.
  const best = await (isLossy ? encodeJpeg(82) : encodeJpeg(90, '4:4:4'));
  const bytes = best.length <= maxBytes ? best : await encodeJpeg(65);
  return { mediaType: 'image/jpeg', bytes, width, height };
}
