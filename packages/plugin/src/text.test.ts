import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineSections, sectionChars, splitLines } from './text.ts';

test('splits any text into short, well-formed runs that join to it', async () => {
  const text = fc.string({
    unit: fc.constantFrom('a', ' ', '\n', '🌸'),
    maxLength: 200,
    size: 'max',
  });
  const property = fc.property(text, fc.integer({ min: 2, max: 30 }), (text, maxChars) => {
    const runs = [...splitLines(text, maxChars)].map((run) => run.text);
    expect(runs.join('')).toBe(text);
    expect(runs.filter((run) => run.length > maxChars || !run.isWellFormed())).toEqual([]);
  });
  await fc.assert(property, { seed: 1 });
});

test('labels sections by their lines, also within a long one', () => {
  const sections = [...lineSections(`a\r\nb\r\n${'x'.repeat(sectionChars + 1)}\nc`)];
  expect(sections.map(({ label }) => label)).toEqual([
    'Lines 1–2',
    'Line 3',
    'Lines 3–4 (continued)',
  ]);
});
