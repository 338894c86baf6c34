import type { Sharp } from 'sharp';
import type { Bitmap } from './bitmap.ts';

/**
 * - `blank`: paper with at most a few specks.
 * - `paper`: mostly light or gray, as a scanned or photographed page is.
 * - `artwork`: dark or colorful, with marks that may be text.
 * - `photo`: dark or colorful, and either smooth or textured.
 */
export type ImageKind = 'blank' | 'paper' | 'artwork' | 'photo';

/** The side length of a tile in pixels, which covers a few letters. */
const tileSide = 24;
const minTileContrast = 50;

/** Classifies a page from an RGB preview of about 72 dpi, at a small fraction of the cost of OCR. */
export async function classifyImage(preview: Sharp): Promise<ImageKind> {
  const { data, info } = await preview.raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const gray = new Uint8Array(width * height);
  let [paperCount, edgeCount] = [0, 0];
  for (let index = 0; index < gray.length; index++) {
    const offset = index * channels;
    const [red = 0, green = 0, blue = 0] = [data[offset], data[offset + 1], data[offset + 2]];
    const brightness = (gray[index] = (red + 2 * green + blue) >> 2);
    const saturation = Math.max(red, green, blue) - Math.min(red, green, blue);
    if (brightness > 160 || (brightness > 90 && saturation < 40)) paperCount++;
    if (index % width && Math.abs(brightness - (gray[index - 1] ?? 0)) > 24) edgeCount++;
  }

  if (paperCount > 0.6 * gray.length) return edgeCount > gray.length / 10_000 ? 'paper' : 'blank';
  return mayContainText({ data: gray, width, height }) ? 'artwork' : 'photo';
}

/**
 * Whether the high-contrast tiles of `bitmap` also have a uniform background, which photo texture
 * lacks.
 */
function mayContainText(bitmap: Bitmap) {
  let [tileCount, contrastCount, markCount] = [0, 0, 0];
  for (const values of listTiles(bitmap)) {
    tileCount++;
    const getQuantile = (fraction: number) => values[Math.floor(fraction * values.length)] ?? 0;
    const [darkest, lightest] = [getQuantile(0.01), getQuantile(0.99)];
    if (lightest - darkest < minTileContrast) continue;
    contrastCount++;
    const backgroundRange = Math.min(getQuantile(0.4) - darkest, lightest - getQuantile(0.6));
    if (backgroundRange <= 0.12 * (lightest - darkest)) markCount++;
  }
  return markCount > Math.min(0.15 * contrastCount, 0.05 * tileCount);
}

/**
 * Yields the sorted pixel values of each tile. Tiles at the right and bottom edges may be smaller.
 */
function* listTiles({ data, width, height }: Bitmap) {
  for (let top = 0; top < height; top += tileSide) {
    for (let left = 0; left < width; left += tileSide) {
      const right = Math.min(left + tileSide, width);
      const rows = Array.from({ length: Math.min(tileSide, height - top) }, (_, row) =>
        data.subarray((top + row) * width + left, (top + row) * width + right),
      );
      yield Buffer.concat(rows).sort();
    }
  }
}
