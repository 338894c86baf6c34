import type { Region, Sharp } from 'sharp';

/** A grayscale image with one byte for each pixel, where 0 is black. */
export interface Bitmap {
  data: Uint8Array;
  width: number;
  height: number;
}

export async function toBitmap(pipeline: Sharp): Promise<Bitmap> {
  const { data, info } = await pipeline.grayscale().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** sharp is imported lazily, since a PDF with a text layer never needs it. */
async function toPipeline({ data, width, height }: Bitmap) {
  const { default: sharp } = await import('sharp');
  return sharp(data, { raw: { width, height, channels: 1 } });
}

export const rotateBitmap = async (bitmap: Bitmap, degrees: number) =>
  degrees ? toBitmap((await toPipeline(bitmap)).rotate(degrees)) : bitmap;

export const cropBitmap = async (bitmap: Bitmap, region: Region) =>
  toBitmap((await toPipeline(bitmap)).extract(region));

/**
 * Samples about 10,000 values of `data`, sorted ascending. The stride is odd so that the samples
 * are not all in one column.
 */
function sampleValues({ data }: Bitmap) {
  const step = Math.floor(data.length / 10_000) | 1;
  const length = Math.ceil(data.length / step);
  const values = Uint8Array.from({ length }, (_, index) => data[index * step] ?? 0).sort();
  return { values, median: values[length >> 1] ?? 0 };
}

/** Inverts light text on a dark background, which Tesseract segments poorly. */
export function normalizePolarity(bitmap: Bitmap): Bitmap {
  const { values, median } = sampleValues(bitmap);
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  // `median` is the background value, and light text raises `mean` above it.
  const isLightOnDark = median < 100 && mean > median;
  return isLightOnDark ? { ...bitmap, data: bitmap.data.map((value) => 255 - value) } : bitmap;
}

/** Whether most pixels of `bitmap` have a similar value, which distinguishes paper from a photo. */
export function hasPlainBackground(bitmap: Bitmap) {
  const { values, median } = sampleValues(bitmap);
  return values.filter((value) => Math.abs(value - median) <= 20).length > values.length / 2;
}
