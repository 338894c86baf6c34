import { describe, expect, test } from 'vitest';
import { formatPage, listTables, parsePage } from '../../test/pages.ts';

const statement = `
Date      Description        Paid out     Paid in      Balance
02 Mar    Opening balance                             1,240.00
04 Mar    Grocer                62.15                 1,177.85
09 Mar    Transfer                         300.00     1,477.85`;

const prices = `
Item        Count     Price
Table           2    450.00
Chair           8     79.50`;

describe('an unruled table', () => {
  test.each([
    [
      'keeps its empty cells',
      statement,
      [
        'Date|Description|Paid out|Paid in|Balance',
        '02 Mar|Opening balance|||1,240.00',
        '04 Mar|Grocer|62.15||1,177.85',
        '09 Mar|Transfer||300.00|1,477.85',
      ],
    ],
    [
      'joins currency symbols and brackets to their numbers',
      `
                           2025            2024
Revenue              $    1,200      $    1,100
Loss                       (300   )        (250   )
Margin                       12   %           —`,
      ['|2025|2024', 'Revenue|$1,200|$1,100', 'Loss|(300)|(250)', 'Margin|12%|—'],
    ],
    [
      'joins a currency symbol that follows its number',
      `
Artikel      Netto         Brutto
Tisch       100,00  €      119,00  €
Stuhl        10,00  €       11,90  €`,
      ['Artikel|Netto|Brutto', 'Tisch|100,00 €|119,00 €', 'Stuhl|10,00 €|11,90 €'],
    ],
    [
      'joins wrapped cells, but not the heading of a group',
      `
                              Gross       Net
Asset                        amount    amount
Current assets:
Receivables from customers
  and partners                  120       110
Cash held in foreign             40        35
  currencies`,
      [
        'Asset|Gross amount|Net amount',
        'Current assets:||',
        'Receivables from customers and partners|120|110',
        'Cash held in foreign currencies|40|35',
      ],
    ],
    [
      'puts a spanning label in the first column that it covers',
      `
             Imported goods     Exported goods
Country      Tons     Value     Tons     Value
Chile          12       340       56       780
Peru           21       430       65       870`,
      [
        '|Imported goods||Exported goods|',
        'Country|Tons|Value|Tons|Value',
        'Chile|12|340|56|780',
        'Peru|21|430|65|870',
      ],
    ],
    [
      'drops leaders',
      `
Size               Low     High
Small ........     1.5      2.5
Large ........     3.5      4.5`,
      ['Size|Low|High', 'Small|1.5|2.5', 'Large|3.5|4.5'],
    ],
    [
      'keeps rows with lowercase labels apart',
      `
*Family       *Function    *Arguments
Cauchy        cauchy       location, scale
chi-squared   chisq        df`,
      ['Family|Function|Arguments', 'Cauchy|cauchy|location, scale', 'chi-squared|chisq|df'],
    ],
    [
      'may have the amount on the last line of each row',
      `
Date      Details           Paid out     Paid in
02 Mar    Card payment
          Grocer               62.15
          Transfer
          Salary                          300.00
04 Mar    Direct debit
          Water                31.20`,
      [
        'Date|Details|Paid out|Paid in',
        '02 Mar|Card payment Grocer|62.15|',
        '|Transfer Salary||300.00',
        '04 Mar|Direct debit Water|31.20|',
      ],
    ],
    [
      'does not take rows without values for its header',
      `
*Task       *Owner      *Hours
Design      Ada         open
Build       Grace         12
Test        Alan           8`,
      ['Task|Owner|Hours', 'Design|Ada|open', 'Build|Grace|12', 'Test|Alan|8'],
    ],
    [
      'may have only text under a bold header',
      `
*Name       *Role
Ada         Engineer
Grace       Admiral`,
      ['Name|Role', 'Ada|Engineer', 'Grace|Admiral'],
    ],
  ])('%s', (_, drawing, rows) => {
    expect(listTables(parsePage(drawing))).toEqual([rows]);
  });

  test('is the same when it is written column by column', () => {
    const { words } = parsePage(prices + '\nLamp            1     20.00'.repeat(6));
    const getColumn = ({ box }) => Math.floor(box.right / 50);
    const byColumn = words.toSorted((a, b) => getColumn(a) - getColumn(b));
    expect(listTables({ words: byColumn })).toEqual(listTables({ words }));
  });

  test('stays between its paragraphs, and ends at the next header', () => {
    const page = parsePage(
      `The prices of this year are as follows.${prices}\n${prices}\nAll of them include the sales tax.`,
    );
    const table =
      '| Item | Count | Price |\n| --- | --- | --- |\n| Table | 2 | 450.00 |\n| Chair | 8 | 79.50 |';
    expect(formatPage(page).split('\n\n')).toEqual([
      'The prices of this year are as follows.',
      table,
      table,
      'All of them include the sales tax.',
    ]);
  });

  test('ends at a caption that is followed by another header', () => {
    const page = parsePage(`${prices}\nNext${prices}`);
    expect(listTables(page).map((rows) => rows.length)).toEqual([3, 3]);
  });

  test('leaves out a note below its closing rule', () => {
    const page = parsePage(`${prices}\nn = 10`);
    const y = page.words.at(-1).box.top;
    const rules = [{ left: 0, right: 150, top: y, bottom: y }];
    expect(formatPage({ ...page, rules })).toMatch(/79\.50 \|\n\nn = 10$/);
  });

  test('does not absorb the column of prose beside it', () => {
    const prose = parsePage('\nand the text goes on down here'.repeat(9));
    const table = parsePage(prices.replaceAll('\n', `\n${' '.repeat(40)}`));
    expect(listTables({ words: [...prose.words, ...table.words] })).toEqual(listTables(table));
  });

  test('without a header gets an empty one, and keeps debits and credits apart', () => {
    const page = parsePage(statement.split('\n').slice(2).join('\n'));
    expect(formatPage(page)).toMatch(/^(\| {2}){5}\|\n[^]*\| Transfer \| {2}\| 300\.00 \|/);
  });
});

describe('a ruled table', () => {
  test('has wrapped and spanning cells, and leaves its title as text', () => {
    const page = parsePage(`
┼───────────────────────────────┼
│ Table 1: Staff                │
┼────────┼──────────────────────┼
│ Team   │ Members of the team  │
┼────────┼──────────┼───────────┼
│ Sales  │ Ada      │ Works on  │
│        │          │ Mondays   │
│        ┼──────────┼───────────┼
│        │ Grace    │           │
┼────────┼──────────┼───────────┼`);
    expect(listTables(page)).toEqual([
      ['Team|Members of the team|', 'Sales|Ada|Works on Mondays', '|Grace|'],
    ]);
    expect(formatPage(page)).toMatch(/^Table 1: Staff\n\n\|/);
  });

  test('is split where its rows and columns have no rules', () => {
    const page = parsePage(`
┼────────┼──────────────────┼
│ Item   │ Count     Price  │
┼────────┼──────────────────┼
│ Table  │     2    450.00  │
│ Chair  │     8     79.50  │
│ Lamp   │     1     20.00  │
┼────────┼──────────────────┼`);
    expect(listTables(page)).toEqual([
      ['Item|Count|Price', 'Table|2|450.00', 'Chair|8|79.50', 'Lamp|1|20.00'],
    ]);
  });
});

describe('a tagged table', () => {
  const drawing = 'Term     Meaning\nLease    A contract\n         For years\nDeed     A record';
  function tagPage(rowIds) {
    const { words } = parsePage(drawing);
    for (const word of words) {
      const rowId = rowIds[(700 - word.box.bottom) / 12];
      word.tag = {
        tableCell: { tableId: 0, rowId, cellId: 2 * rowId + Number(word.box.left > 0) },
      };
    }
    return { words };
  }

  test('takes its rows from the tags', () => {
    expect(listTables(tagPage([1, 2, 2, 3]))).toEqual([
      ['Term|Meaning', 'Lease|A contract For years', 'Deed|A record'],
    ]);
  });

  test('is ignored if the tags contradict the page', () => {
    expect(listTables(tagPage([3, 2, 2, 1]))).toEqual([]);
  });
});

describe('is not a table:', () => {
  test.each([
    [
      'prose in columns',
      `
The harbor was quiet and the     Later in the day a wind came     It was not until the morning
boats lay still against the      off the hills and drove the      that the first of the crews
old stone wall while the men     clouds across the open bay       went down to look at what was
mended all of their nets.        so that nobody went to sea.      left of the wooden pier.`,
    ],
    [
      'a contents page',
      `
1    Introduction ........    1
2    Methods .............    4
3    Results .............   12
4    Discussion ..........   30`,
    ],
    [
      'code',
      `
const width    = 10;    // in points
const height   = 20;    // in points
const margin   = 4;     // on each side`,
    ],
    [
      'a form',
      `
Name:      Ada Byron      Phone:    555 0100
Street:    Mill Lane      Code:     4021
Town:      Bath           Land:     England`,
    ],
    [
      'a form in boxes',
      `
┼──────────────┼──────────────┼
│ Name: Ada    │ Born: 1815   │
┼──────────────┼──────────────┼
│ Town: Bath   │ Land: UK     │
┼──────────────┼──────────────┼`,
    ],
    ['a list', '(a)    Pay the rent\n(b)    Heat the rooms\n(c)    Lock the doors'],
    [
      'the axes of a chart',
      [400, 300, 200, 100, 0].map((value) => `${value}`.padEnd(30) + value / 10).join('\n'),
    ],
  ])('%s', (_, drawing) => {
    expect(listTables(parsePage(drawing))).toEqual([]);
  });

  test('a session in a monospace font', () => {
    const session =
      '> x <- c(60,    49,    40,\n         61,    58,    51,\n         59,    46,    43)';
    expect(listTables(parsePage(session, { isMonospace: true }))).toEqual([]);
  });

  test('a grid of form fields', () => {
    const page = parsePage(prices);
    expect(listTables({ ...page, fields: [{ text: '', box: page.words.at(-1).box }] })).toEqual([]);
  });

  test('the labels of a figure', () => {
    const figures = [{ left: 0, top: 720, right: 200, bottom: 600 }];
    expect(listTables({ ...parsePage(prices), figures })).toEqual([]);
  });
});
