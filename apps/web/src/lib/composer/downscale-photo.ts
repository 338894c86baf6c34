import type { AttachmentSettings } from '@satchel/client/composer';

export interface DownscaleRequest {
  photo: Blob;
  maxSide: number;
}

/** For a file smaller than this byte count, downscaling is slower than uploading. */
const minDownscaleBytes = 1e6;
const jpegSignature = [0xff, 0xd8, 0xff];

/**
 * Downscales a large photo to the server's maximum size before upload. Only JPEG is handled, and
 * the result is JPEG, so the server's check of accepted media types is unaffected.
 */
export async function downscalePhoto(file: File, { limits, types }: AttachmentSettings) {
  const jpeg = types.find(({ mediaType }) => mediaType === 'image/jpeg');
  if (file.size < minDownscaleBytes || !jpeg?.accepted || jpeg.keepsOriginal) return file;
  const head = new Uint8Array(await file.slice(0, jpegSignature.length).arrayBuffer());
  if (jpegSignature.some((byte, index) => head[index] !== byte)) return file;

  const worker = new Worker(new URL('./downscale-photo.worker.ts', import.meta.url), {
    type: 'module',
  });
  const downscaled = await new Promise<Blob | undefined>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Blob | undefined>) => resolve(data);
    worker.onerror = () => resolve(undefined);
    worker.postMessage({ photo: file, maxSide: limits.maxImageSide } satisfies DownscaleRequest);
  });
  worker.terminate();
  return downscaled && downscaled.size < file.size ? new File([downscaled], file.name) : file;
}
