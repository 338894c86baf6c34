import { processFile } from '@satchel/plugin/testing';
import { describe, expect, test } from 'vitest';
import { drawColumn, createPdf, prose, drawText } from '../test/pdfs.ts';
import { pdfPlugin } from './index.ts';

const plugin = pdfPlugin();
const extractPages = (...args) => processFile(plugin, createPdf(...args));
const body = drawColumn(prose, 72, 600).join('');

const drawRows = (rows, top = 700) =>
  rows
    .flatMap((row, y) =>
      row.map((cell, x) => (cell ? drawText(cell, 72 + 120 * x, top - 18 * y) : '')),
    )
    .join('');

describe('a table', () => {
  const header = ['Payee', 'Paid out', 'Paid in', 'Balance'];
  const rows = [
    ['Grocer', '62.15', '', '177.85'],
    ['Salary', '', '300.00', '477.85'],
    ['Water', '31.20', '', '446.65'],
  ];
  const table = drawRows([header, ...rows]);
  const formatLines = (lines) =>
    [header, header.map(() => '---'), ...lines].map((row) => `| ${row.join(' | ')} |`).join('\n');

  test.each([
    ['upright', table],
    ['on a rotated page', `0 1 -1 0 760 0 cm ${table}`],
    [
      'with stripes',
      `0.9 g 70 678 90 16 re 160 678 340 16 re 70 642 200 16 re 270 642 230 16 re f 0 g ${table}`,
    ],
  ])('%s becomes Markdown', async (_, content) => {
    expect((await extractPages([content])).sections).toMatchObject([
      { text: formatLines(rows), note: undefined },
    ]);
  });

  test('is found by its rules on a rotated page', async () => {
    const frames = [0, 1].flatMap((x) =>
      [0, 1].map((y) => `${68 + 120 * x} ${696 - 18 * y} 120 18 re`),
    );
    const content = `0 1 -1 0 760 0 cm ${frames.join(' ')} S ${drawRows([
      ['Term', 'Meaning'],
      ['Lease', 'A contract'],
    ])}`;
    expect((await extractPages([content])).text).toBe(
      '| Term | Meaning |\n| --- | --- |\n| Lease | A contract |',
    );
  });

  test('repeats its header on the next pages, also when extraction resumes', async () => {
    const debits = [rows[0], rows[2], rows[0]];
    const file = createPdf([table, drawRows(rows), drawRows(debits)]);
    const { sections } = await processFile(plugin, file, { from: 2 });
    expect(sections.map((section) => section.text)).toEqual([
      formatLines(rows),
      formatLines(debits),
    ]);
  });

  test('does not take the header of a table that has ended', async () => {
    const { sections } = await extractPages([
      table + body + drawColumn(prose, 72, 500).join(''),
      drawRows(rows),
    ]);
    expect(sections[1].text).not.toContain('Payee');
  });
});

test('tags define headings and tables', async () => {
  const contents = [
    drawText('Terms', 72, 730),
    drawText('Lease'),
    drawText('A contract', 200),
    drawText('Deed', 72, 680),
    drawText('A record', 200, 680),
  ];
  const createElement = (type, parent, children) =>
    `<</Type/StructElem/S/${type}/P ${parent} 0 R/Pg 14 0 R/K[${children}]>>`;
  const extra = [
    '<</Type/StructTreeRoot/K[5 0 R 6 0 R]/ParentTree<</Nums[0[5 0 R 9 0 R 10 0 R 11 0 R 12 0 R]]>>>>',
    createElement('H2', 4, 0),
    createElement('Table', 4, '7 0 R 8 0 R'),
    createElement('TR', 6, '9 0 R 10 0 R'),
    createElement('TR', 6, '11 0 R 12 0 R'),
    ...[7, 7, 8, 8].map((row, index) => createElement('TD', row, index + 1)),
  ];
  const content = contents.map((item, id) => `/P<</MCID ${id}>>BDC ${item} EMC\n`).join('');
  const catalog = '/MarkInfo<</Marked true>>/StructTreeRoot 4 0 R';
  const { sections } = await extractPages([{ content, entries: '/StructParents 0' }], {
    extra,
    catalog,
  });
  expect(sections).toMatchObject([
    {
      headingPath: ['Terms'],
      text: '## Terms\n\n| Lease | A contract |\n| --- | --- |\n| Deed | A record |',
    },
  ]);
});

describe('the heading path', () => {
  const listPaths = async (...args) =>
    (await extractPages(...args)).sections.map(({ headingPath }) => headingPath);
  const createPage = (title, size) => drawText(title, 72, 700, size) + body;

  test('follows font sizes, and carries over to later pages', async () => {
    const pages = [
      createPage('Boats', 24),
      createPage('Sails', 17),
      body,
      createPage('Oars', 17),
      createPage('Nets', 24),
    ];
    expect(await listPaths(pages)).toEqual([
      ['Boats'],
      ['Boats', 'Sails'],
      ['Boats', 'Sails'],
      ['Boats', 'Oars'],
      ['Nets'],
    ]);
  });

  test('starts with the bookmarks', async () => {
    const extra = ['<</First 5 0 R>>', '<</Title(Boats)/Dest[0/Fit]>>'];
    const pages = [createPage('1 Boats', 17), createPage('Sails', 24)];
    expect(await listPaths(pages, { extra, catalog: '/Outlines 4 0 R' })).toEqual([
      ['Boats'],
      ['Boats', 'Sails'],
    ]);
  });
});

describe('a mark that changes the meaning', () => {
  const createTextObject = (operators) => `BT /F 12 Tf 72 700 Td ${operators} ET `;
  const createLinkAnnotation = (url, rect) => `/Subtype/Link/Rect[${rect}]/A<</S/URI/URI(${url})>>`;
  const checkBox = '72 699 10 10 re S ';

  test.each([
    [
      'a footnote mark of the same size',
      createTextObject('(rose to 9) Tj 5 Ts (1) Tj 0 Ts ( today) Tj'),
      'rose to 9¹ today',
    ],
    ['a footnote letter', createTextObject('(45) Tj /F 8 Tf 5 Ts (b) Tj'), '45<sup>b</sup>'],
    ['an exponent of two digits', createTextObject('(10) Tj /F 8 Tf 5 Ts (-12) Tj'), '10⁻¹²'],
    ['an ordinal', createTextObject('(21) Tj /F 8 Tf 5 Ts (st) Tj'), '21st'],
    ['a raised fraction', createTextObject('(2) Tj /F 8 Tf 4 Ts (1) Tj 0 Ts (/2) Tj'), '2 1/2'],
    [
      'a stacked fraction',
      `${drawText('Add 2')} ${drawText('3', 107, 706, 8)} ${drawText('4', 107, 696, 8)} ${drawText('cups', 115)} 107 704 4.5 0.5 re f`,
      'Add 2 3/4 cups',
    ],
    [
      'struck words',
      `${drawText('in sixty days now')} 84 704 m 138 704 l S`,
      'in ~~sixty days~~ now',
    ],
    ['a struck part of a word', `${drawText('3060')} 72 704 m 85 704 l S`, '~~30~~60'],
    ['an underline', `${drawText('in sixty days')} 84 698.5 m 138 698.5 l S`, 'in sixty days'],
    [
      'a line across the page',
      `${drawText('in sixty days')} 20 704 m 500 704 l S`,
      'in sixty days',
    ],
    [
      'a strikeout annotation',
      {
        content: drawText('in sixty days'),
        annotations: [
          '/Subtype/StrikeOut/Rect[84 697 110 711]/QuadPoints[84 711 110 711 84 697 110 697]',
        ],
      },
      'in ~~sixty~~ days',
    ],
    ['an empty check box', checkBox + drawText('Flood', 90), '☐ Flood'],
    ['a crossed check box', `${checkBox} 72 699 m 82 709 l S ${drawText('Fire', 90)}`, '☒ Fire'],
    [
      'a typed cross in a check box',
      checkBox + drawText('X', 74, 700, 9) + drawText('Fire', 90),
      '☒ Fire',
    ],
    ['the key of a legend', `1 0 0 rg 72 699 10 10 re B ${drawText('Sales', 90)}`, 'Sales'],
    [
      'a link',
      {
        content: drawText('See the terms.'),
        annotations: [createLinkAnnotation('https://example.com/a b', '96 696 147 712')],
      },
      'See [the terms](https://example.com/a%20b).',
    ],
    [
      'a link that shows its target',
      {
        content: drawText('example.com'),
        annotations: [createLinkAnnotation('https://example.com/', '70 696 150 712')],
      },
      'example.com',
    ],
    [
      'a link without text',
      {
        content: drawText('Logo'),
        annotations: [createLinkAnnotation('https://example.com', '0 0 9 9')],
      },
      'Logo\n\n[Link: https://example.com]',
    ],
  ])('reads %s', async (_, page, expected) => {
    expect((await extractPages([page])).text).toBe(expected);
  });
});

describe('a drawing', () => {
  const barChart = `${body} ${[80, 150, 110, 190].map((height, index) => `${100 + 60 * index} 200 40 ${height} re`).join(' ')} f`;
  const note = expect.stringMatching(/chart or drawing/);

  test.each([
    ['a bar chart', barChart],
    ['a line chart', `${body} 100 200 m 180 330 l 260 250 l 400 380 l S`],
    [
      'a flowchart',
      `${body} ${[100, 200, 300].map((x) => `${x} 300 60 30 re S ${x - 8} 311 m ${x} 315 l ${x - 8} 319 l f`).join(' ')}`,
    ],
  ])('such as %s is noted, and sent as an image', async (_, content) => {
    const { sections } = await extractPages([content]);
    expect(sections).toMatchObject([{ note, picture: { mediaType: 'image/jpeg' } }]);
    expect(sections[0].text).toContain('[Chart or drawing left out]');
    expect(sections[0].unread).toBeUndefined();
  });

  test('in a long document is only noted', async () => {
    const [first] = (await extractPages([barChart, ...Array(20).fill(body)])).sections;
    expect([first.note, first.picture]).toEqual([note, undefined]);
  });

  test('is not a frame or a rule', async () => {
    const { sections } = await extractPages([`${body} 60 540 300 80 re S 60 500 m 500 500 l S`]);
    expect(sections[0].note).toBeUndefined();
  });
});
