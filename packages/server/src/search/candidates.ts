import { sql, type SQL } from 'drizzle-orm';
import { toSqlArray } from '../db/sql-array.ts';
import { queryRows, type Orm } from '../db/database.ts';
import { sections } from '../db/schema/files.ts';
import { overflowTerm } from '../text/terms.ts';
import { estimateScore, type CorpusStatistics } from './bm25f.ts';
import {
  countSections,
  formatSectionKey,
  isSectionIn,
  iterateSectionKeys,
  isInCorpus,
  type Corpus,
  type SectionKey,
} from './corpus.ts';
import { toTsquery, type Query } from './query.ts';

/** The most sections whose terms one statement examines, which makes its cost constant. */
const maxScanCount = 1000;
/** The number of rarest terms that are also looked up in pairs. */
const pairedTermCount = 8;

interface Hit extends SectionKey {
  tokens: number;
  termIndexes: number[];
}

/**
 * Finds the sections that match `query` from the index alone, best first. A corpus of up to
 * `maxScanCount` sections is scanned. A larger one is sampled for term frequencies, and then its
 * index is asked for the most selective combinations of terms.
 */
export async function findCandidates(db: Orm, corpus: Corpus, query: Query) {
  const sectionCount = countSections(corpus);
  const tsqueries = query.terms.map(toTsquery);
  const stride = Math.max(1, sectionCount / maxScanCount);
  const sample = await matchTerms(
    db,
    tsqueries,
    isSectionIn([...iterateSectionKeys(corpus, stride)]),
  );
  const countByTerm = (hits: Hit[]) =>
    tsqueries.map((_, index) => hits.filter((hit) => hit.termIndexes.includes(index)).length);
  const estimates = countByTerm(sample).map((count) => count * stride);

  let hits = sample;
  let isEstimate = false;
  if (stride > 1) {
    const clauses = selectClauses(estimates, sectionCount);
    const tsquery = [
      ...clauses.map((clause) => `(${clause.map((index) => tsqueries[index]).join(' & ')})`),
      overflowTerm,
    ].join(' | ');
    const found = await matchTerms(
      db,
      tsqueries,
      sql`${isInCorpus(sections.extractionId, sections.number, corpus)}
        and ${sections.terms} @@ ${tsquery}::tsquery`,
    );
    const singleCount = clauses.filter(({ length }) => length === 1).length;
    isEstimate = found.length === maxScanCount || singleCount < tsqueries.length;
    hits = [...new Map([...sample, ...found].map((hit) => [formatSectionKey(hit), hit])).values()];
  }

  const statistics: CorpusStatistics = {
    sectionCount,
    meanTokens: corpus.reduce((sum, { tokens }) => sum + tokens, 0) / sectionCount,
    documentFrequencies: countByTerm(hits).map((count, index) =>
      isEstimate ? Math.max(count, estimates[index] ?? 0) : count,
    ),
  };
  return {
    statistics,
    /** The number of sections that contain at least one term. */
    matchCount: Math.max(hits.length, isEstimate ? Math.round(sample.length * stride) : 0),
    isEstimate,
    candidates: hits
      .map((hit) => ({ ...hit, score: estimateScore(statistics, hit.termIndexes, hit.tokens) }))
      .sort((a, b) => b.score - a.score),
  };
}

/** Returns the sections that satisfy `condition` and match any of `tsqueries`. */
async function matchTerms(db: Orm, tsqueries: string[], condition: SQL): Promise<Hit[]> {
  const queryArray = toSqlArray(
    tsqueries.map((tsquery) => `${tsquery} | ${overflowTerm}`),
    'tsquery',
  );
  // `strip` decompresses `terms` once, instead of once for each tsquery.
  const rows = await queryRows<SectionKey & { tokens: number; matches: string }>(
    db,
    sql`select extraction_id as "extractionId", number, tokens,
        array_to_string(array(
          select position - 1 from unnest(${queryArray}) with ordinality q (query, position)
          where terms @@ query), ',') as matches
      from (
        select extraction_id, number, tokens, strip(terms) as terms from ${sections}
        where ${condition} limit ${maxScanCount}) as scanned
      order by number, extraction_id`,
  );
  return rows
    .filter(({ matches }) => matches)
    .map(({ matches, ...row }) => ({ ...row, termIndexes: matches.split(',').map(Number) }));
}

/**
 * Selects conjunctions of term indexes: all terms, and then the rarest single terms and pairs, while
 * their expected matches fit in half of `maxScanCount`.
 */
function selectClauses(frequencies: number[], sectionCount: number) {
  const estimateMatches = (clause: number[]) =>
    clause.reduce(
      (count, index) => (count * (frequencies[index] ?? 0)) / sectionCount,
      sectionCount,
    );
  const sortByMatches = (clauses: number[][]) =>
    clauses.toSorted((a, b) => estimateMatches(a) - estimateMatches(b));
  const all = [...frequencies.keys()];
  const singles = sortByMatches(all.map((index) => [index]));
  const rarest = singles.filter(estimateMatches).slice(0, pairedTermCount).flat();
  const pairs = rarest.flatMap((a, position) => rarest.slice(position + 1).map((b) => [a, b]));
  let expectedCount = 0;
  const selected = sortByMatches([...singles, ...pairs]).filter(
    (clause) => (expectedCount += estimateMatches(clause)) <= maxScanCount / 2,
  );
  return [all, ...selected];
}
