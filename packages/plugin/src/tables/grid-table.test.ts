import { expect, test } from 'vitest';
import { createGridTable } from './index.ts';

/** Each line is a row, with `|` between its cells. */
function loadTable(...lines) {
  const rows = lines.map((line, index) => ({ number: index + 1, cells: line.split('|') }));
  const table = createGridTable({
    readRows: () => rows.values().filter(({ cells }) => cells.some(Boolean)),
  });
  const { columns, notes, rowCount } = table.summary;
  const values = [...table.readData().rows];
  expect(values).toHaveLength(rowCount);
  return {
    names: columns.map(({ name }) => name),
    types: columns.map(({ type }) => type),
    notes: notes.join('\n'),
    values,
  };
}

function loadColumn(cells) {
  const { types, values, notes } = loadTable('id|value', ...cells.map((cell) => `a|${cell}`));
  return { type: types[1], values: values.map((row) => row[1]), notes };
}

test.each([
  [['1,200.50', '-3'], 'DECIMAL(18,2)', ['1200.50', '-3']],
  [['1.200,50 €', '87,25 €'], 'DECIMAL(18,2)', ['1200.50', '87.25']],
  [['1 200,5', '12,00-'], 'DECIMAL(18,2)', ['1200.5', '-12.00']],
  [["CHF 1'200.50", 'CHF −3.00'], 'DECIMAL(18,2)', ['1200.50', '-3.00']],
  [['$1,200.50', '($12.00)', '-$.50'], 'DECIMAL(18,2)', ['1200.50', '-12.00', '-0.50']],
  [['Rs.500'], 'BIGINT', ['500']],
  [['₹1,20,000', '₹5'], 'BIGINT', ['120000', '5']],
  [['１２．５'], 'DECIMAL(18,1)', ['12.5']],
  [['1.5e-3', '2'], 'DOUBLE', ['1.5e-3', '2']],
  [['01234', '90210', '10001'], 'VARCHAR', ['01234', '90210', '10001']],
  [['="007"'], 'VARCHAR', ['007']],
  [['12345678901234567890'], 'VARCHAR', ['12345678901234567890']],
  [['+4915112345678'], 'VARCHAR', ['+4915112345678']],
  [['TOP100', 'TOP200'], 'VARCHAR', ['TOP100', 'TOP200']],
  [['TRUE', 'false'], 'BOOLEAN', ['true', 'false']],
  [['31/01/2026', '03/04/2026'], 'DATE', ['2026-01-31', '2026-04-03']],
  [['1/31/26', '3/4/26'], 'DATE', ['2026-01-31', '2026-03-04']],
  [['03.04.2026', '2026年4月5日'], 'DATE', ['2026-04-03', '2026-04-05']],
  [['Mar 4, 2026', '5-Mar-26', '6. März 2026'], 'DATE', ['2026-03-04', '2026-03-05', '2026-03-06']],
  [['1/31/2026 12:05 AM'], 'TIMESTAMP', ['2026-01-31 00:05:00']],
  [['2026-02-30'], 'VARCHAR', ['2026-02-30']],
])('reads %j as %s, with no note', (cells, type, values) => {
  expect(loadColumn(cells)).toEqual({ type, values, notes: '' });
});

test.each([
  [['03/04/2026'], ['2026-03-04'], /ambiguous: "03\/04\/2026" was read month first/],
  [['1,234', '5'], ['1234', '5'], /ambiguous: "1,234" was read with a decimal point/],
  [['5', 'n/a', '7'], ['5', null, '7'], /"n\/a" in 1 of its cells/],
  [['5', '6', 'about 7'], ['5', '6', 'about 7'], /text, because "about 7" in row 4/],
  [['$5', '€6'], ['$5', '€6'], /mixes the units \$, €/],
  [['7.5%', '120%'], ['0.075', '1.20'], /as fractions/],
  [['2026-01-01T00:30:00+01:00'], ['2025-12-31 23:30:00.000'], /converted to UTC/],
])('says how it read %j', (cells, values, note) => {
  expect(loadColumn(cells)).toMatchObject({ values, notes: expect.stringMatching(note) });
});

test('a column that reads one way settles those that read both ways', () => {
  expect(loadTable('a|b|c|d', '31/01/2026|03/04/2026|0,5|1.234')).toMatchObject({
    values: [['2026-01-31', '2026-04-03', '0.5', '1234']],
    notes: '',
  });
});

test.each([
  [
    ['Report||', '', 'item|net|net', 'Tea|1|2'],
    ['item', 'net', 'net_2'],
  ],
  [
    ['Region|Q1||Q2|', '|Units|Sum|Units|Sum', 'North|1|2|3|4'],
    ['Region', 'Q1 Units', 'Q1 Sum', 'Q2 Units', 'Q2 Sum'],
  ],
  [
    ['item|weight|price', '|kg|EUR', 'Tea|1|2'],
    ['item', 'weight', 'price'],
  ],
  [
    ['item|2025|2026', 'Tea|1|2'],
    ['item', '2025', '2026'],
  ],
  [
    ['item|net', 'Tea|1|extra'],
    ['item', 'net', 'column_3'],
  ],
  [['Tea|1.5'], ['column_1', 'column_2']],
])('finds the header of %j', (lines, names) => {
  const table = loadTable(...lines);
  expect([table.names, table.values.length]).toEqual([names, 1]);
});

test.each([
  [['a|1', 'b|2', 'Total|3'], 2, /as totals: row 4, "Total \| 3"/],
  [['a|1', 'b|2', 'Total|4'], 2, /as totals: row 4/],
  [['a|1', 'b|2', 'North total|3', 'c|4', 'Subtotal|4', 'Grand Total|7'], 3, /row 4.*row 6.*row 7/],
  [['a|1', 'b|2', 'c|4', '|7'], 3, /as totals: row 5/],
  [['a|1', 'b|2', 'Total|3|EUR'], 2, /as totals: row 4/],
  [['a|1', 'Total|9', 'b|2'], 3, /may be a total: row 3/],
  [['a|1', 'Total Energies|9'], 2, /may be a total: row 3/],
  [['a|1', 'item|net', 'b|2', '', 'Source: ledger'], 2, /as remarks: row 3.*row 6/],
  [['a|1', 'b|'], 2, /^$/],
])('of %j, %i rows are data', (lines, rowCount, note) => {
  const { values, notes } = loadTable('item|net', ...lines);
  expect([values.length, notes]).toEqual([rowCount, expect.stringMatching(note)]);
});
