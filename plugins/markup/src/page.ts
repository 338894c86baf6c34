import { markdownSections, type DecodedText } from '@satchel/plugin';
import type { DocumentContent, ImageRegistry } from '@satchel/plugin/document';
import { convertHtml } from '@satchel/plugin/html';
import { markImageUrl, readSource, removeEmbeddedData } from './source.ts';

/** A page up to `maxSourceBytes` is probably the user's source code, so it is not converted. */
const maxSourceBytes = 16 * 1024;

/** A large page with less text than `minTextChars` has its content in scripts. */
const minTextChars = 200;

export function readPage(
  source: DecodedText,
  byteCount: number,
  images: ImageRegistry,
): DocumentContent {
  if (byteCount <= maxSourceBytes) return readSource(source);

  const blocks = convertHtml(source.text, (url, altText) => markImageUrl(images, url, altText));
  const text = blocks.join('');
  const isScripted = /<script\b/i.test(source.text) && text.length < minTextChars;
  if (isScripted || !text) {
    return readSource(
      { ...source, text: removeEmbeddedData(source.text) },
      'It has next to no readable text, so it is shown as source, without embedded data.',
    );
  }
  const note =
    'Converted from HTML to Markdown, without its scripts and styles. To show its source, rename it to end in .txt.';
  return {
    sections: markdownSections([{ blocks }]),
    notes: [...source.notes, note],
    encoding: source.encoding,
  };
}
