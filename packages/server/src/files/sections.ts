import { entryLabelSeparator, type StoredSection } from '@satchel/plugin';
import { and, between, eq, getTableColumns, inArray, lt, sql } from 'drizzle-orm';
import { toSqlArray } from '../db/sql-array.ts';
import type { Orm } from '../db/database.ts';
import { sections, type SectionRow } from '../db/schema/files.ts';
import { sectionOverheadTokens } from '../text/tokens.ts';
import type { ExtractedFile } from './stored-content.ts';

const { terms, hasStaleTerms, ...sectionColumns } = getTableColumns(sections);
const maxInteger = 2 ** 31 - 1;

export function toStoredSection(row: SectionRow): StoredSection {
  const { number, label, text, note, unread, tokens } = row;
  return { number, label, text, note, unread, tokens, hasPicture: !!row.image };
}

export const loadAllSections = (db: Orm, extractionIds: string[]): Promise<SectionRow[]> =>
  db
    .select(sectionColumns)
    .from(sections)
    .where(inArray(sections.extractionId, extractionIds))
    .orderBy(sections.number);

export interface SectionRange {
  from?: number;
  to?: number;
  /** The token budget. The last section returned is the one that exhausts it. */
  maxTokens?: number;
  /** The numbers of sections that do not count against `maxTokens`. */
  uncounted?: number[];
}

export function loadSections(
  db: Orm,
  extractionId: string,
  range: SectionRange,
): Promise<SectionRow[]> {
  const { from = 1, to = Infinity, maxTokens = maxInteger, uncounted = [] } = range;
  const last = Math.min(
    to,
    maxInteger,
    from + uncounted.length + Math.ceil(maxTokens / sectionOverheadTokens),
  );
  const isInRange = and(
    eq(sections.extractionId, extractionId),
    between(sections.number, Math.min(from, maxInteger), last),
  );
  // Only the token counts are scanned, so that the text of a long file is not read.
  const isCounted = sql`${sections.number} <> all(${toSqlArray(uncounted, 'int')})`;
  const totals = db
    .select({
      number: sections.number,
      tokensBefore: sql`coalesce(sum(${sections.tokens}) filter (where ${isCounted}) over (
        order by ${sections.number} rows between unbounded preceding and 1 preceding), 0)`.as(
        'tokens_before',
      ),
    })
    .from(sections)
    .where(isInRange)
    .as('totals');
  const lastNumber = db
    .select({ last: sql`max(${totals.number})` })
    .from(totals)
    .where(lt(totals.tokensBefore, Math.ceil(maxTokens)));
  return db
    .select(sectionColumns)
    .from(sections)
    .where(and(isInRange, sql`${sections.number} <= (${lastNumber})`))
    .orderBy(sections.number);
}

export const loadHeadingPaths = (db: Orm, extractionId: string) =>
  db
    .select({ number: sections.number, headingPath: sections.headingPath })
    .from(sections)
    .where(and(eq(sections.extractionId, extractionId), sql`${sections.headingPath} <> '[]'`))
    .orderBy(sections.number);

/** As `loadSections`, for a file or an entry. An entry's sections have its own numbers and labels. */
export async function loadOwnSections(
  db: Orm,
  { extraction, entry }: Pick<ExtractedFile, 'extraction' | 'entry'>,
  range: SectionRange,
) {
  if (!entry) return loadSections(db, extraction.id, range);
  const offset = entry.firstSection - 1;
  const { from = 1, to = Infinity } = range;
  const rows = await loadSections(db, extraction.id, {
    ...range,
    from: from + offset,
    to: Math.min(to, extraction.sectionsRead) + offset,
  });
  return rows.map((row) => ({
    ...row,
    number: row.number - offset,
    label: row.label.replace(`${row.entryPath}${entryLabelSeparator}`, ''),
  }));
}

export const loadOutline = (db: Orm, extractionId: string) =>
  db
    .select({ number: sections.number, label: sections.label })
    .from(sections)
    .where(eq(sections.extractionId, extractionId))
    .orderBy(sections.number);
