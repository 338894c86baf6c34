import { parseMarkdown } from '@satchel/output/markdown';
import { expect, test } from 'vitest';
import { createIncrementalParser, parseWebUrl } from './parse.ts';

const findFormulas = (tokens) =>
  tokens.flatMap((token) =>
    token.type === 'math' ? token.tex.trim() : findFormulas(token.tokens ?? []),
  );

test.each([
  ['Let $x_1$ and \\(y_1\\) be.', ['x_1', 'y_1']],
  ['So:\n$$\na\n=\nb\n$$\nand \\[c^2\\]', ['a\n=\nb', 'c^2']],
  ['$$a$$ or $$b$$', ['a', 'b']],
  ['From $5 to $10, or $5-$10.', []],
  ['It costs $5, as `$HOME` says.', []],
  ['See \\[1\\] and \\$x\\$.', []],
  ['`$a$`\n\n```\n$$b$$\n```', []],
])('the formulas of %j', (text, formulas) => {
  expect(findFormulas(parseMarkdown(text))).toEqual(formulas);
});

test('a growing text parses as a whole one does, and its first blocks stay the same objects', () => {
  const text = '# A\n\n1. b\n\n2. c\n\n   d\n\n```\ne\n\nf\n```\n\n| g |\n|---|\n| h |\n\n> i\n\nj';
  const parseIncrementally = createIncrementalParser();
  for (let length = 0; length <= text.length; length++)
    expect(parseIncrementally(text.slice(0, length))).toEqual([
      ...parseMarkdown(text.slice(0, length)),
    ]);
  expect(parseIncrementally(`${text}k`)[0]).toBe(parseIncrementally(`${text}kl`)[0]);
  expect(parseIncrementally('Another text')).toHaveLength(1);
});

test('a link leads to the web or to a file, and nowhere else', () => {
  expect(parseMarkdown('[a](attachment:a-1#12)')[0].tokens).toMatchObject([
    { type: 'citation', attachmentId: 'a-1', section: 12 },
  ]);
  expect(parseWebUrl('https://example.com/a').host).toBe('example.com');
  for (const href of [' JavaScript:alert(1)', 'data:text/html,x', '/api/export', '//example.com'])
    expect(parseWebUrl(href)).toBeUndefined();
});

test('parses tracked changes and scripts, and no other HTML', () => {
  const [{ tokens }] = parseMarkdown(
    '<del author="Ann">$5</del><ins author="Bo">**$6**</ins> x<sub>i</sub><ins onclick="a">',
  );
  expect(tokens).toMatchObject([
    { tag: 'del', author: 'Ann', tokens: [{ text: '$5' }] },
    { tag: 'ins', author: 'Bo', tokens: [{ type: 'strong' }] },
    { text: ' x' },
    { tag: 'sub' },
    { type: 'html' },
  ]);
});
