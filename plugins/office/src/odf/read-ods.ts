import type { ImageRegistry } from '@satchel/plugin/document';
import { renderText } from '../content/blocks.ts';
import { renderShapes } from '../content/shapes.ts';
import { findAll, getChild, getChildren, type XmlElement } from '../package/xml.ts';
import { formatNumber, toPlainNumber } from '../sheets/number-text.ts';
import { createSheet, type CellContent, type Sheet } from '../sheets/sheet.ts';
import { applyFormat, type OdfContext } from './context.ts';
import { toFormatCode } from './data-styles.ts';
import { readComment } from './inline.ts';
import { openDocument } from './open-document.ts';
import { isShape, readShapes } from './shapes.ts';
import { readBlocks } from './text-blocks.ts';

export function readOds(bytes: Uint8Array, images: ImageRegistry) {
  const { body, context } = openDocument(bytes, images);
  const sheets = getChildren(body, 'table').map((table) => {
    const [style] = context.styles.getChain('table', table.attributes['style-name']);
    const sheet = createSheet(
      table.attributes.name ?? '',
      getChild(style, 'table-properties')?.attributes.display === 'false',
    );
    sheet.drawings.push(
      ...renderShapes(readShapes(getChildren(getChild(table, 'shapes')), context)),
    );

    const columns = [...enumerateRepeatedElements(findAll(table, 'table-column'), 'columns')];
    sheet.hiddenColumns.push(...columns.filter(({ element }) => isCollapsed(element)));
    const getColumnStyle = (index: number) =>
      columns.find(({ last }) => index <= last)?.element.attributes['default-cell-style-name'];
    for (const row of enumerateRepeatedElements(findAll(table, 'table-row'), 'rows'))
      readRow(row, sheet, getColumnStyle, context);
    return sheet;
  });
  return { sheets };
}

interface Repeated {
  element: XmlElement;
  first: number;
  last: number;
}

/** Expands elements that each represent a run of identical rows, columns or cells. */
function* enumerateRepeatedElements(
  elements: XmlElement[],
  axis: 'rows' | 'columns',
): Generator<Repeated> {
  let first = 0;
  for (const element of elements) {
    const count = Number(element.attributes[`number-${axis}-repeated`]) || 1;
    yield { element, first, last: first + count - 1 };
    first += count;
  }
}

const isCollapsed = ({ attributes }: XmlElement) =>
  (attributes.visibility ?? 'visible') !== 'visible';

function readRow(
  row: Repeated,
  sheet: Sheet,
  getColumnStyle: (index: number) => string | undefined,
  context: OdfContext,
) {
  for (const { element, first, last } of enumerateRepeatedElements(
    getChildren(row.element),
    'columns',
  )) {
    const { attributes } = element;
    sheet.drawings.push(...renderShapes(readShapes(getChildren(element), context)));
    const styleName =
      attributes['style-name'] ??
      row.element.attributes['default-cell-style-name'] ??
      getColumnStyle(first);
    const { isStruck, script, font } = context.styles.getFormat('table-cell', styleName);
    const content = readCell(element, styleName, applyFormat(context, { isStruck, script, font }));
    if (!content.value && !content.formula && !content.comments?.length) continue;

    const [rowSpan, columnSpan] = [
      Number(attributes['number-rows-spanned'] ?? 1),
      Number(attributes['number-columns-spanned'] ?? 1),
    ];
    if (rowSpan * columnSpan > 1) {
      sheet.merges.push({
        top: row.first,
        left: first,
        bottom: row.first + rowSpan - 1,
        right: first + columnSpan - 1,
      });
    }
    for (let rowIndex = row.first; rowIndex <= row.last; rowIndex++) {
      if (isCollapsed(row.element)) sheet.hiddenRows.add(rowIndex);
      for (let column = first; column <= last; column++) sheet.setCell(rowIndex, column, content);
    }
  }
}

function readCell(
  cell: XmlElement,
  styleName: string | undefined,
  context: OdfContext,
): CellContent {
  const { formula, value, 'date-value': date, 'value-type': type } = cell.attributes;
  const children = getChildren(cell).filter((child) => !isShape(child));
  const displayed = renderText(readBlocks({ ...cell, children }, context));
  // A script-generated file may store the unformatted value as the text, and rely on `dataStyle`
  // for formatting.
  const dataStyle =
    value && (displayed === value || !displayed) && context.styles.getDataStyle(styleName);
  const formatted = dataStyle && formatNumber(Number(value), toFormatCode(dataStyle));
  // Uses the ISO form, since a numeric date is ambiguous without its locale.
  const isoDate =
    /^[\d\s.:/-]+([AP]M)?$/.test(displayed) && date?.replace('T', ' ').replace(' 00:00:00', '');
  const text = formatted || isoDate || readPlainText(cell) || (value ?? date ?? '');
  return {
    value: formatted || isoDate || displayed || (value ?? date ?? (type ? '' : undefined)),
    plain: value
      ? toPlainNumber(Number(value), text)
      : { text, value: date?.replace(/T00:00:00(\.0+)?Z?$/, '') ?? text },
    formula: formula && convertFormula(formula),
    comments: getChildren(cell, 'annotation').map((annotation) => readComment(annotation, context)),
  };
}

/** The paragraphs of `cell`, without its comments and shapes. */
const readPlainText = (cell: XmlElement) => getChildren(cell, 'p').map(getInlineText).join('\n');

function getInlineText(node: XmlElement | string): string {
  if (typeof node === 'string') return node;
  return spaceElements[node.name] ?? node.children.map(getInlineText).join('');
}

const spaceElements: Record<string, string> = { s: ' ', tab: '\t', 'line-break': '\n' };

/** Converts OpenFormula, `of:=SUM([.A1:.B2])`, to the displayed notation, `SUM(A1:B2)`. */
const convertFormula = (formula: string) =>
  formula
    .replace(/^(\w+:)?=/, '')
    .replace(/"[^"]*"|\[([^\]]*)\]/g, (match, reference?: string) =>
      reference ? reference.replace(/(^|:)\./g, '$1').replace(/^\$(?=.*\.)/, '') : match,
    );
