import { definePlugin, lineSections } from '@satchel/plugin';
import { addHeadingPaths } from './markdown-headings.ts';
import { readText } from './read-text.ts';
import { delimitedTypes, jsonLinesType, textTypes } from './text-types.ts';

export const textPlugin = () =>
  definePlugin({
    version: 3,
    accepts: textTypes,

    instructions:
      'A long text file is shown in runs of lines. Labels such as "Lines 81–160" are not part of the file. A CSV file repeats its header in each run.',

    async *process({ bytes, mediaType }, options) {
      const { text, encoding, notes } = readText(bytes, options.encoding);
      const summary = {
        kind: 'summary',
        unit: 'section',
        notes,
        ...(encoding && { encoding }),
      } as const;
      if (delimitedTypes.some((type) => type.mediaType === mediaType)) {
        const { readDelimitedText } = await import('./delimited-sections.ts');
        const { sections, note, repeatedHeader } = readDelimitedText(text);
        const { analyzeDelimited } = await import('./delimited-table.ts');
        const { table, metadata } = analyzeDelimited(bytes, text);
        yield {
          ...summary,
          notes: [...notes, note, ...table.summary.notes],
          tables: [table.summary],
          metadata: { repeatedHeader, ...metadata },
        };
        yield* sections;
      } else if (mediaType === jsonLinesType.mediaType) {
        const { readJsonLines } = await import('./json-lines-table.ts');
        const tables = readJsonLines(text).map((table) => table.summary);
        yield { ...summary, notes: [...notes, ...(tables[0]?.notes ?? [])], tables };
        yield* lineSections(text);
      } else {
        yield summary;
        const sections = lineSections(text);
        yield* mediaType === 'text/markdown' ? addHeadingPaths(sections) : sections;
      }
    },

    async readTables({ bytes, mediaType }, options) {
      if (mediaType !== jsonLinesType.mediaType)
        return [(await import('./delimited-table.ts')).readDelimitedTable(bytes, options)];
      const { readJsonLines } = await import('./json-lines-table.ts');
      return readJsonLines(readText(bytes, options.encoding).text);
    },
  });
