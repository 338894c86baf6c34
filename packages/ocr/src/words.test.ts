import { analyzePage, formatElements } from '@satchel/layout';
import { expect, test } from 'vitest';
import { toLayoutWords } from './words.ts';

function createLine(text, baseline, rowHeight, confidence) {
  const bbox = { x0: 0, x1: 900, y0: baseline - rowHeight, y1: baseline };
  return {
    confidence,
    bbox,
    baseline: { y0: baseline, y1: baseline },
    rowAttributes: { rowHeight },
    words: [{ text, bbox }],
  };
}

test.each([
  [95, '# Title'],
  [20, '[illegible]'],
])('a large line with a confidence of %i becomes %s', (confidence, expected) => {
  const body = [300, 350].map((baseline) => createLine('Ordinary text', baseline, 40, 95));
  const words = toLayoutWords([createLine('Title', 200, 100, confidence), ...body]);
  expect(formatElements(analyzePage({ words })).split('\n')[0]).toBe(expected);
});
