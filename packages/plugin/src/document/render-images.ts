import sharp, { type Sharp } from 'sharp';
import type { Picture, ReadingLimits } from '../reading.ts';

const gapPixels = 16;

/** Renders `sources` as one image for a model. Multiple sources form a row-major grid. */
export async function renderImages(sources: Uint8Array[], limits: ReadingLimits): Promise<Picture> {
  for (let maxSide = limits.maxSide; ; maxSide = Math.ceil(maxSide * 0.7)) {
    const image = await encodeImage(await composeGrid(sources, maxSide, limits), limits.maxBytes);
    if (image.bytes.length <= limits.maxBytes || maxSide <= gapPixels) return image;
  }
}

async function composeGrid(sources: Uint8Array[], maxSide: number, { maxPixels }: ReadingLimits) {
  const columnCount = Math.ceil(Math.sqrt(sources.length));
  const gap = Math.min(gapPixels, Math.floor(maxSide / columnCount / 8));
  const cellSide = Math.max(1, Math.floor((maxSide - gap * (columnCount - 1)) / columnCount));
  const tiles = await Array.fromAsync(sources, (bytes) =>
    sharp(bytes, { limitInputPixels: maxPixels, autoOrient: true, failOn: 'none' })
      .resize(cellSide, cellSide, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .toColourspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true }),
  );
  const [first] = tiles;
  if (first && tiles.length === 1) return sharp(first.data, { raw: first.info });

  const columnPitch = Math.max(...tiles.map(({ info }) => info.width)) + gap;
  const rowPitch = Math.max(...tiles.map(({ info }) => info.height)) + gap;
  const width = columnCount * columnPitch - gap;
  const height = Math.ceil(tiles.length / columnCount) * rowPitch - gap;
  return sharp({ create: { width, height, channels: 3, background: 'silver' } }).composite(
    tiles.map(({ data, info }, index) => ({
      input: data,
      raw: info,
      left: (index % columnCount) * columnPitch,
      top: Math.floor(index / columnCount) * rowPitch,
    })),
  );
}

/**
 * Encodes `image` within `maxBytes`: as PNG if it compresses well, like a screenshot or diagram,
 * and otherwise as JPEG.
 */
async function encodeImage(image: Sharp, maxBytes: number): Promise<Picture> {
  const { data: jpeg, info } = await image
    .clone()
    .jpeg({ quality: 85, chromaSubsampling: '4:4:4' })
    .toBuffer({ resolveWithObject: true });
  const png = await image.png().toBuffer();
  const { width, height } = info;
  return png.length <= Math.min(maxBytes, jpeg.length * 2)
    ? { mediaType: 'image/png', bytes: png, width, height }
    : { mediaType: 'image/jpeg', bytes: jpeg, width, height };
}
