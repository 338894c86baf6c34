import { createRow, createXlsx } from '../ooxml.ts';
import { createOpenDocument } from '../other-formats.ts';

const createMerges = (...ranges) =>
  `<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`;
const createOdsCell = (text, attributes = '') =>
  `<table:table-cell ${attributes}><text:p>${text}</text:p></table:table-cell>`;

/** Each sample is a file and its expected text. */
export const workbookSamples = {
  'XLSX with shared and uncached formulas': [
    createXlsx([
      createRow(['Net', 'Gross']),
      createRow([1, '<c><f t="shared" si="0">A2*$A$2&amp;"A2"</f><v>7</v></c>']),
      createRow([2, '<c t="str"><f t="shared" si="0"/></c>']),
    ]),
    '## S\n3 rows, 2 columns\n\nColumns: row number, A, B\n\n| 1 | Net | Gross |\n| --- | --- | --- |\n| 2 | 1 | 7 [=A2*$A$2&"A2"] |\n| 3 | 2 | [=A3*$A$2&"A2"] |',
  ],
  'XLSX with merged cells and a two-row header': [
    createXlsx(
      [
        createRow(['Region', 'Sales', '']),
        createRow(['', 'May', 'June']),
        createRow(['North', 1, 2]),
        createRow(['', 3, '']),
      ],
      {
        extra: createMerges('A1:A2', 'B1:C1', 'A3:A4', 'B4:C4'),
      },
    ),
    '## S\n4 rows, 3 columns\n\n| Region | Sales / May | Sales / June |\n| --- | --- | --- |\n| North | 1 | 2 |\n| North (merged) | 3 | ← |',
  ],
  'XLSX with hidden cells and rich text': [
    createXlsx(
      [
        createRow(['Test', 'Limit']),
        createRow(
          [
            '<c t="inlineStr"><is><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>5</t></r></is></c>',
            '<c s="1"><v>8</v></c>',
          ],
          'hidden="1"',
        ),
      ],
      {
        extra: '<cols><col min="2" max="2" hidden="1"/></cols>',
        styles:
          '<fonts><font/><font><strike/></font></fonts><cellXfs><xf/><xf fontId="1"/></cellXfs>',
      },
    ),
    '## S\n2 rows, 2 columns\n\n| Test | Limit [hidden] |\n| --- | --- |\n| [hidden row] 10⁵ | ~~8~~ |',
  ],
  'XLSX with nothing but drawings': [
    createXlsx([], {
      drawing:
        '<xdr:oneCellAnchor><xdr:from><xdr:col>1</xdr:col><xdr:row>4</xdr:row></xdr:from><xdr:pic><xdr:blipFill><a:blip r:embed="image"/></xdr:blipFill></xdr:pic></xdr:oneCellAnchor><xdr:absoluteAnchor><xdr:sp><xdr:txBody><a:p><a:r><a:t>Note</a:t></a:r></a:p></xdr:txBody></xdr:sp></xdr:absoluteAnchor>',
    }),
    '## S\ndrawings only\n\nAt B5: [Image 1]\n\nNote\n',
  ],
  'ODS with repeated, merged and hidden cells and a formula': [
    createOpenDocument(
      'ods',
      `<table:table table:name="S"><table:table-row>${createOdsCell('Name', 'table:number-columns-repeated="2"')}</table:table-row><table:table-row>${createOdsCell('Tea', 'table:number-rows-spanned="2"')}${createOdsCell('840 kg', 'office:value="840" table:formula="of:=SUM([.A1:.A2])"')}</table:table-row><table:table-row table:visibility="collapse"><table:covered-table-cell/>${createOdsCell('3')}</table:table-row><table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row></table:table>`,
    ),
    '## S\n3 rows, 2 columns\n\nColumns: row number, A, B\n\n| 1 | Name | Name |\n| --- | --- | --- |\n| 2 | Tea | 840 kg [=SUM(A1:A2)] |\n| 3 | [hidden row] Tea (merged) | 3 |',
  ],
};
