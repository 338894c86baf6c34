import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatPage, parsePage } from '../test/pages.ts';
import { analyzePage } from './analyze-page.ts';

const font = { size: 10, isBold: false, isMonospace: false };
const texts = fc.constantFrom(
  'word',
  'Name',
  'Label:',
  '12',
  '3.50',
  '2024',
  '$',
  ')',
  '%',
  '—',
  '•',
  '(a)',
);

/**
 * Returns the sorted characters of `strings`, with superscripts normalized to their base
 * characters.
 */
const sortCharacters = (strings) =>
  [
    ...strings
      .join('')
      .normalize('NFKC')
      .replace(/\s|<\/?sup>/g, ''),
  ]
    .sort()
    .join('');

/** Asserts that the output has exactly the input's characters. Returns how many pages had a table. */
async function checkConservation(pages) {
  let tablePageCount = 0;
  const property = fc.property(pages, (page) => {
    const elements = analyzePage(page);
    if (elements.some(({ kind }) => kind === 'table')) tablePageCount++;
    const output = elements.flatMap(({ rows, text }) => rows?.flat() ?? text);
    expect(sortCharacters(output)).toBe(sortCharacters(page.words.map(({ text }) => text)));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  return tablePageCount;
}

describe('no word is lost or doubled', () => {
  test('among scattered words', async () => {
    const word = fc
      .tuple(texts, fc.nat(3), fc.nat(8), fc.nat(190), fc.nat(30), fc.boolean())
      .map(([text, column, row, width, height, startsLine]) => ({
        text,
        font,
        startsLine,
        box: {
          left: 200 * column,
          right: 200 * column + width,
          bottom: 12 * row,
          top: 12 * row + height,
        },
      }));
    await checkConservation(fc.record({ words: fc.array(word, { maxLength: 80, size: 'max' }) }));
  });

  const cell = fc.oneof(
    fc.constant(''),
    texts,
    fc.constantFrom('17', '8.25', 'a label that spans'),
    fc.nat(999).map(String),
  );
  const rows = fc.array(fc.array(cell, { minLength: 4, maxLength: 4 }), {
    minLength: 3,
    maxLength: 10,
  });
  const drawGrid = (grid, separator, ruleEvery) =>
    grid
      .flatMap((row, index) => {
        const line =
          separator + row.map((text) => text.padStart(12).padEnd(13)).join(separator) + separator;
        return index % ruleEvery ? line : [`┼${'─'.repeat(13)}`.repeat(4) + '┼', line];
      })
      .join('\n');

  test.each([
    ['ruled', '│', 1],
    ['partly ruled', '│', 3],
    ['unruled', ' ', 99],
  ])('in %s grids', async (_, separator, ruleEvery) => {
    const pages = rows.map((grid) => parsePage(drawGrid(grid, separator, ruleEvery)));
    expect(await checkConservation(pages)).toBeGreaterThan(50);
  });

  test('in tagged grids', async () => {
    const pages = rows.map((grid) => ({
      words: parsePage(drawGrid(grid, ' ', 99)).words.map((word) => {
        const rowId = 700 - word.box.bottom;
        const cellId = 10 * rowId + Math.floor(word.box.left / 70);
        return { ...word, tag: { tableCell: { tableId: 0, rowId, cellId } } };
      }),
    }));
    expect(await checkConservation(pages)).toBeGreaterThan(50);
  });
});

describe('a heading', () => {
  const body = '\nThe text of the section is longer than its title, and regular.'.repeat(2);

  test.each([
    ['*Risk *factors', '##### Risk factors'],
    ['*2.1    *SCOPE', '#### 2.1 SCOPE'],
    ['*A *title *that\n*wraps', '##### A title that wraps'],
    ['*Please *note:', 'Please note:'],
    ['*Only its start is bold', 'Only its start is bold'],
  ])('%j becomes %j', (drawing, firstLine) => {
    expect(formatPage(parsePage(drawing + body)).split('\n')[0]).toBe(firstLine);
  });

  test.each([
    ['size', { font: { ...font, size: 14 } }, 2],
    ['tag', { tag: { headingLevel: 3 } }, 3],
  ])('takes its level from its %s', (_, properties, level) => {
    const page = parsePage(`Scope${body}`);
    Object.assign(page.words[0], properties);
    expect(analyzePage(page)[0]).toEqual({ kind: 'heading', text: 'Scope', level });
  });
});
