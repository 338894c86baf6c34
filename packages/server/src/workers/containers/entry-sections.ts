import {
  entryLabelSeparator,
  type FileSummary,
  type ProcessOptions,
  type Section,
} from '@satchel/plugin';
import type { EntrySummary } from '../../db/schema/files.ts';
import type { HostSection } from '../protocol.ts';
import { readSummary, startProcess } from '../start-process.ts';
import { describeEntryError } from './identify-entry.ts';
import type { FileSource, ListedEntry } from './list-entries.ts';

/** Exceeds every model's per-request image limit. Later images are rendered on demand by `view`. */
const maxStoredImages = 50;

/** An entry, and the container's number for its first section. */
interface PlacedEntry extends FileSource {
  path: string;
  firstSection: number;
}

/**
 * Yields the sections of `entries` from `options.from`, under the container's numbers. It resumes
 * in the last entry of `entryStarts`, to which it appends the first number of each later entry.
 */
export async function* extractEntries(
  entries: ListedEntry[],
  entryStarts: number[],
  options: ProcessOptions,
) {
  let { from, picturesBefore } = options;
  for (const [index, { path, source }] of entries.entries()) {
    if (index < entryStarts.length - 1) continue;
    const firstSection = (entryStarts[index] ??= from);
    if (!source) continue;
    const entryOptions = { ...options, from: from - firstSection + 1, picturesBefore };
    for await (const section of extractEntry({ ...source, path, firstSection }, entryOptions)) {
      from = section.number + 1;
      yield section.picture && picturesBefore++ >= maxStoredImages ? omitImage(section) : section;
    }
  }
}

/** A failure becomes a section with its reason, so that the other entries are still read. */
async function* extractEntry(entry: PlacedEntry, options: ProcessOptions) {
  let summary: FileSummary | undefined;
  let nextNumber = options.from;
  try {
    const started = await startProcess(entry.plugin, entry.file, options);
    summary = started.summary;
    for await (const section of { [Symbol.asyncIterator]: () => started.sections }) {
      if (section.number < options.from) continue;
      if (section.number !== nextNumber) throw new Error('a section is out of order');
      nextNumber++;
      yield placeSection(entry, section, summary);
    }
    if (nextNumber === 1 && summary.notes?.length)
      yield placeSection(entry, { kind: 'section', number: 1, label: 'Note', text: '' }, summary);
  } catch (error) {
    // A resumed extraction has already stored the failure of an entry that cannot be opened.
    if (summary || nextNumber === 1) yield createFailedSection(entry, nextNumber, error, summary);
  }
}

/** Yields the final form of `sectionNumbers`, each from the plugin of its entry. */
export async function* extractDeferredEntries(
  entries: ListedEntry[],
  entryStarts: number[],
  sectionNumbers: number[],
  options: ProcessOptions,
) {
  let { picturesBefore } = options;
  const byEntryIndex = Map.groupBy(sectionNumbers, (number) =>
    entryStarts.findLastIndex((start) => start <= number),
  );
  for (const [index, numbers] of byEntryIndex) {
    const { path = '', source } = entries[index] ?? {};
    if (!source) throw new Error(`The container has no readable entry at index ${index}.`);
    const entry = { ...source, path, firstSection: entryStarts[index] ?? 1 };
    const sections = numbers.map((number) => number - entry.firstSection + 1);
    const { plugin, file } = source;
    let [summary, yieldedCount]: [FileSummary | undefined, number] = [undefined, 0];
    try {
      summary = await readSummary(plugin, file, { ...options, from: 1 });
      const output = plugin.processDeferred?.(file, { ...options, picturesBefore, sections });
      for await (const section of output ?? []) {
        yieldedCount++;
        if (section.picture) picturesBefore++;
        yield placeSection(entry, section, summary);
      }
    } catch (error) {
      for (const number of sections.slice(yieldedCount))
        yield createFailedSection(entry, number, error, summary);
    }
  }
}

/** Gives `section` the container's number and the entry's path. The first carries `summary`. */
function placeSection(
  { path, firstSection }: PlacedEntry,
  section: Section,
  { unit, viewable, notes, metadata, failure }: EntrySummary,
): HostSection {
  const isFirst = section.number === 1;
  return {
    ...section,
    number: firstSection + section.number - 1,
    label: path + entryLabelSeparator + section.label,
    headingPath: [path, ...(section.headingPath ?? [])],
    note: [...((isFirst && notes) || []), section.note].filter(Boolean).join(' '),
    entryPath: path,
    entrySummary: isFirst ? { unit, viewable, notes, metadata, failure } : undefined,
  };
}

function createFailedSection(
  entry: PlacedEntry,
  number: number,
  error: unknown,
  summary: FileSummary | undefined,
) {
  const note = describeEntryError(error);
  return placeSection(
    entry,
    { kind: 'section', number, label: 'Not read', text: '', note, unread: true },
    summary ?? { unit: 'section', viewable: false, failure: note },
  );
}

const omitImage = ({ picture, note, ...section }: HostSection): HostSection => ({
  ...section,
  note: `${note ?? ''} The image is not shown, but can be looked at as page ${section.number}.`.trim(),
});
