import type { DownscaleRequest } from './downscale-photo.ts';

/** The server splits taller images into tiles, which need the full resolution. */
const maxAspectRatio = 3;

async function downscaleImage({ photo, maxSide }: DownscaleRequest) {
  // Decoding applies the EXIF orientation.
  const bitmap = await createImageBitmap(photo);
  const { width, height } = bitmap;
  const scale = maxSide / Math.max(width, height);
  if (scale >= 1 || height >= width * maxAspectRatio) return undefined;

  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) return undefined;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.88 });
}

// If the browser cannot decode the image, the original is uploaded.
addEventListener('message', ({ data }: MessageEvent<DownscaleRequest>) => {
  downscaleImage(data).then(postMessage, () => postMessage(undefined));
});
