import { expect, test } from 'vitest';
import { runQuery } from './query.ts';

test('an endless query is interrupted, and the next one works', async () => {
  const endless = 'SELECT sum(hash(a.range + b.range)) FROM range(1e7::INT) a, range(1e7::INT) b';
  await expect(runQuery([], endless, 1)).rejects.toThrow('timed out');
  expect(await (await runQuery([], 'SELECT 1')).readRows()).toEqual([['1']]);
});
