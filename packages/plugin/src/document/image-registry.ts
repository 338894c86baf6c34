import { imageSize } from 'image-size';
import { hash } from 'node:crypto';
import { leftOut, oneLine } from '../markdown.ts';

const maxIconSide = 48;
const maxSpacerSide = 3;
const maxAltChars = 500;
const decodableTypes = new Set(['png', 'jpg', 'gif', 'webp', 'tiff', 'svg', 'avif']);

export type ImageRegistry = ReturnType<typeof createImageRegistry>;

/** Numbers the images of one document. Identical bytes share a number, so they are sent once. */
export function createImageRegistry() {
  const images: Uint8Array[] = [];
  const numberByHash = new Map<string, number>();
  const numberByBytes = new WeakMap<Uint8Array, number>();

  function getImageNumber(bytes: Uint8Array) {
    const digest = hash('sha1', bytes);
    return numberByHash.getOrInsertComputed(digest, () => images.push(bytes));
  }

  return {
    /** Returns the placeholder to put in the text. `bytes` is undefined for a linked image. */
    register(bytes: Uint8Array | undefined, altText = '') {
      const description = oneLine(altText).slice(0, maxAltChars).toWellFormed();
      const suffix = description && `: ${description}`;
      const size = bytes && probeImage(bytes);
      if (!size || !decodableTypes.has(size.type ?? '')) return leftOut('Image', description);
      if (Math.min(size.width, size.height) <= maxSpacerSide) return '';
      if (Math.max(size.width, size.height) <= maxIconSide) return `[Icon${suffix}]`;
      return `[Image ${numberByBytes.getOrInsertComputed(bytes, getImageNumber)}${suffix}]`;
    },

    /** The registered images whose placeholders are in `text`, in order. */
    findIn: (text: string) =>
      Array.from(text.matchAll(/\[Image (\d+)[:\]]/g), ([, digits]) => Number(digits)).flatMap(
        (number) => {
          const bytes = images[number - 1];
          return bytes ? { number, bytes } : [];
        },
      ),
  };
}

function probeImage(bytes: Uint8Array) {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}
