import { markdown, markdownSections, type DecodedText } from '@satchel/plugin';
import type { DocumentContent, ImageRegistry } from '@satchel/plugin/document';
import { convertHtml } from '@satchel/plugin/html';
import { stripVTControlCharacters } from 'node:util';
import { parseNotebook, type Cell, type MimeBundle, type Output } from './notebook-schema.ts';
import { markImageUrl, readSource, removeEmbeddedData } from './source.ts';

const embeddedImage = /!\[([^\]\n]{0,500})\]\((data:[^)\s]+|attachment:[^)\n]+)\)/g;

export function readNotebook(source: DecodedText, images: ImageRegistry): DocumentContent {
  const notebook = parseNotebook(source.text);
  if (!notebook) {
    // An invalid notebook, such as one with a merge conflict, is returned as source.
    const text = source.text.replace(
      /"(?:[\w+/=]|\\n){500}[\w+/=\\]*"/g,
      `"${markdown.leftOut('Data')}"`,
    );
    return readSource(
      { ...source, text: removeEmbeddedData(text) },
      'It is not a valid notebook, so it is shown as text, without embedded data.',
    );
  }

  const language = notebook.metadata?.language_info.name;
  const blocks = notebook.cells.flatMap((cell, index) => {
    if (cell.cell_type !== 'code') return [convertTextCell(cell, images)];
    if (!cell.source.trim()) return [];
    const outputs = cell.outputs.flatMap((output) => convertOutput(output, images));
    const code = [`Cell ${index + 1}:`, markdown.code(cell.source, language)];
    return outputs.length ? [...code, 'Output:', ...outputs] : code;
  });
  const sections = markdownSections([{ blocks: blocks.map(removeEmbeddedData) }]);
  return { sections, notes: source.notes, encoding: source.encoding };
}

const convertTextCell = ({ source, attachments }: Cell, images: ImageRegistry) =>
  source
    .trim()
    .replace(embeddedImage, (_, altText: string, url: string) =>
      url.startsWith('data:')
        ? markImageUrl(images, url, altText)
        : images.register(findImage(attachments[url.replace('attachment:', '')] ?? {}), altText),
    );

function findImage(bundle: MimeBundle) {
  const [mediaType, data] =
    Object.entries(bundle).find(([type]) => type.startsWith('image/')) ?? [];
  if (data === undefined) return undefined;
  return Buffer.from(data, mediaType === 'image/svg+xml' ? 'utf8' : 'base64');
}

function convertOutput({ text, ename, evalue, traceback, data }: Output, images: ImageRegistry) {
  if (text !== undefined) return [formatTerminalText(text)];
  if (ename) return [formatTerminalText(traceback.join('\n') || `${ename}: ${evalue}`)];

  const { 'text/plain': plain = '', 'text/html': html = '' } = data;
  // The plain-text form of rich output may be only a placeholder such as `<Figure size 640x480>`.
  const isPlaceholder = /^(<[^\n]*>)?$/.test(plain);
  const blocks = isPlaceholder
    ? convertHtml(html, (url, altText) => markImageUrl(images, url, altText))
    : [formatTerminalText(plain)];

  const image = findImage(data);
  if (image) return [...blocks, images.register(image)];
  if (blocks.length) return blocks;
  if (Object.keys(data).some((type) => type.startsWith('application/')))
    return [markdown.leftOut('Widget')];
  return [data['text/markdown'] ?? data['text/latex'] ?? formatTerminalText(plain)];
}

/** Applies terminal semantics: removes color codes, and keeps the last state of a progress bar. */
function formatTerminalText(text: string) {
  const lines = stripVTControlCharacters(text).split('\n');
  return markdown.code(lines.map((line) => line.split('\r').findLast(Boolean) ?? '').join('\n'));
}
