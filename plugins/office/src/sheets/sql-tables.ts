import { createGridTable, type GridRow } from '@satchel/plugin/tables';
import type { Sheet, Workbook } from './sheet.ts';

/** One table for each sheet that has cells. */
export const createSheetTables = ({ sheets }: Workbook) =>
  sheets
    .filter(({ values }) => values.length)
    .map((sheet) => {
      fillMergedLabels(sheet);
      return createGridTable({ sheet: sheet.name, readRows: () => readRows(sheet) });
    });

function* readRows({ values, texts }: Sheet): Generator<GridRow, undefined> {
  for (const [index, cells] of values.entries())
    if (cells) yield { number: index + 1, cells, texts: texts[index] };
}

/** A label that spans rows applies to each. A number is not repeated, or sums would multiply it. */
function fillMergedLabels({ values, merges }: Sheet) {
  for (const { top, bottom, left } of merges) {
    const label = values[top]?.[left];
    if (typeof label !== 'string') continue;
    for (const cells of values.slice(top + 1, bottom + 1)) if (cells) cells[left] ??= label;
  }
}
