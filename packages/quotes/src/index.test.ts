import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listCitations, replaceCitations } from './citations.ts';
import { findClosestPassage, findQuote, foldText, maskPageMargins } from './index.ts';

const findText = (text, quote) =>
  findQuote(foldText(text), quote)
    .map(({ start, end }) => text.slice(start, end))
    .toArray();

test.each([
  ['The tenant’s deposit is\n2,400 euros', "the TENANT'S deposit is 2,400 euros."],
  ['termi-\nnation of the non‑compete', 'termination of the noncompete'],
  ['the “Oﬃce” in der Straße', '…the "office" in der STRASSE'],
  ['Rent** is <ins author="Bo">due</ins>[^1] now', 'Rent is due now'],
  ['Total | 12 | 34', 'Total 12 34'],
  ['租金为每月\n2400元', '租金为每月2400元'],
  ['2019–2020 𠮷', '2019-2020 𠮷'],
])('%j matches %j', (text, quote) => {
  expect(findText(`So: ${text}; and so on`, quote)).toEqual([text]);
});

test.each([
  ['It is 2,400 euros', ['400 euros', 'It is 2', 'is 2,40', 'is 2.400', 'is 4,200', '.']],
  ['It is unlawful and non-binding', ['lawful', 'binding', 'It is lawful', 'and non']],
  ['They shall not pay and can’t', ['shall pay', 'shall … pay', 'and can']],
  ['| 1 | 2 | -5% of 10² or .5 g', ['12', '5% of', 'of 102', 'of 10', '5 g']],
])('%j contains none of %j', (text, quotes) => {
  expect(quotes.flatMap((quote) => findText(text, quote))).toEqual([]);
});

test('any run of words is found after reflow, and not after a word changes', async () => {
  const word = fc.stringMatching(/^(?:[a-zя]{1,8}|\d{1,4})$/);
  const words = fc.array(word, { minLength: 3, maxLength: 20 });
  await fc.assert(
    fc.property(words, fc.constantFrom(' ', '\n', '  \t'), (words, space) => {
      const text = `Start; ${words.join(space)}; end`;
      expect(findText(text, words.join(' ').toUpperCase())).toEqual([words.join(space)]);
      expect(findText(text, words.with(1, `${words[1]}7`).join(' '))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('the closest passage shows what a misquotation changed', () => {
  const text = 'Keys are returned. The deposit is 2,400 euros in total. The rent is due.';
  const { start, end } = findClosestPassage(foldText(text), 'deposit is 4,200 euros in total');
  expect(text.slice(start, end)).toBe('deposit is 2,400 euros in total');
  expect(findClosestPassage(foldText(text), 'Pets are welcome here')).toBeUndefined();
});

test('page numbers and running headers are masked, and other numbers are not', () => {
  const pages = [7, 30, 12].map((sum, index) => `Lease\nA${sum}\nTotal ${sum}\nPage ${index + 4}`);
  const { maskedPages, marginTexts } = maskPageMargins(pages);
  expect(maskedPages[1]).toBe('     \nA30\nTotal 30\n      ');
  expect(marginTexts).toEqual(['Lease', 'Page #']);
});

test('citations are parsed as models write them, outside code', () => {
  const text = [
    '[a](attachment:x#1) [b [2]](attachment:x#page=2 "Acme (the "Tenant") pays") ("so")',
    '`[c](attachment:x#3)` [d](attachment:y “it’s \\"so\\"”) [e](attachment:x#4 "(open")',
    '```\n[f](attachment:x#5)\n```\n[g](attachment:x#6 "unfinished',
  ].join('\n');
  expect(listCitations(text).map(({ section, quote }) => [section, quote])).toEqual([
    [1, null],
    [2, 'Acme (the "Tenant") pays'],
    [null, 'it’s "so"'],
    [4, '(open'],
  ]);
  expect(replaceCitations(text, ({ label }) => label)).toMatch(/^a b \[2\] \("so"\)\n`.*` d e\n/);
});
