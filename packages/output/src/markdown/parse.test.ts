import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { literals, replyArbitrary } from '../../test/replies.ts';
import { parseMarkdown } from './parse.ts';
import { flattenInline } from './runs.ts';
import { convertMarkdownTable } from './table.ts';

function readText(tokens) {
  const texts = tokens.map((token) => {
    if (token.type === 'table')
      return [token.header, ...token.rows]
        .flat()
        .map(({ tokens }) => readText([{ tokens }]))
        .join(' ');
    if (token.type === 'list') return readText(token.items);
    if (['blockquote', 'list_item'].includes(token.type)) return readText(token.tokens);
    if (token.type === 'code') return `${token.lang} ${token.text}`;
    return flattenInline(token.tokens ?? [token])
      .map(({ text, href = '' }) => text + href)
      .join('');
  });
  return texts.join('\n');
}

test.each(literals)('%j is literal text', (text) => {
  expect(readText(parseMarkdown(text))).toBe(text);
});

test.each([
  ['| Posterior | $P(A|B)$ | 0.75 |', ['Posterior', 'P(A|B)', '0.75']],
  ['| Or | `a || b` | 1 |', ['Or', 'a || b', '1']],
  ['| $5 | 6$ | [p](attachment:a#1 "x") |', ['$5', '6$', 'p (“x”)']],
  ['| a | [p](attachment:a#1 "x | y") | c |', ['a', 'p (“x | y”)', 'c']],
  ['| a | b | c | d |', ['a', 'b', 'c', 'd']],
])('the row %j keeps its cells', (row, cells) => {
  const [table] = parseMarkdown(`| A | $|B|$ | C |\n|---|---|---|\n${row}`);
  expect(convertMarkdownTable(table).rows).toEqual([cells]);
});

test('footnotes and link definitions are shown', () => {
  const tokens = parseMarkdown(
    'So[^1] [a][x].\n[^1]: Ibid.\n[^b]: Two\n    lines\n\n[x]: http://a.b',
  );
  expect(readText(tokens).split(/\n+/)).toEqual([
    'So[1] ahttp://a.b.',
    '[1] Ibid.',
    '[b] Two',
    'lines',
    expect.stringContaining('[x]: http://a.b'),
  ]);
});

test('no content of a reply disappears', async () => {
  await fc.assert(
    fc.property(replyArbitrary, ({ markdown, contents }) => {
      const text = readText(parseMarkdown(markdown));
      expect(contents.filter((content) => !text.includes(content))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
