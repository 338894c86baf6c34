import { expect, test } from 'vitest';
import { sortParagraphs } from './paragraph-order.ts';

test('a heading under two columns comes after both', () => {
  const left = { bbox: { x0: 0, x1: 45, y0: 0, y1: 50 } };
  const right = { bbox: { x0: 55, x1: 100, y0: 0, y1: 50 } };
  const heading = { bbox: { x0: 0, x1: 20, y0: 60, y1: 65 } };
  const wide = { bbox: { x0: 0, x1: 100, y0: 67, y1: 90 } };
  expect(sortParagraphs([left, heading, right, wide])).toEqual([left, right, heading, wide]);
});
