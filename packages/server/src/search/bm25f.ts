import { tokenize } from '../text/terms.ts';
import { matchesTerm, type Query } from './query.ts';
import { stopWords } from './stop-words.ts';

/** BM25's `k1`: the term frequency at which half of a term's weight is reached. */
const saturation = 2;
/** BM25's `b`: the share of term frequency that is normalized by length. */
const lengthNormalization = 0.75;
/** The number of occurrences in the body that equal one in a field. */
const fieldWeight = 3;
/** The share of a feature's inverse frequency within a title field that a match there adds. */
const titleBonus = 0.3;
const openingLength = 130;

export interface RankedText {
  /** Markdown. */
  text: string;
  headingPath: string[];
  tokens: number;
}

export interface CorpusStatistics {
  sectionCount: number;
  meanTokens: number;
  /** The number of sections that contain each term of the query. */
  documentFrequencies: number[];
}

/** The short parts of a section that say what it is about. */
const fields: { isTitle: boolean; getLines: (section: RankedText) => string[] }[] = [
  {
    isTitle: true,
    getLines: ({ text, headingPath }) => [
      ...headingPath.slice(-1),
      ...(text.match(/^#{1,6} .*/gm) ?? []),
    ],
  },
  // The first cell of each table row.
  { isTitle: true, getLines: ({ text }) => text.match(/^\|[^|\n]*/gm) ?? [] },
  // A title that was not marked as a heading is usually at the start.
  { isTitle: false, getLines: ({ text }) => [text.slice(0, openingLength)] },
];

export const computeIdf = (sectionCount: number, documentFrequency: number) =>
  Math.log(1 + Math.max(0.5, sectionCount - documentFrequency + 0.5) / (documentFrequency + 0.5));

const sumNumbers = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

const saturate = (frequency: number) => frequency / (frequency + saturation);

const normalizeByLength = (frequency: number, tokens: number, meanTokens: number) =>
  frequency / (1 - lengthNormalization + (lengthNormalization * tokens) / meanTokens);

/** BM25 with every term frequency at 1, which needs only the index and not the text. */
export function estimateScore(corpus: CorpusStatistics, termIndexes: number[], tokens: number) {
  const { sectionCount, meanTokens, documentFrequencies } = corpus;
  const idfs = termIndexes.map((index) =>
    computeIdf(sectionCount, documentFrequencies[index] ?? 0),
  );
  return sumNumbers(idfs) * saturate(normalizeByLength(1, tokens, meanTokens));
}

/** Returns the BM25F score of each of `sections`. A section that matches nothing scores 0. */
export function scoreSections(query: Query, corpus: CorpusStatistics, sections: RankedText[]) {
  const countFeatures = createFeatureCounter(query);
  const counted = sections.map((section) => ({
    tokens: section.tokens,
    body: countFeatures([section.text]),
    fields: fields.map(({ getLines }) => countFeatures(getLines(section))),
    score: 0,
  }));

  for (const [feature, queryFrequency] of countQueryFeatures(query)) {
    const queryWeight = saturate(queryFrequency);
    // The index has only terms, so the frequency of pairs and of titles is taken from `sections`.
    const idf = computeIdf(
      corpus.sectionCount,
      corpus.documentFrequencies[feature] ?? counted.filter(({ body }) => body.has(feature)).length,
    );
    const bonuses = fields.map(({ isTitle }, index) => {
      const frequency = counted.filter(({ fields }) => fields[index]?.has(feature)).length;
      return isTitle ? titleBonus * computeIdf(corpus.sectionCount, frequency) : 0;
    });
    for (const section of counted) {
      const matchedBonuses = bonuses.filter((_, index) => section.fields[index]?.has(feature));
      const frequency =
        normalizeByLength(section.body.get(feature) ?? 0, section.tokens, corpus.meanTokens) +
        fieldWeight * matchedBonuses.length;
      section.score += queryWeight * (idf * saturate(frequency) + sumNumbers(matchedBonuses));
    }
  }
  return counted.map(({ score }) => score);
}

/** A feature is a term or a pair of adjacent terms. The ids of pairs follow those of terms. */
const getPairId = ({ terms }: Query, first: number, second: number) =>
  (first + 1) * terms.length + second;

function incrementCount(counts: Map<number, number>, feature: number) {
  counts.set(feature, (counts.get(feature) ?? 0) + 1);
}

function countQueryFeatures(query: Query) {
  const counts = new Map<number, number>();
  for (const [position, term] of query.sequence.entries()) {
    incrementCount(counts, term);
    const next = query.sequence[position + 1];
    if (next !== undefined) incrementCount(counts, getPairId(query, term, next));
  }
  return counts;
}

/** Returns a function that counts the features in lines of text. Stop words do not split a pair. */
function createFeatureCounter(query: Query) {
  const indexesByWord = new Map<string, number[]>();
  const findTermIndexes = (word: string) =>
    query.terms.flatMap((term, index) => (matchesTerm(term, word) ? index : []));

  return (lines: string[]) => {
    const counts = new Map<number, number>();
    for (const line of lines) {
      let previous: number[] = [];
      for (const word of tokenize(line)) {
        const current = indexesByWord.getOrInsertComputed(word, findTermIndexes);
        for (const index of current) {
          incrementCount(counts, index);
          for (const first of previous) incrementCount(counts, getPairId(query, first, index));
        }
        if (current.length || !stopWords.has(word)) previous = current;
      }
    }
    return counts;
  };
}
