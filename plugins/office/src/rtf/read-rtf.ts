import { markdown } from '@satchel/plugin';
import type { ImageRegistry } from '@satchel/plugin/document';
import { renderPageMargins, type Block } from '../content/blocks.ts';
import { createNoteWriter } from '../content/footnotes.ts';
import { readHeaderTables } from './header-tables.ts';
import { readLists } from './lists.ts';
import { parseRtf } from './parse-rtf.ts';
import { readStory } from './story.ts';

export function readRtfBlocks(bytes: Uint8Array, images: ImageRegistry) {
  const { root, isComplete } = parseRtf(bytes);
  const margins: Block[] = [];
  const tables = readHeaderTables(root);
  const body = readStory(root, {
    tables,
    countListItem: readLists(root, tables),
    images,
    writeNote: createNoteWriter(),
    margins,
  });
  const ending = isComplete
    ? []
    : [markdown.leftOut('Remainder', 'the file ends abruptly, and may be incomplete')];
  return [...body, ...ending, ...renderPageMargins(margins)];
}
