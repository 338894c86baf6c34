import { expect, test } from 'vitest';
import { parseExtracted } from './parse-extracted.ts';
import { listItemNumbers } from './parse.ts';

/** Each element as `name{content}`, and literal text as it is. */
const serializeTokens = (tokens) =>
  tokens
    .map(({ type, tag, text, tokens }) => {
      if (type === 'br') return '\n';
      if (!tokens) return text;
      return type === 'paragraph'
        ? serializeTokens(tokens)
        : `${tag ?? type}{${serializeTokens(tokens)}}`;
    })
    .join('');

test.each([
  '72 [=B4*C4*D4] and [=(A1+1)*B1*(C1-1)]',
  '[=SUM($B$4:$B$6)*C6]',
  'From ~5 to ~10 kg, in 3~4 or 6~7 days',
  'C:\\dir\\_x\\*.txt, \\\\server\\(a\\) and C:\\\nnext',
  '__init__ and _a_',
  '[^1]: Ibid.',
  'Total\n===',
])('%j is literal text', (text) => {
  expect(serializeTokens(parseExtracted(text))).toBe(text);
});

test.each([
  [
    '$<del author="Ann">5,000</del><ins author="Bo">50</ins> (in US$)',
    '$del{5,000}ins{50} (in US$)',
  ],
  ['<ins>2*3*4 **m**</ins>', 'ins{2*3*4 strong{m}}'],
  ['Section~~(a)~~b, ~~c~~ and ~~d~~', 'Sectiondel{(a)}b, del{c} and del{d}'],
  ['**注意：**本文', 'strong{注意：}本文'],
  ['*a* (*b*) ***c*** **d *e***', 'em{a} (em{b}) em{strong{c}} strong{d em{e}}'],
  ['**a***b*', 'strong{a}em{b}'],
  ['[terms](https://example.com/?a&b)', 'link{terms}'],
])('%j is markup', (text, expected) => {
  expect(serializeTokens(parseExtracted(text))).toBe(expected);
});

test('a character reference is split, so that it is not decoded', () => {
  const [{ tokens }] = parseExtracted('a &lt; b');
  expect(tokens.map(({ text }) => text)).toEqual(['a ', '&', 'lt; b']);
});

test('list items keep their numbers across gaps and restarts', () => {
  const [list] = parseExtracted('1. a\n5. b\n1. c');
  expect(listItemNumbers(list, true)).toEqual([1, 5, 1]);
});
