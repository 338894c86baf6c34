import { formatTable } from '../document/spanned-table.ts';
import { getChildren, getRawText, findDescendants, isNamed, type HtmlElement } from './tree.ts';

/**
 * Converts a data `table` to its caption and a Markdown table. Returns undefined for a layout table
 * or an irregular one, whose content is converted as blocks.
 */
export function convertTable(table: HtmlElement, getText: (element: HtmlElement) => string) {
  const groups = getChildren(table, /^t(head|body|foot)$/);
  const rows = getChildren(table, /^t(head|body|foot|r)$/).flatMap((child) =>
    child.name === 'tr' ? child : getChildren(child, /^tr$/),
  );
  const cellRows = rows.map((row) => getChildren(row, /^t[dh]$/));

  const isLayout =
    table.attributes.role === 'presentation' ||
    cellRows.every((cells) => cells.length < 2) ||
    findDescendants(table, /^(table|h[1-3]|pre)$/).length > 0;
  const isIrregular =
    hasStrayText(table, /^(caption|t(head|body|foot|r))$/) ||
    groups.some((group) => hasStrayText(group, /^tr$/)) ||
    rows.some((row) => hasStrayText(row, /^t[dh]$/));
  if (isLayout || isIrregular) return undefined;

  const grid = cellRows.map((cells) =>
    cells.map((cell) => ({
      text: getText(cell),
      columnSpan: Number(cell.attributes.colspan),
      rowSpan: Number(cell.attributes.rowspan),
    })),
  );
  return [...getChildren(table, /^caption$/).map(getText), formatTable(grid)];
}

const hasStrayText = ({ children }: HtmlElement, expectedNames: RegExp) =>
  children.some((child) => !isNamed(child, expectedNames) && getRawText(child).trim());
