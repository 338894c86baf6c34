import { formatElements, type PageElement, type TableElement } from '@satchel/layout';

/** Adjacent text of up to this many characters is treated as a page header or footer. */
const maxMarginTextLength = 200;

/**
 * Copies the header of the table that ends `previousPage` to a headerless table at the top of
 * `page`, if their columns align. This makes each page self-contained.
 */
export function repeatTableHeader(page: PageElement[], previousPage: PageElement[]): PageElement[] {
  const table = findFirstTable(page);
  if (!table || table.headerRowCount) return page;
  const start = findFirstTable(previousPage.toReversed());
  const indexes = start?.headerRowCount ? matchColumns(table, start) : undefined;
  if (!start || !indexes) return page;

  // A column that is empty on this page was not detected, and is restored here.
  const body = table.rows.map((row) =>
    start.columns.map((_, index) => row[indexes.indexOf(index)] ?? ''),
  );
  const rows = [...start.rows.slice(0, start.headerRowCount), ...body];
  return page.with(page.indexOf(table), { ...start, rows });
}

function findFirstTable(elements: PageElement[]) {
  const index = elements.findIndex(({ kind }) => kind === 'table');
  const table = elements[index];
  if (table?.kind !== 'table') return undefined;
  return formatElements(elements.slice(0, index)).length <= maxMarginTextLength ? table : undefined;
}

/** Returns, for each column of `table`, the index of the column of `start` that it continues. */
function matchColumns(table: TableElement, start: TableElement) {
  const indexes = table.columns.map(({ left, right }) => {
    const overlaps = start.columns.map(
      (column) => Math.min(right, column.right) - Math.max(left, column.left),
    );
    const maxOverlap = Math.max(...overlaps);
    return maxOverlap > 0 ? overlaps.indexOf(maxOverlap) : -1;
  });
  const isAscending = indexes.every((index, position) => index > (indexes[position - 1] ?? -1));
  return isAscending && indexes.length > start.columns.length / 2 ? indexes : undefined;
}
