import { definePlugin } from '@satchel/plugin';
import { createDocumentReader } from '@satchel/plugin/document';
import { detectFormat } from './detection/detect-format.ts';
import { iWorkTypes } from './detection/iwork.ts';
import { formats, isWorkbookFormat } from './formats.ts';
import { createDamagedRefusal } from './refusals.ts';

export const officePlugin = () =>
  definePlugin({
    version: 3,

    accepts: formats.map(({ id, mediaType, variants }) => ({
      mediaType,
      label: id.toUpperCase(),
      extensions: [id, ...variants],
      hasTables: isWorkbookFormat(id),
      sniff: async (sample) => (await detectFormat(sample)) === id,
    })),
    declines: iWorkTypes,

    instructions:
      'Office files and e-books are shown as Markdown. <ins> and <del> are tracked changes, and ~~text~~ is struck through. In a table, ← continues a merged cell and [=…] is a formula; a long table repeats its header in every section. [Image 2] marks where that image stands. A mark such as [Chart left out] stands for something that you cannot see; say so when an answer depends on it.',

    ...createDocumentReader(async ({ bytes, mediaType }, { images }) => {
      return (await import('./parse-file.ts')).parseFile(getFormat(mediaType), bytes, images);
    }),

    readTables: async ({ bytes, mediaType }) =>
      (await import('./parse-file.ts')).parseTables(getFormat(mediaType), bytes),
  });

function getFormat(mediaType: string) {
  const format = formats.find((candidate) => candidate.mediaType === mediaType);
  if (!format) throw createDamagedRefusal();
  return format.id;
}
