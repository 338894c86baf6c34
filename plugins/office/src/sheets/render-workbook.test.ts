import { describePluginContract } from '@satchel/plugin/testing';
import { expect, test } from 'vitest';
import { createCompoundFile, createFile } from '../../test/containers.ts';
import { extractFile, plugin } from '../../test/extract.ts';
import { createWorkbook } from '../../test/other-formats.ts';

const createNumber = (v, z) => ({ t: 'n', v, z });

const workbooks = ['xlsx', 'xls', 'ods'].map((format) =>
  createWorkbook(format, {
    'R&D': [['Item', null, 'Day'], [], ['Tea', null, createNumber(45000, 'm/d/yy')]],
    Blank: [[]],
  }),
);

describePluginContract(plugin, workbooks);

test.each(workbooks)(
  'lists the sheets of $name first, and skips empty rows and columns',
  async (workbook) => {
    expect((await extractFile(workbook)).sections).toMatchObject([
      {
        label: 'Sheets',
        text: 'The workbook has 2 sheets:\n- R&D: 2 rows, 2 columns\n- Blank: empty',
      },
      {
        label: 'R&D',
        text: '## R&D\n2 rows, 2 columns\n\n| Item | Day |\n| --- | --- |\n| Tea | 2023-03-15 |',
      },
    ]);
  },
);

test.each([
  [createNumber(45000.5, 'd/m/yy h:mm'), '2023-03-15 12:00'],
  [createNumber(45000, '[$-F800]dddd, mmmm dd, yyyy'), '2023-03-15'],
  [createNumber(45000, 'mmm-yy'), 'Mar-23'],
  [createNumber(1, 'yyyy-mm-dd'), '1900-01-01'],
  [createNumber(0.75, 'h:mm AM/PM'), '6:00 PM'],
  [createNumber(1.5, '[h]:mm'), '36:00'],
  [createNumber(0.0725, '0%'), '7% [unrounded: 7.25%]'],
  [createNumber(1234.567, '#,##0.00 [$€-407]'), '1,234.57 €'],
  [createNumber(-5, '"$"#,##0;[Red]("$"#,##0)'), '($5)'],
  [createNumber(3, '0 "days"'), '3 days'],
  [createNumber(3, ';;;'), '[Hidden text: 3]'],
  [createNumber(501, '00000'), '00501'],
  [createNumber(0.1 + 0.2), '0.3'],
  [{ t: 'e', v: 7 }, '#DIV/0!'],
  [false, 'FALSE'],
  ['two\nlines', 'two<br>lines'],
  [{ t: 's', v: 'Shop', l: { Target: 'https://example.com/' } }, '[Shop](https://example.com/)'],
  [{ t: 'n', v: 7, c: [{ a: 'Ann', t: 'Guess' }] }, '7 [Comment by Ann: Guess]'],
])('shows %j as %s', async (cell, expected) => {
  const { text } = await extractFile(createWorkbook('xlsx', { Sheet: [['Value'], [cell]] }));
  expect(text.split('\n').at(-1)).toBe(`| ${expected} |`);
});

test('formats the bare values of an ODS file that a script wrote', async () => {
  const cells = [createNumber(0.25, '0.00%'), createNumber(840, '0" kg"')];
  expect((await extractFile(createWorkbook('ods', { Sheet: [cells] }))).text).toContain(
    '| 25.00% | 840 kg |',
  );
});

test('counts days from 1904 where the workbook does', async () => {
  const workbook = createWorkbook(
    'xlsx',
    { Sheet: [[createNumber(1, 'm/d/yy')]] },
    { WBProps: { date1904: true } },
  );
  expect((await extractFile(workbook)).text).toContain('1904-01-02');
});

test('repeats the header of a long sheet, not its titles, and labels sections by row', async () => {
  const rows = Array.from({ length: 600 }, (_, index) => [index, `item${index}`, 'in stock']);
  const titles = [['Spring count'], ['Branch:', 'North']];
  const { sections, text } = await extractFile(
    createWorkbook('xlsx', { Stock: [...titles, ['Id', 'Name', 'State'], ...rows] }),
  );
  expect(sections[0].text).toMatch(/\n\nSpring count\n\nBranch: \| North\n\n\| Id /);
  expect(sections[1].text).toMatch(/^\| Id \| Name \| State \|\n\| --- /);
  expect(sections.at(-1).label).toMatch(/^Stock, rows \d+–603$/);
  expect(text.match(/item\d+/g)).toEqual(rows.map(([, name]) => name));
});

test('includes a hidden sheet, and says that it is hidden', async () => {
  const workbook = createWorkbook(
    'xlsx',
    { A: [[1]], B: [[2]] },
    { Sheets: [{ Hidden: 0 }, { Hidden: 1 }] },
  );
  const notes = (await extractFile(workbook)).sections.map(({ note }) => note);
  expect(notes).toEqual([undefined, undefined, 'This sheet is hidden in the workbook.']);
});

const encryptedStream = `0908100000060500${'00'.repeat(12)}2f003600010001000100${'00'.repeat(48)}0a000000`;

test.each([
  ['an empty workbook', createWorkbook('xlsx', { Sheet: [[]] }), 'empty'],
  [
    'encrypted XLS',
    createFile('xls', createCompoundFile({ Workbook: Buffer.from(encryptedStream, 'hex') })),
    'password_protected',
  ],
])('refuses %s', async (_, file, reason) => {
  await expect(extractFile(file)).rejects.toMatchObject({ reason });
});
