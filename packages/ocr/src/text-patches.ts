import { splitIntoRuns } from '@satchel/layout';
import type { Region } from 'sharp';
import type { Bitmap } from './bitmap.ts';

/** All lengths are in pixels, at about 300 dpi. */
const patchSide = 700;
const samplingStep = 4;
const lineThickness = { min: 12, max: 140 };
const minEdgeContrast = 40;

export interface TextPatch {
  region: Region;
  /** Whether the text lines appear to be vertical. */
  isSideways: boolean;
}

/** Finds up to `count` non-overlapping regions of `bitmap`, in descending order of text score. */
export function findTextPatches(bitmap: Bitmap, count: number): TextPatch[] {
  const [width, height] = [Math.min(patchSide, bitmap.width), Math.min(patchSide, bitmap.height)];
  const candidates = listOffsets(bitmap.height - height)
    .flatMap((top) =>
      listOffsets(bitmap.width - width).map((left) => ({ left, top, width, height })),
    )
    .map((region) => ({ region, ...scorePatch(bitmap, region) }))
    .sort((a, b) => b.score - a.score);

  const patches: TextPatch[] = [];
  for (const { region, isSideways, score } of candidates) {
    if (patches.length === count || (patches.length && !score)) break;
    const overlapsPatch = ({ region: { left, top } }: TextPatch) =>
      Math.abs(left - region.left) < width && Math.abs(top - region.top) < height;
    if (!patches.some(overlapsPatch)) patches.push({ region, isSideways });
  }
  return patches;
}

/** Returns evenly spaced offsets from 0 to `maxOffset`, at most `patchSide / 2` apart. */
function listOffsets(maxOffset: number) {
  const stepCount = Math.ceil((2 * maxOffset) / patchSide);
  return Array.from({ length: stepCount + 1 }, (_, step) =>
    Math.floor((step * maxOffset) / (stepCount || 1)),
  );
}

/**
 * Counts the edges of `region` in bands of text-line thickness, along the higher-scoring axis. A
 * dithered photo has more edges than text, but they form one wide band.
 */
function scorePatch({ data, width }: Bitmap, region: Region) {
  const createProfile = (length: number) =>
    new Uint16Array(Math.floor((length - 1) / samplingStep));
  const [rowEdges, columnEdges] = [createProfile(region.height), createProfile(region.width)];
  for (let row = 0; row < rowEdges.length; row++) {
    for (let column = 0; column < columnEdges.length; column++) {
      const index = (region.top + row * samplingStep) * width + region.left + column * samplingStep;
      const diagonalNeighbor = data[index + samplingStep * (width + 1)] ?? 0;
      if (Math.abs((data[index] ?? 0) - diagonalNeighbor) <= minEdgeContrast) continue;
      rowEdges[row] = (rowEdges[row] ?? 0) + 1;
      columnEdges[column] = (columnEdges[column] ?? 0) + 1;
    }
  }
  const [horizontal, vertical] = [countEdgesInLines(rowEdges), countEdgesInLines(columnEdges)];
  return { score: Math.max(horizontal, vertical), isSideways: vertical > horizontal };
}

function countEdgesInLines(profile: Uint16Array) {
  const threshold = 0.2 * Math.max(...profile);
  return splitIntoRuns(profile, (count, previous) => count > threshold === previous > threshold)
    .filter((band) => {
      const thickness = band.length * samplingStep;
      return (
        band[0] > threshold && thickness >= lineThickness.min && thickness <= lineThickness.max
      );
    })
    .flat()
    .reduce((sum, count) => sum + count, 0);
}
