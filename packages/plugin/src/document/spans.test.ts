import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatSpans } from './spans.ts';

test.each([
  ['two words ', { isStruck: true }, '~~two words~~ '],
  ['a\nb', { deletedBy: 'A "B"' }, '<del author="A  B ">a</del>\n<del author="A  B ">b</del>'],
  [' ', { insertedBy: '' }, '<ins> </ins>'],
  ['-12', { script: 'super' }, '⁻¹²'],
  ['1.5', { script: 'super' }, '<sup>1.5</sup>'],
  ['th', { script: 'super' }, 'th'],
  ['max', { script: 'sub' }, '<sub>max</sub>'],
])('formats %j in %j', (text, format, expected) => {
  expect(formatSpans([{ text, format }])).toBe(expected);
});

test('gives the same result however a span is split', async () => {
  const format = fc.record({
    isBold: fc.boolean(),
    isStruck: fc.boolean(),
    isHidden: fc.boolean(),
  });
  const property = fc.property(fc.array(fc.record({ text: fc.string(), format })), (spans) => {
    const split = spans.flatMap(({ text, format }) =>
      Array.from(text, (char) => ({ text: char, format })),
    );
    expect(formatSpans(split)).toBe(formatSpans(spans));
  });
  await fc.assert(property, { seed: 1 });
});
