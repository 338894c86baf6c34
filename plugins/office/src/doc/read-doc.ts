import { decodeText } from '@satchel/plugin';
import type { ImageRegistry } from '@satchel/plugin/document';
import { renderPageMargins, type Block } from '../content/blocks.ts';
import { createListCounter } from '../content/list-counter.ts';
import { createObsoleteFormatRefusal } from '../refusals.ts';
import { listAnnotationAnchors, listDrawingAnchors } from './anchors.ts';
import { openWordFile, type StoryName } from './file.ts';
import { readLists } from './lists.ts';
import { readStory, type DocContext } from './story.ts';
import { readStyles } from './styles.ts';
import { createRunReader } from './text-runs.ts';

const fastSavedFlag = 0x04;

export function readDoc(
  bytes: Uint8Array,
  images: ImageRegistry,
): { blocks: Block[]; notes?: string[] } {
  const file = openWordFile(bytes);
  if (!file.isWord97) return readWord95Text(file.main);

  const styles = readStyles(file);
  const readRuns = createRunReader(file);
  const context: DocContext = {
    data: file.data,
    images,
    styles,
    lists: readLists(file, styles.fonts),
    countListItem: createListCounter(),
    anchors: new Map(),
  };
  const readRange = (start: number, end: number) => readStory(readRuns(start, end), context);
  context.anchors = new Map([
    ...listAnnotationAnchors(file, readRange),
    ...listDrawingAnchors(file, readRange, images),
  ]);

  function readWholeStory(name: StoryName) {
    const { start, end } = file.getStoryRange(name);
    return readRange(start, end);
  }
  return { blocks: [...readWholeStory('body'), ...renderPageMargins(readWholeStory('margins'))] };
}

/**
 * Before Word 97, the text is one contiguous single-byte range of `main`, unless a fast save
 * fragmented it.
 */
function readWord95Text(main: Buffer) {
  if (main.readUInt16LE(0x0a) & fastSavedFlag)
    throw createObsoleteFormatRefusal('Word 95 or earlier', 'DOCX');
  const range = main.subarray(main.readUInt32LE(0x18), main.readUInt32LE(0x1c));
  // Control bytes end paragraphs and cells, and enclose field instructions.
  const plain = range
    .toString('latin1')
    // eslint-disable-next-line no-control-regex
    .replace(/\x13[^\x13-\x15]*[\x14\x15]|[\0-\x06\x08\x0e-\x1f]/g, '')
    // eslint-disable-next-line no-control-regex
    .replace(/\x07\x07|[\r\v\f]/g, '\n')
    .replaceAll('\x07', '\t');
  return {
    blocks: decodeText(Buffer.from(plain, 'latin1'))
      .split('\n')
      .map((line) => line.trim()),
    notes: [
      'It is a Word 95 file, of which only the plain text is read: superscripts, symbols, list numbers and images are lost, and deleted text is not marked. Save it as DOCX to keep them.',
    ],
  };
}
