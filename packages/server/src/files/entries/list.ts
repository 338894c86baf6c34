import { Refusal, type EntryInfo } from '@satchel/plugin';
import { and, eq, sql } from 'drizzle-orm';
import type { Orm } from '../../db/database.ts';
import { entryLists, sections, type Extraction } from '../../db/schema/files.ts';
import { splitEntryPath } from '../../text/paths.ts';
import type { Attachment } from '../attachments/find.ts';
import { formatEntryId } from './ids.ts';
import { getEntryRange } from './locate.ts';

/** Returns undefined, without a query, for a file that is not a container. */
export async function loadStoredEntries(db: Orm, { id, entryCount }: Extraction) {
  if (!entryCount) return undefined;
  const [row] = await db.select().from(entryLists).where(eq(entryLists.extractionId, id));
  return row?.entries;
}

/** Lists a container's entries. One that its plugin refused has that as its `skipReason`. */
export async function listEntries(db: Orm, { id, extraction }: Attachment): Promise<EntryInfo[]> {
  const entries = await loadStoredEntries(db, extraction);
  if (!entries) return [];
  const failedRows = await db
    .select({ path: sections.entryPath, summary: sections.entrySummary })
    .from(sections)
    .where(
      and(eq(sections.extractionId, extraction.id), sql`${sections.entrySummary} ? 'failure'`),
    );
  const failures = new Map(failedRows.map(({ path, summary }) => [path, summary?.failure]));
  return entries.map(({ indexPath, ...entry }, index) => ({
    ...entry,
    id: formatEntryId(id, index),
    skipReason: entry.skipReason ?? failures.get(entry.path),
    ...getEntryRange(extraction, index),
  }));
}

const maxSuggestedPaths = 10;

/** Finds the readable entry at `rawPath`, or else the only one whose path ends with it. */
export function requireReadableEntry(entries: EntryInfo[], rawPath: string) {
  const path = splitEntryPath(rawPath).join('/');
  const exactMatch = entries.find((entry) => entry.path === path);
  const matches = exactMatch
    ? [exactMatch]
    : entries.filter((each) => each.path.endsWith(`/${path}`));
  const [entry] = matches;
  if (!entry) throw new Refusal('not_found', `It has no file at the path "${path}".`);
  if (matches.length > 1) {
    const paths = matches.slice(0, maxSuggestedPaths).map((match) => match.path);
    throw new Refusal('bad_request', `Several paths end with "${path}": ${paths.join(', ')}.`);
  }
  if (entry.skipReason)
    throw new Refusal('unreadable', `"${entry.path}" is not read. ${entry.skipReason}`);
  return entry;
}
