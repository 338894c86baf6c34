import {
  defineTool,
  entryLabelSeparator,
  sectionHeading,
  type ChatFiles,
  type StoredSection,
} from '@satchel/plugin';
import { z } from 'zod';
import { listDirectory } from './list-directory.ts';

// Small models often send numbers as strings, and null for omitted fields.
const createIntegerSchema = (minimum: number) => z.coerce.number().int().min(minimum).nullish();

export const readAttachment = defineTool({
  description:
    'Reads sections of an attached file by number, from 1. The sections of a PDF are its pages.',
  input: z.object({
    attachmentId: z.string(),
    path: z.string().nullish().describe('A file inside an archive or mail, or a directory to list'),
    from: createIntegerSchema(1),
    to: createIntegerSchema(1),
    offset: createIntegerSchema(0).describe(
      'Only as a result tells you, to go on within a long section',
    ),
  }),
  isReadOnly: true,

  async run({ attachmentId, path, from: first, to: last, offset }, { files, maxTokens }) {
    const [from, to] = [first ?? 1, last ?? Infinity];
    if (to < from) return { text: '[Nothing was read: "to" is before "from".]' };
    const entries = path ? await files.listEntries(attachmentId) : [];
    const listing = listDirectory(entries, path ?? '', { from, maxTokens });
    if (listing) return { text: listing };

    const entry = await files.findEntry(attachmentId, path);
    const id = entry?.id ?? attachmentId;
    const { sections, nextOffset } = await files.read(id, {
      from,
      to,
      offset: offset ?? 0,
      maxTokens,
    });
    const file = await files.get(id);
    const lastSection = sections.at(-1)?.number ?? from - 1;
    const ending = nextOffset
      ? `[This ${file.unit} goes on. Call again with from ${lastSection} and offset ${nextOffset}.]`
      : describeRemainder(file, lastSection, to);
    const cited = entry ? sections.map((section) => toContainerSection(entry, section)) : sections;
    return {
      text: [
        `[From ${JSON.stringify(entry?.path ?? file.name)}:]`,
        ...cited.map(formatSection),
        ending,
      ]
        .filter(Boolean)
        .join('\n'),
    };
  },
});

/** Citations use the container's numbers, so the headings show those. */
const toContainerSection = (
  { path, firstSection }: { path: string; firstSection: number },
  section: StoredSection,
) => ({
  ...section,
  number: firstSection + section.number - 1,
  label: path + entryLabelSeparator + section.label,
});

function formatSection(section: StoredSection) {
  const notes = [section.note, section.hasPicture && 'This is a picture.'].filter(Boolean);
  return [
    sectionHeading(section),
    ...notes.map((note) => `[${note}]`),
    section.text.trimEnd(),
  ].join('\n');
}

function describeRemainder(
  { unit, sectionsRead, complete, failure }: Awaited<ReturnType<ChatFiles['get']>>,
  lastSection: number,
  to: number,
) {
  if (lastSection >= to) return '';
  if (lastSection < sectionsRead)
    return `[There is more. Call again with from ${lastSection + 1}.]`;
  if (failure) return `[Nothing after ${unit} ${sectionsRead} could be read. ${failure}]`;
  return complete
    ? `[The file ends with ${unit} ${sectionsRead}.]`
    : `[The file is still being read, and only ${sectionsRead} ${unit}s are ready.]`;
}
