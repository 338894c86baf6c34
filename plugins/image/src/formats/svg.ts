import { decodeText } from '@satchel/plugin';
import sharp from 'sharp';
import {
  fromPixels,
  toPixels,
  type StillImage,
  type ImageFile,
  type Size,
} from '../still-image.ts';
import { isTall } from '../tiles.ts';

/**
 * The range of the rendered long side in pixels: smaller images are upscaled for legibility, and
 * larger ones downscaled.
 */
const sides = { min: 1024, max: 2000 };
const maxTallPixels = 20_000_000;

const embeddedFile = /(data:[\w/+.;=-]{0,100};base64,)[\w+/=\s&#;]{200,}/g;
const externalReference = /<(?:\w+:)?(?:image|use|include)\b[^<>]*?href\s*=\s*["'](?!#|data:)/;

export async function openSvg(bytes: Uint8Array): Promise<ImageFile> {
  const text = decodeText(bytes);
  const source = text.replace(embeddedFile, '$1…');
  const still = await createStillImage(text).catch(() => undefined);
  const notes = [
    !still && 'It is not valid SVG and could not be drawn, so only its source is given.',
    source !== text && 'Embedded files are left out of the source.',
    externalReference.test(source) && 'Other files that it refers to were not loaded.',
    source.includes('<foreignObject') && 'HTML inside it is not drawn; its text is in the source.',
  ];
  return { pages: still ? [still] : [], source, notes: notes.filter((note) => note !== false) };
}

/** With a buffer and no base URL, librsvg loads only `data:` URLs, and executes no scripts. */
async function createStillImage(text: string): Promise<StillImage> {
  // Strips the prolog, since `text` is encoded as UTF-8 regardless of its declaration, and libvips
  // searches for `<svg` only near the start.
  const file = Buffer.from(text.replace(/^(?:\s*(?:<\?[^]*?\?>|<!--[^]*?-->))*\s*/, ''));
  const svg = sharp(file, { limitInputPixels: false });
  const declared = await svg.metadata();
  const scale = getRenderScale(declared);
  const width = Math.ceil(declared.width * scale - 0.01);
  const height = Math.ceil(declared.height * scale - 0.01);
  const pixels = await toPixels(svg.resize(width, height, { fit: 'fill' }));
  return { width, height, declared, isLossy: false, open: () => fromPixels(pixels) };
}

function getRenderScale({ width, height }: Size) {
  if (isTall({ width, height })) return Math.min(1, Math.sqrt(maxTallPixels / (width * height)));
  const side = Math.max(width, height);
  return Math.min(Math.max(side, sides.min), sides.max) / side;
}
