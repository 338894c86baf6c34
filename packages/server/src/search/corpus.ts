import { and, between, ne, or, sql, type Column } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { toSqlArray } from '../db/sql-array.ts';
import { sections, type Extraction } from '../db/schema/files.ts';

/** The extractions that one search covers: of each, `sectionsRead` sections from `firstSection`. */
export type Corpus = (Pick<Extraction, 'id' | 'sectionsRead' | 'tokens'> & {
  firstSection?: number;
})[];

export interface SectionKey {
  extractionId: string;
  number: number;
}

export const formatSectionKey = ({ extractionId, number }: SectionKey) =>
  `${extractionId}#${number}`;

export const countSections = (corpus: Corpus) =>
  corpus.reduce((sum, { sectionsRead }) => sum + sectionsRead, 0);

/** Matches the rows of `corpus`, given the columns that identify their section. */
export function isInCorpus(extractionId: Column, number: Column, corpus: Corpus) {
  const ids = toSqlArray(
    corpus.map(({ id }) => id),
    'uuid',
  );
  const ranges = corpus.flatMap(({ id, firstSection, sectionsRead }) =>
    firstSection
      ? or(ne(extractionId, id), between(number, firstSection, firstSection + sectionsRead - 1))
      : [],
  );
  return sql`${and(sql`${extractionId} = any(${ids})`, ...ranges)}`;
}

/** Yields the keys of the sections of `corpus` in order, `stride` sections apart on average. */
export function* iterateSectionKeys(corpus: Corpus, stride = 1): Generator<SectionKey> {
  let position = 0;
  for (const { id, sectionsRead, firstSection = 1 } of corpus) {
    for (; position < sectionsRead; position += stride)
      yield { extractionId: id, number: firstSection + Math.floor(position) };
    position -= sectionsRead;
  }
}

export function isSectionIn(keys: SectionKey[]) {
  const ids = toSqlArray(
    keys.map(({ extractionId }) => extractionId),
    'uuid',
  );
  const numbers = toSqlArray(
    keys.map(({ number }) => number),
    'int',
  );
  return sql`(${sections.extractionId}, ${sections.number}) in (select * from unnest(${ids}, ${numbers}))`;
}

/** Loads the text of the sections `keys`, in that order. */
export async function loadSectionTexts(db: Orm, keys: SectionKey[]) {
  if (!keys.length) return [];
  const { extractionId, number, label, headingPath, text, tokens } = sections;
  const rows = await db
    .select({ extractionId, number, label, headingPath, text, tokens })
    .from(sections)
    .where(isSectionIn(keys));
  const rowsByKey = new Map(rows.map((row) => [formatSectionKey(row), row]));
  return keys.flatMap((key) => rowsByKey.get(formatSectionKey(key)) ?? []);
}
