import type { FileSummary, ProcessOptions, Section } from '@satchel/plugin';
import type { StoredEntry } from '../../db/schema/files.ts';
import type { HostSummary } from '../protocol.ts';
import { extractDeferredEntries, extractEntries } from './entry-sections.ts';
import { summarizeEntryTables } from './entry-tables.ts';
import {
  listEntries,
  type ContainerSettings,
  type FileSource,
  type ListedEntry,
} from './list-entries.ts';

/** Continues the `own` output of a container's plugin with the sections of its entries. */
export async function openContainer(
  settings: ContainerSettings,
  root: FileSource,
  own: { summary: FileSummary; sections: AsyncIterator<Section> },
  { entryStarts, ...options }: ProcessOptions & { entryStarts: number[] },
) {
  const { entries, notes } = await listEntries(settings, root);
  // The user's choice of encoding is about the container's own text.
  const entryOptions = { ...options, encoding: undefined };
  const tables =
    options.from === 1
      ? await summarizeEntryTables(settings.registry, entries, entryOptions)
      : { entryTables: [], notes: [] };

  async function* extractSections() {
    let { from, picturesBefore } = options;
    if (entryStarts.length) await own.sections.return?.();
    else {
      for await (const section of { [Symbol.asyncIterator]: () => own.sections }) {
        if (section.number < from) continue;
        from++;
        if (section.picture) picturesBefore++;
        yield section;
      }
    }
    yield* extractEntries(entries, entryStarts, { ...entryOptions, from, picturesBefore });
  }

  const summary: HostSummary = {
    ...own.summary,
    unit: 'section',
    sectionCount: undefined,
    notes: [...(own.summary.notes ?? []), ...notes, ...describeSkipped(entries), ...tables.notes],
    entries: entries.map(toStoredEntry),
    entryTables: tables.entryTables,
  };
  return { summary, sections: extractSections() };
}

/** Yields the final form of a container's deferred `sectionNumbers`: its own, then its entries'. */
export async function* extractDeferredContainer(
  settings: ContainerSettings,
  root: FileSource,
  sectionNumbers: number[],
  { entryStarts, ...options }: ProcessOptions & { entryStarts: number[] },
) {
  const { own, nested } = Object.groupBy(sectionNumbers, (number) =>
    number < (entryStarts[0] ?? Infinity) ? 'own' : 'nested',
  );
  if (own) yield* root.plugin.processDeferred?.(root.file, { ...options, sections: own }) ?? [];
  if (!nested) return;
  const { entries } = await listEntries(settings, root);
  yield* extractDeferredEntries(entries, entryStarts, nested, { ...options, encoding: undefined });
}

const toStoredEntry = ({ source, isOrdered, ...entry }: ListedEntry): StoredEntry => entry;

function describeSkipped(entries: ListedEntry[]) {
  const skippedCount = entries.filter(({ skipReason }) => skipReason).length;
  if (!skippedCount) return [];
  return [`Files in it that are not read: ${skippedCount} of ${entries.length}.`];
}
