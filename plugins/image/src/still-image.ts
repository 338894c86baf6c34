import { Refusal } from '@satchel/plugin';
import { availableParallelism } from 'node:os';
import sharp, { type Channels, type Sharp } from 'sharp';

// Each file is decoded once, so libvips's cache would only retain memory.
sharp.cache(false);
// On glibc, sharp defaults to one thread to limit heap fragmentation, which worker recycling
// already limits.
sharp.concurrency(Math.min(4, availableParallelism()));

export interface Size {
  width: number;
  height: number;
}

/** One still, upright image that is not yet decoded. */
export interface StillImage extends Size {
  /**
   * Whether the source is lossily compressed, in which case PNG would increase the size but not the
   * quality.
   */
  isLossy: boolean;
  /** The size that a vector image declares, which may differ from its rendered size. */
  declared?: Size;
  /** The JPEG or PNG bytes without metadata, if a model needs no other conversion. */
  stripped?: Uint8Array;
  /** Creates a pipeline whose output is in sRGB. */
  open(): Sharp | Promise<Sharp>;
}

/** An image file of any format, described by its headers. */
export interface ImageFile {
  /** Empty only if `source` is set and cannot be rendered. */
  pages: StillImage[];
  /** Null for an animation whose frames cannot be counted. */
  frames?: number | null;
  /** The source of a vector image. */
  source?: string;
  notes?: string[];
}

export interface Pixels {
  data: Uint8Array;
  info: Size & { channels: Channels };
}

export const fromPixels = ({ data, info: { width, height, channels } }: Pixels) =>
  sharp(data, { raw: { width, height, channels }, limitInputPixels: false });

export const toPixels = (pipeline: Sharp): Promise<Pixels> =>
  pipeline.raw().toBuffer({ resolveWithObject: true });

export const shrinkToFit = (pipeline: Sharp, side: number) =>
  pipeline.resize(side, side, { fit: 'inside', withoutEnlargement: true });

export function checkPixelCount({ width, height }: Size, maxPixels: number) {
  if (width * height <= maxPixels) return;
  throw new Refusal(
    'unreadable',
    `At ${width} × ${height} pixels it is over the limit of ${maxPixels / 1e6} megapixels. Attach a smaller copy.`,
    { maxPixels },
  );
}
