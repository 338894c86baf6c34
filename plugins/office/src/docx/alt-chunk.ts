import { decodeText, markdown, Refusal } from '@satchel/plugin';
import type { ImageRegistry } from '@satchel/plugin/document';
import { convertHtml } from '@satchel/plugin/html';
import PostalMime from 'postal-mime';
import type { Block } from '../content/blocks.ts';
import type { Part } from '../package/part.ts';
import { readRtfBlocks } from '../rtf/read-rtf.ts';

type ReadDocx = (bytes: Uint8Array) => Promise<Iterable<Block>>;

/**
 * Extracts an imported part, which Word displays as body text: DOCX, RTF, MHTML, HTML or plain
 * text.
 */
export async function readAltChunk(
  part: Part,
  images: ImageRegistry,
  readDocx: ReadDocx,
): Promise<Block[]> {
  const bytes = part.readBytes() ?? new Uint8Array();
  const prefix = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  try {
    if (prefix.startsWith('PK')) return [...(await readDocx(bytes))];
    if (prefix.startsWith('{\\rtf')) return readRtfBlocks(bytes, images);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [markdown.leftOut('Embedded document')];
  }
  if (/^MIME-Version:/im.test(prefix))
    return convertHtml((await PostalMime.parse(bytes)).html ?? '');
  if (prefix.includes('<pkg:package')) return [markdown.leftOut('Embedded document')];
  const text = decodeText(bytes);
  return /\.txt$/i.test(part.path) || !/<[a-z!]/i.test(text)
    ? text.split(/\r?\n/)
    : convertHtml(text);
}
