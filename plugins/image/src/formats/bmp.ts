import { fromPixels, toPixels, type ImageFile } from '../still-image.ts';

export function openBmp(bytes: Uint8Array): ImageFile {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // A negative height means that the rows are stored top-down.
  const size = { width: file.readInt32LE(18), height: Math.abs(file.readInt32LE(22)) };

  async function createPipeline() {
    const { decode } = await import('bmp-ts');
    const { data, bitPP } = decode(file, { toRGBA: true, maxResolutionInMP: Infinity });
    const pipeline = fromPixels({ data, info: { ...size, channels: 4 } });
    // Most encoders that write a fourth byte set it to zero for an opaque image.
    const hasAlpha = bitPP >= 16 && data.some((value, offset) => offset % 4 === 3 && value > 0);
    // sharp would remove the channel only after it has premultiplied the colors by it.
    return hasAlpha ? pipeline : fromPixels(await toPixels(pipeline.removeAlpha()));
  }
  return { pages: [{ ...size, isLossy: false, open: createPipeline }] };
}
