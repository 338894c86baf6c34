import { markdown } from '@satchel/plugin';
import { getChild, getChildren, getText, isTrue, type XmlElement } from '../package/xml.ts';
import { formatNumber, toPlainNumber } from '../sheets/number-text.ts';
import { parseReference, shiftFormula } from '../sheets/references.ts';
import { formatRichText, type RichText } from '../sheets/rich-text.ts';
import type { CellContent, Sheet } from '../sheets/sheet.ts';
import { readRichText, unescapeText, type CellStyle } from './styles.ts';

export interface WorkbookContext {
  sharedStrings: RichText[];
  styles: CellStyle[];
  is1904: boolean;
}

/** Reads `row` elements into `sheet`. A row or cell without an address follows the previous one. */
export function readRows(rows: Iterable<XmlElement>, sheet: Sheet, workbook: WorkbookContext) {
  const sharedFormulas = new Map<
    string | undefined,
    { text: string; row: number; column: number }
  >();

  function readFormula(element: XmlElement, row: number, column: number) {
    const text = getText(element).replace(/_xl(fn|ws|pm)\./g, '');
    if (element.attributes.t !== 'shared') return text;
    if (text) sharedFormulas.set(element.attributes.si, { text, row, column });
    const origin = sharedFormulas.get(element.attributes.si);
    return origin && shiftFormula(origin.text, row - origin.row, column - origin.column);
  }

  let row = -1;
  for (const element of rows) {
    const { r: rowNumber, hidden, ht: height } = element.attributes;
    row = rowNumber ? Number(rowNumber) - 1 : row + 1;
    if (isTrue(hidden) || height === '0') sheet.hiddenRows.add(row);
    let column = -1;
    for (const cell of getChildren(element, 'c')) {
      column = cell.attributes.r ? parseReference(cell.attributes.r).column : column + 1;
      if (!cell.children.length) continue;
      const formula = getChild(cell, 'f');
      sheet.setCell(row, column, {
        ...readValue(cell, workbook),
        formula: formula && readFormula(formula, row, column),
      });
    }
  }
}

function readValue(
  cell: XmlElement,
  { sharedStrings, styles, is1904 }: WorkbookContext,
): CellContent {
  const { t: type = 'n', s: styleIndex = 0 } = cell.attributes;
  const { font = {}, numberFormat } = styles[Number(styleIndex)] ?? {};
  const [inline, stored] = [getChild(cell, 'is'), getChild(cell, 'v')];
  function readRuns(runs: RichText) {
    const text = runs.map((run) => run.text).join('');
    return { value: formatRichText(runs, font), plain: { text, value: text } };
  }
  if (inline) return readRuns(readRichText(inline));

  const raw = getText(stored);
  // An empty `raw` value is a valid formula result only for `type` "str".
  if (!raw) return { value: stored && type === 'str' ? '' : undefined };
  if (type === 's') return readRuns(sharedStrings[Number(raw)] ?? []);
  if (type === 'n' && Number.isFinite(Number(raw))) {
    const text = formatNumber(Number(raw), numberFormat, is1904);
    return {
      value: formatRichText([{ text }], { ...font, font: undefined }),
      plain: toPlainNumber(Number(raw), text, numberFormat, is1904),
    };
  }

  let text = unescapeText(raw);
  if (type === 'b') text = isTrue(raw) ? 'TRUE' : 'FALSE';
  else if (type === 'd') text = raw.replace('T', ' ').replace(/ 00:00:00(\.0+)?Z?$/, '');
  else if (type === 'e' && cell.attributes.vm) text = markdown.leftOut('Image or linked data');
  return readRuns([{ text }]);
}
