import { expect, test } from 'vitest';
import { readRows } from './delimited-rows.ts';

test.each([1, 170, 40_000])('reads every row when some cells have %i lines', (lineCount) => {
  const rows = Array.from({ length: 700 }, (_, index) => [
    String(index),
    index % 99 ? 'plain' : 'say "a,b"\n'.repeat(lineCount),
  ]);
  const text = rows.map(([id, cell]) => `${id},"${cell.replaceAll('"', '""')}"`).join('\n');
  const actual = readRows(text, ',').toArray();
  expect(actual.map(({ cells }) => cells)).toEqual(rows);
  expect(actual.at(-1).lastNumber).toBe(text.split('\n').length);
});
