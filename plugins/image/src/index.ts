import { ocrEnvironment, resolveLanguages, type OcrOptions } from '@satchel/ocr/languages';
import { definePlugin } from '@satchel/plugin';
import { details } from './details.ts';
import { declinedTypes, imageTypes } from './image-types.ts';

export interface ImageOptions extends OcrOptions {
  /** Stores each upload unchanged, with its metadata. Models still get a fitted copy. */
  keepOriginals?: boolean;
}

export function imagePlugin(options: ImageOptions = {}) {
  const languages = resolveLanguages(options);
  const { keepOriginals = false } = options;

  return definePlugin({
    version: 2,
    accepts: imageTypes.map((type) => ({ ...type, keepsOriginal: keepOriginals })),
    declines: declinedTypes,
    environment: [...ocrEnvironment, 'SATCHEL_KEEP_ORIGINALS'],

    instructions:
      'Images are turned upright and may be scaled down. A very tall image is shown as overlapping tiles, from top to bottom. If a detail is too small to read, say so and do not guess.',

    async *process(file, options) {
      const { extractImage } = await import('./extract-image.ts');
      yield* extractImage(file, options, keepOriginals);
    },

    async view(file, options) {
      const { viewImage } = await import('./extract-image.ts');
      return viewImage(file, options);
    },

    async recognizeText(file, options) {
      if (!languages.codes.length) return '';
      const { viewImage } = await import('./extract-image.ts');
      const { recognizeText } = await import('./recognize-text.ts');
      return recognizeText(await viewImage(file, options), languages);
    },

    procedures: { details },
  });
}
