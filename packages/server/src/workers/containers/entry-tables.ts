import type { ProcessOptions } from '@satchel/plugin';
import type { Registry } from '../../plugins/registry.ts';
import type { EntryTables } from '../protocol.ts';
import { readSummary } from '../start-process.ts';
import type { ListedEntry } from './list-entries.ts';

// An upload waits for this analysis, since a table's SQL name is fixed when it is sent.
const maxTableFiles = 200;
const maxTableBytes = 50e6;

/** Returns the table summaries of `entries`, and a note if some are beyond the limits. */
export async function summarizeEntryTables(
  registry: Registry,
  entries: ListedEntry[],
  options: ProcessOptions,
) {
  const entryTables: EntryTables[] = [];
  let [fileCount, byteCount, omittedCount] = [0, 0, 0];
  for (const [index, { path, source }] of entries.entries()) {
    if (!source || !registry.hasTables(source.file.mediaType)) continue;
    byteCount += source.file.bytes.length;
    if (++fileCount > maxTableFiles || byteCount > maxTableBytes) {
      omittedCount++;
      continue;
    }
    // The entry's sections report a failure.
    const summary = await readSummary(source.plugin, source.file, options).catch(() => undefined);
    if (summary?.tables?.length)
      entryTables.push({ index, path, tables: summary.tables, metadata: summary.metadata ?? {} });
  }
  const note = `Its ${omittedCount} largest files with tables are read as text, but cannot be queried. Attach those by themselves.`;
  return { entryTables, notes: omittedCount ? [note] : [] };
}
