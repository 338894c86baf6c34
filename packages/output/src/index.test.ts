import { read } from '@e965/xlsx';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { convertMarkdownTable, writeCsv, writeDocx, writeXlsx } from './index.ts';
import { parseMarkdown } from './markdown/parse.ts';

const decode = (bytes) => new TextDecoder().decode(bytes);
const readSheet = async (table) => read(await writeXlsx(table)).Sheets.Sheet1;

test.for([
  // The cell, its CSV field, and its type and displayed text in XLSX.
  ['Köln <&> 😀', 'Köln <&> 😀', 's', 'Köln <&> 😀'],
  ['a "b", c', '"a ""b"", c"', 's', 'a "b", c'],
  ['=1+1', "'=1+1", 's', '=1+1'],
  ['+49 30', "'+49 30", 's', '+49 30'],
  ['-2+3', "'-2+3", 's', '-2+3'],
  ['@name', "'@name", 's', '@name'],
  ['007', '007', 's', '007'],
  ['\u0001_x0041_', '\u0001_x0041_', 's', '\u0001_x0041_'],
  [-1.5, '-1.5', 'n', '-1.5'],
  [123456789012n, '123456789012', 'n', '123456789012'],
  [1234567890123456789n, '1234567890123456789', 's', '1234567890123456789'],
  [{ decimal: '-12.50' }, '-12.50', 'n', '-12.50'],
  [NaN, 'NaN', 's', 'NaN'],
  [true, 'true', 'b', 'TRUE'],
  [new Date('2026-03-04'), '2026-03-04', 'n', '2026-03-04'],
  [new Date('2026-03-04T09:30Z'), '2026-03-04 09:30:00', 'n', '2026-03-04 09:30:00'],
  [new Date('1815-12-10'), '1815-12-10', 's', '1815-12-10'],
])('the cell %s keeps its value and type', async ([cell, field, type, text]) => {
  const table = { columns: ['=a', 'b'], rows: [[null, cell]] };
  const { A2, B2 } = await readSheet(table);

  expect(decode(writeCsv(table))).toBe(`'=a,b\r\n,${field}\r\n`);
  expect([A2, B2.t, B2.w, B2.f]).toEqual([undefined, type, text, undefined]);
});

test('a workbook has every row and column of an iterator', async () => {
  const columns = Array.from({ length: 28 }, (_, index) => `c${index}`);
  const rows = Array.from({ length: 2001 }, (_, index) => columns.map(() => index)).values();
  const sheet = await readSheet({ columns, rows });

  expect([sheet.AB1.v, sheet.A1002.v, sheet.AB2002.v]).toEqual(['c27', 1000, 2000]);
});

test('text that exceeds the limit of a cell is refused', async () => {
  const table = { columns: ['a'], rows: [['x'.repeat(32_768)]] };
  await expect(writeXlsx(table)).rejects.toThrow(/Cell A2 has more than 32767/);
});

test('a Markdown table becomes its displayed text', () => {
  const [table] = parseMarkdown('| **A** | B |\n|-|-|\n| R&amp;D 10<sup>3</sup> | -1,200.50 |');
  expect(decode(writeCsv(convertMarkdownTable(table)))).toBe('A,B\r\nR&D 10^3,"-1,200.50"\r\n');
});

test('a document has real headings, lists, tables and links', async () => {
  const markdown = `## Title\n\n3. three\n   - [x] nested\n\n| A |\n|-|\n| <b>\u0001 |\n
[web](https://example.com) [cited](attachment:id#1) $a_1 * b_2 * c$`;
  const parts = unzipSync(await writeDocx(markdown));
  const [body, numbering, links] = ['document.xml', 'numbering.xml', '_rels/document.xml.rels'].map(
    (name) => strFromU8(parts[`word/${name}`]),
  );

  expect(body).toMatch(/"Heading2".*Title.*ilvl w:val="0".*three.*ilvl w:val="1".*☑ .*nested/);
  expect(body).toMatch(/<w:tbl>.*<w:tblHeader\/>.*&lt;b&gt;.*cited.*a_1 \* b_2 \* c/);
  expect(body).not.toContain('\u0001');
  expect(numbering).toContain('<w:start w:val="3"/>');
  expect(links).toContain('https://example.com');
  expect(links).not.toContain('attachment:');
});
