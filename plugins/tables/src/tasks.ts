// The server loads this module too, so each task imports its engine when it first runs.
import { defineChatTask, type TableFile } from '@satchel/plugin';
import type { SheetRange } from './sheet-rows.ts';
import type { RowRange } from './sql/query.ts';

const runQuery = async (files: TableFile[], sql: string) =>
  (await import('./sql/query.ts')).runQuery(files, sql);

/**
 * Runs `sql` and returns the rows in `range`. With `format`, also writes the full result as one
 * file.
 */
export const queryTask = defineChatTask(
  async ({ sql, format, ...range }: RowRange & { sql: string; format?: 'csv' | 'xlsx' }, files) => {
    const result = await runQuery(files, sql);
    const { columns, totalCount, notes } = result;
    const rows = await result.readRows(range);
    const bytes =
      format &&
      (await (await import('./sql/write-result.ts')).writeResult(result, format, range.sort));
    return { columns, totalCount, notes, rows, bytes };
  },
);

export const chartTask = defineChatTask(
  async ({ sql, spec }: { sql: string; spec: Record<string, unknown> }, files) => {
    const result = await runQuery(files, sql);
    const { renderChart } = await import('./chart/render-chart.ts');
    const { totalCount, notes } = result;
    return { totalCount, notes, ...(await renderChart(result, spec)) };
  },
);

export const sheetTask = defineChatTask(async (range: SheetRange, [file]) =>
  (await import('./sheet-rows.ts')).readSheetRows(file, range),
);
