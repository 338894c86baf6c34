import { and, sql } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { sections } from '../db/schema/files.ts';
import { countTokens } from '../text/tokens.ts';
import {
  formatSectionKey,
  isSectionIn,
  iterateSectionKeys,
  loadSectionTexts,
  type Corpus,
  type SectionKey,
} from './corpus.ts';
import { toLiteralPattern } from './literal-pattern.ts';
import type { SearchResult, SectionMatch } from './search-sections.ts';

/** The number of sections that one statement scans, since it blocks the embedded database. */
const scanBatchSize = 500;
const maxSectionsPerPage = 100;
/** The most characters of its line that are shown on each side of an occurrence. */
const contextLength = 200;
/** Covers the line that names a match's file and section. */
const headingTokens = 50;

/**
 * Counts every occurrence of `text` in `corpus`, and returns the lines of those from `offset` on
 * that fit in `maxTokens`. The index holds only whole words, so this scans the text.
 */
export async function findOccurrences(
  db: Orm,
  corpus: Corpus,
  text: string,
  { offset, maxTokens }: { offset: number; maxTokens: number },
): Promise<SearchResult> {
  const pattern = toLiteralPattern(text);
  const counted = pattern ? await countOccurrences(db, corpus, pattern) : [];
  let matchCount = 0;
  const remaining = counted
    .map((section) => ({ ...section, endIndex: (matchCount += section.count) }))
    .filter(({ endIndex }) => endIndex > offset);
  const [first] = remaining;
  let index = first ? first.endIndex - first.count : 0;

  const matches: SectionMatch[] = [];
  const getResult = () => ({
    matches,
    matchCount,
    isEstimate: false,
    nextOffset: first && index < matchCount ? index : undefined,
  });
  let tokenCount = 0;
  for (const section of await loadSectionTexts(db, remaining.slice(0, maxSectionsPerPage))) {
    let shownEnd = 0;
    for (const occurrence of section.text.matchAll(new RegExp(pattern, 'gu'))) {
      const occurrenceEnd = occurrence.index + occurrence[0].length;
      if (index >= offset && occurrenceEnd > shownEnd) {
        const { start, end } = expandToLine(section.text, occurrence.index, occurrenceEnd);
        const excerpt = section.text.slice(start, end).toWellFormed();
        tokenCount += countTokens(excerpt) + (shownEnd ? 1 : headingTokens);
        if (tokenCount > maxTokens && matches.length) return getResult();
        matches.push({ ...section, start, end, text: excerpt });
        shownEnd = end;
      }
      index++;
    }
  }
  return getResult();
}

/** Returns the sections that match `pattern` in the order of `corpus`, each with its count. */
async function countOccurrences(db: Orm, corpus: Corpus, pattern: string) {
  const counted: (SectionKey & { count: number })[] = [];
  const keys = iterateSectionKeys(corpus).toArray();
  for (let start = 0; start < keys.length; start += scanBatchSize) {
    const batch = keys.slice(start, start + scanBatchSize);
    const { extractionId, number, text } = sections;
    const rows = await db
      .select({ extractionId, number, count: sql<number>`regexp_count(${text}, ${pattern})` })
      .from(sections)
      .where(and(isSectionIn(batch), sql`${text} ~ ${pattern}`));
    const rowsByKey = new Map(rows.map((row) => [formatSectionKey(row), row]));
    counted.push(...batch.flatMap((key) => rowsByKey.get(formatSectionKey(key)) ?? []));
  }
  return counted;
}

function expandToLine(text: string, start: number, end: number) {
  const lineEnd = text.indexOf('\n', end);
  return {
    start: Math.max(text.lastIndexOf('\n', start) + 1, start - contextLength),
    end: Math.min(lineEnd < 0 ? text.length : lineEnd, end + contextLength),
  };
}
