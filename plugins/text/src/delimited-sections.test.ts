import { describePluginContract, processFile } from '@satchel/plugin/testing';
import { expect, test } from 'vitest';
import { textPlugin } from './index.ts';

const plugin = textPlugin();
const createCsv = (text) => ({ name: 'a.csv', mediaType: 'text/csv', bytes: Buffer.from(text) });
const rows = Array.from({ length: 1200 }, (_, index) => `${index};"item\n${index}";1,5\n`).join('');

describePluginContract(plugin, [createCsv(`id;name;price\n${rows}`)]);

test.each(['', 'Stock count;;\n;;\n', 'sep=;\n', 'Branch:;North;\n'])(
  'repeats the header below %j, splits only between rows, and counts them',
  async (title) => {
    const header = 'id;name;price\n';
    const { summary, sections } = await processFile(plugin, createCsv(title + header + rows));
    const [first, ...rest] = sections.map(({ text }) => text);
    expect(summary.notes).toEqual(['It has 1,200 rows below its header.']);
    expect(rest.length).toBeGreaterThan(2);
    for (const text of rest) expect(text).toMatch(/^id;name;price\n\d+;"item/);
    expect(first + rest.map((text) => text.slice(header.length)).join('')).toBe(
      title + header + rows,
    );
  },
);

test('repeats no row of a file without a header', async () => {
  const { summary, sections } = await processFile(plugin, createCsv(rows));
  expect(summary.notes).toEqual(['It has 1,200 rows, and no header.']);
  expect(sections.map(({ text }) => text).join('')).toBe(rows);
  expect(sections.at(-1).label).toMatch(/^Lines \d+–2400$/);
});

test.each([
  ['country,2023,2024\nPeru,1,2', 'It has 1 row below its header.'],
  ['Peru,1.5,2\nChile,1,2\n\n', 'It has 2 rows, and no header.'],
  ['name,size', 'It has 0 rows below its header.'],
])('describes %j', async (text, note) => {
  expect(await processFile(plugin, createCsv(text))).toMatchObject({
    text,
    summary: { notes: [note] },
  });
});
