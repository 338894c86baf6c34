import { formatEntryTree, Refusal, sectionHeading } from '@satchel/plugin';
import { extractLocalFile } from './extract-local-file.ts';

export type ExtractedDocument = Awaited<ReturnType<typeof extractWholeFile>>;

/** Extracts every section of a local file, including those that need OCR, and stores nothing. */
export async function extractWholeFile(
  context: Parameters<typeof extractLocalFile>[0],
  file: { path: string; name: string },
  { userId, signal }: { userId?: string; signal?: AbortSignal } = {},
) {
  const options = { maxTokens: Infinity, recognizeText: true, userId, signal };
  const { extraction, sections, entries } = await extractLocalFile(context, file, options);
  if (extraction.failure) throw new Refusal('unreadable', extraction.failure);
  return {
    mediaType: extraction.mediaType,
    unit: extraction.unit,
    notes: extraction.notes,
    /** The tree of a container, with the reason for each file that is not read. */
    entries: entries?.map(({ indexPath, ...entry }) => entry),
    sections: sections.map(
      ({ number, label, headingPath, text, recognizedText, note, unread }) => ({
        number,
        label,
        headingPath,
        text: text || (recognizedText ?? ''),
        note,
        unread,
      }),
    ),
  };
}

/** Joins the sections of `document`. Notes and section labels are in square brackets. */
export function formatAsMarkdown({ unit, notes, entries, sections }: ExtractedDocument) {
  const hasLabels = sections.length > 1 || !!entries || unit === 'page' || unit === 'slide';
  const blocks = [
    entries && formatEntryTree(entries, Infinity).join('\n'),
    ...notes.map((note) => `[${note}]`),
    ...sections.flatMap((section) => [
      hasLabels && sectionHeading(section),
      section.note && `[${section.note}]`,
      section.text.trimEnd(),
    ]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
