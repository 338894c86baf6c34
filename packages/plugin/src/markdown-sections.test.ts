import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { markdownSections } from './markdown-sections.ts';
import * as markdown from './markdown.ts';
import { sectionChars } from './text.ts';

const createSections = (...blocks) => [...markdownSections([{ blocks }])];
const createProse = (share) => 'word '.repeat((sectionChars * share) / 5).trim();
const lines = Array.from({ length: 1000 }, (_, index) => `line ${index}`);

test('labels sections by their headings', () => {
  const sections = createSections(
    'Intro',
    '# One',
    createProse(0.9),
    createProse(0.6),
    '## Two',
    createProse(0.1),
    '## Three',
    createProse(0.5),
    createProse(0.9),
  );
  expect(sections.map(({ label }) => label)).toEqual([
    'Part 1',
    'One',
    'One (part 2)',
    'Two',
    'Three (part 2)',
  ]);
});

test('keeps a heading with the text that follows it', () => {
  expect(createSections(createProse(0.3), '## Next', createProse(0.9))[1].text).toMatch(
    /^## Next\n\nword/,
  );
});

test('repeats the header of a long table', () => {
  const sections = createSections(
    markdown.table([['Name', 'Size'], ...lines.map((line) => [line, '1'])]),
  );
  expect(sections.length).toBeGreaterThan(1);
  for (const { text } of sections)
    expect(text).toMatch(/^\| Name \| Size \|\n\| --- \| --- \|\n\| line/);
});

test('closes and reopens long code', () => {
  const sections = createSections(markdown.code(lines.join('\n'), 'sh'));
  expect(sections.length).toBeGreaterThan(1);
  for (const { text } of sections) expect(text).toMatch(/^```sh\nline [^`]*\d\n```$/);
});

test('loses nothing, and keeps sections near their size', async () => {
  const paragraph = fc
    .nat(2000)
    .map((count) => Array.from({ length: count }, (_, n) => `w${n}`).join(' '));
  const property = fc.property(
    fc.array(fc.oneof(paragraph, fc.constantFrom('# A', '## B'))),
    (blocks) => {
      const texts = createSections(...blocks).map(({ text }) => text);
      expect(texts.join('').replace(/\s/g, '')).toBe(blocks.join('').replace(/\s/g, ''));
      expect(texts.filter((text) => text.length > sectionChars * 1.1)).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test('gives each section the headings that apply at its start', () => {
  const body = createProse(0.9);
  const sections = createSections('# A', '## B', body, '### C', body, body, '## ~~Old~~ D', body);
  expect(sections.map(({ headingPath }) => headingPath.join('/'))).toEqual([
    'A/B',
    'A/B/C',
    'A/B/C',
    'A/D',
  ]);
});
