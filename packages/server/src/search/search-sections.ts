import type { Orm } from '../db/database.ts';
import { computeIdf, scoreSections } from './bm25f.ts';
import { findCandidates } from './candidates.ts';
import {
  countSections,
  formatSectionKey,
  loadSectionTexts,
  type Corpus,
  type SectionKey,
} from './corpus.ts';
import { findBestPassage, type TextRange } from './passages.ts';
import { parseQuery } from './query.ts';

/** The number of sections whose text is loaded and scored. */
const candidateCount = 150;
const passageLength = 900;
/** The constant of reciprocal rank fusion. A higher one flattens the weights of the top ranks. */
const fusionConstant = 60;

export interface SectionMatch extends SectionKey, TextRange {
  label: string;
  /** The section's text from `start` to `end`. */
  text: string;
}

export interface SearchResult {
  matches: SectionMatch[];
  matchCount: number;
  /** Whether `matchCount` was extrapolated from a sample. */
  isEstimate: boolean;
  nextOffset?: number;
}

interface SearchOptions {
  offset: number;
  limit: number;
  /** The chunks that are nearest in meaning, best first, with at most one for each section. */
  semanticMatches?: (SectionKey & TextRange)[];
  isExcluded?: (section: SectionKey) => boolean;
}

/** Ranks the sections of `corpus` by BM25F, fused with `semanticMatches`, and returns a page. */
export async function searchSections(
  db: Orm,
  corpus: Corpus,
  text: string,
  { offset, limit, semanticMatches = [], isExcluded = () => false }: SearchOptions,
): Promise<SearchResult> {
  const query = parseQuery(text);
  if (!query.terms.length || !countSections(corpus))
    return { matches: [], matchCount: 0, isEstimate: false };
  const { candidates, statistics, matchCount, isEstimate } = await findCandidates(
    db,
    corpus,
    query,
  );
  const selectKeys = <Key extends SectionKey>(keys: Key[]) =>
    keys.filter((key) => !isExcluded(key)).slice(0, candidateCount);

  const loaded = await loadSectionTexts(db, selectKeys(candidates));
  const scores = scoreSections(query, statistics, loaded);
  const lexicalRanking = loaded
    .map((section, index) => ({ ...section, score: scores[index] ?? 0 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const ranking = fuseRankings([lexicalRanking, selectKeys(semanticMatches)]);

  const terms = query.terms.map((term, index) => ({
    ...term,
    weight: computeIdf(statistics.sectionCount, statistics.documentFrequencies[index] ?? 0),
  }));
  const page = await loadSectionTexts(db, ranking.slice(offset, offset + limit));
  const matches = page.map((section) => {
    const isSameSection = (key: SectionKey) => formatSectionKey(key) === formatSectionKey(section);
    const chunk = lexicalRanking.some(isSameSection)
      ? undefined
      : semanticMatches.find(isSameSection);
    const { start, end } = chunk ?? findBestPassage(section.text, text, terms, passageLength);
    return { ...section, start, end, text: section.text.slice(start, end) };
  });
  return {
    matches,
    matchCount,
    isEstimate,
    nextOffset: offset + limit < ranking.length ? offset + limit : undefined,
  };
}

/** Merges `rankings` by reciprocal rank fusion, which needs no common scale of scores. */
function fuseRankings(rankings: SectionKey[][]) {
  const fused = new Map<string, { key: SectionKey; score: number }>();
  for (const ranking of rankings) {
    for (const [rank, key] of ranking.entries())
      fused.getOrInsert(formatSectionKey(key), { key, score: 0 }).score +=
        1 / (fusionConstant + rank);
  }
  return [...fused.values()].sort((a, b) => b.score - a.score).map(({ key }) => key);
}
