import { fromPixels, toPixels, type StillImage, type Pixels, type Size } from './still-image.ts';

/** A constant, independent of the limits, so that a view at any size computes the same tiles. */
const tileSide = 2000;
/**
 * The overlap is about three lines of text, so that each line is fully contained in at least one
 * tile.
 */
const overlap = 100;
const maxTileCount = 60;

export const isTall = ({ width, height }: Size) => height > tileSide && height >= 3 * width;

/** Splits `still` into equal, overlapping tiles from top to bottom, which share one decode. */
export function splitIntoTiles(still: StillImage): StillImage[] {
  const { width, isLossy } = still;
  const step = Math.max(tileSide, width) - overlap;
  const count = Math.min(maxTileCount, Math.ceil((still.height - overlap) / step));
  const height = Math.ceil((still.height - overlap) / count) + overlap;
  let decoded: Promise<Pixels> | undefined;

  return Array.from({ length: count }, (_, index) => ({
    width,
    height,
    isLossy,
    async open() {
      decoded ??= Promise.resolve(still.open()).then(toPixels);
      const top = Math.round((index * (still.height - height)) / (count - 1));
      return fromPixels(await decoded).extract({ left: 0, top, width, height });
    },
  }));
}
