import { fromPixels, toPixels, type Pixels } from './still-image.ts';

/**
 * Composites the image over an opaque background, since some providers render transparent pixels as
 * black.
 */
export async function flattenTransparency(
  pixels: Pixels,
): Promise<{ pixels: Pixels; note?: string }> {
  if (pixels.info.channels !== 4) return { pixels };
  const needsGray = isInvisibleOnWhite(pixels.data);
  return {
    pixels: await toPixels(fromPixels(pixels).flatten({ background: needsGray ? '#888' : '#fff' })),
    note: needsGray
      ? 'Transparent areas are shown in grey, so that white parts can be seen.'
      : undefined,
  };
}

/** Whether the image is mostly transparent and much of its outline is white, as in a white logo. */
function isInvisibleOnWhite(rgba: Uint8Array) {
  let opaqueCount = 0;
  let edgeCount = 0;
  let whiteEdgeCount = 0;
  let wasOpaque = true;
  for (let offset = 0; offset < rgba.length; offset += 4) {
    const isOpaque = (rgba[offset + 3] ?? 0) >= 128;
    if (isOpaque) opaqueCount++;
    if (isOpaque && !wasOpaque) {
      edgeCount++;
      if (Math.min(rgba[offset] ?? 0, rgba[offset + 1] ?? 0, rgba[offset + 2] ?? 0) >= 230)
        whiteEdgeCount++;
    }
    wasOpaque = isOpaque;
  }
  return opaqueCount < rgba.length / 4 / 2 && whiteEdgeCount > edgeCount / 3;
}
