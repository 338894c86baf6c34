import { expect, test } from 'vitest';
import { scoreSections } from './bm25f.ts';
import { parseQuery } from './query.ts';

/** Scores `sections` in a corpus in which every term is equally rare. */
function scoreTexts(queryText, ...sections) {
  const query = parseQuery(queryText);
  const corpus = {
    sectionCount: 50,
    meanTokens: 300,
    documentFrequencies: query.terms.map(() => 5),
  };
  const opening = 'Filler. '.repeat(20);
  return scoreSections(
    query,
    corpus,
    sections.map(({ text, headingPath = [], tokens = 300 }) => ({
      text: `${opening}\n${text}`,
      headingPath,
      tokens,
    })),
  );
}

test.each([
  ['term frequency', { text: 'notice. notice' }, { text: 'notice' }],
  ['a shorter section', { text: 'notice', tokens: 100 }, { text: 'notice', tokens: 900 }],
  ['two terms over one repeated', { text: 'period and notice' }, { text: 'notice '.repeat(3) }],
  ['adjacent terms', { text: 'notice of the period' }, { text: 'notice long period' }],
  ['a heading', { text: '## Notice' }, { text: 'notice notice' }],
  ['an inherited heading', { text: 'notice', headingPath: ['Notices'] }, { text: 'notice' }],
  ['the label of a row', { text: '| notice | 3 |' }, { text: '| 3 | notice |' }],
])('the ranking rewards %s', (_, better, worse) => {
  const [high, low] = scoreTexts('What is the notice period?', better, worse);
  expect(high).toBeGreaterThan(low);
  expect(low).toBeGreaterThan(0);
});

test('a query keeps all its significant terms', () => {
  const listTerms = (text) => parseQuery(text).terms.map(({ term }) => term);
  const words = Array.from({ length: 60 }, (_, index) => `w${index}`);
  expect(listTerms(words.join(' '))).toEqual(words);
  expect(listTerms('Who runs IT, and is it in C#?')).toEqual(['runs', 'it', 'c#']);
  expect(listTerms('to be or not')).toEqual(['to', 'be', 'or', 'not']);
  expect(listTerms('ISO9001')).toEqual(['iso9001', '9001']);
});
