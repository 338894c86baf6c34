import { expect, test } from 'vitest';
import { parseCitedRows } from './cited-rows.ts';

test.for([
  ['Lines 5–9', { sheetIndex: 0, range: { first: 5, last: 9 } }],
  ['Costs, net, rows 20–40', { sheetIndex: 1, range: { first: 20, last: 40 } }],
  ['Costs, net', { sheetIndex: 1 }],
  ['Sales, drawings', undefined],
  ['Sheets', undefined],
])('the section %j maps to its sheet and rows', ([label, expected]) => {
  expect(parseCitedRows(label, ['Sales', 'Costs, net'])).toEqual(expected);
});
