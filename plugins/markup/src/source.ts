import { lineSections, markdown, type DecodedText } from '@satchel/plugin';
import type { DocumentContent, ImageRegistry } from '@satchel/plugin/document';

/**
 * Removes Base64 data from `text`. A model cannot interpret it, and one image would exhaust the
 * file's token budget.
 */
export const removeEmbeddedData = (text: string) =>
  text.replace(/;base64,[\w+/=]{200}[\w+/=]*/g, `;base64,${markdown.leftOut('Data')}`);

/**
 * Returns the file's unconverted source. `reason` explains why a normally converted format was not
 * converted.
 */
export const readSource = (
  { text, notes, encoding }: DecodedText,
  reason?: string,
): DocumentContent => ({
  sections: lineSections(text),
  notes: reason ? [...notes, reason] : notes,
  encoding,
  isVerbatim: true,
});

/** Registers an image that is embedded as a `data:` URL. Any other URL is never fetched. */
export function markImageUrl(images: ImageRegistry, url: string, altText?: string) {
  const base64 = /^data:[^,]*;base64,(.*)/s.exec(url)?.[1];
  if (base64 === undefined && altText === '') return '';
  return images.register(base64 ? Buffer.from(base64, 'base64') : undefined, altText);
}
