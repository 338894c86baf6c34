import { expect, test } from 'vitest';
import { spellWord } from './spelling.ts';

test.each([
  [
    'a ligature whose letters share a box',
    'سالم',
    [
      [20, 30],
      [10, 20],
      [10, 20],
      [4, 10],
    ],
    'سلام',
  ],
  [
    'a ligature whose letters halve a box',
    'سالم',
    [
      [20, 30],
      [15, 20],
      [10, 15],
      [4, 10],
    ],
    'سلام',
  ],
  [
    'the same letters apart',
    'سالم',
    [
      [20, 30],
      [17, 20],
      [10, 17],
      [4, 10],
    ],
    'سالم',
  ],
  [
    'a Latin ligature',
    'ﬁt',
    [
      [0, 5],
      [5, 8],
    ],
    'fit',
  ],
])('spells %s', (_, letters, edges, word) => {
  const glyphs = edges.map(([left, right], index) => ({
    text: letters[index],
    box: { left, right, top: 10, bottom: 0 },
  }));
  expect(spellWord(glyphs)).toBe(word);
});
