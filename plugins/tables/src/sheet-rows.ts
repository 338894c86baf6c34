import type { TableFile } from '@satchel/plugin';

export interface SheetRange {
  sheetIndex: number;
  offset: number;
  limit: number;
  find?: string;
  rowNumber?: number;
}

type LoadedSheets = Awaited<ReturnType<typeof loadSheets>>;

/** A row is kept as one string, which takes a fraction of the memory of an array of cells. */
const cellSeparator = '\0';

let cached: { cacheKey: string; sheets: LoadedSheets } | undefined;

async function loadSheets(file: TableFile) {
  const sheets = [];
  for (const table of await file.readTables()) {
    const rows = [];
    let columnCount = table.header.length;
    for await (const { number, cells } of table.readDisplayedRows()) {
      rows.push({
        number,
        text: cells.map((cell) => cell.replaceAll(cellSeparator, '')).join(cellSeparator),
      });
      columnCount = Math.max(columnCount, cells.length);
    }
    sheets.push({ name: table.summary.sheet, header: [...table.header], columnCount, rows });
  }
  return sheets;
}

/** A page of the rows of `file` as the user sees them. `find` keeps the rows that contain it. */
export async function readSheetRows(file: TableFile | undefined, range: SheetRange) {
  if (cached?.cacheKey !== file?.cacheKey) cached = undefined;
  if (file) cached ??= { cacheKey: file.cacheKey, sheets: await loadSheets(file) };
  const sheets = cached?.sheets ?? [];
  const { header = [], columnCount = 0, rows = [] } = sheets[range.sheetIndex] ?? {};
  const { offset, limit, find, rowNumber = 0 } = range;
  const pattern = find && new RegExp(RegExp.escape(find), 'iu');
  const matches = pattern ? rows.filter(({ text }) => pattern.test(text)) : rows;
  return {
    sheets: sheets.map(({ name }) => name),
    header,
    columnCount,
    totalCount: matches.length,
    /** The index of the first row whose number is at least `rowNumber`. */
    rowIndex: matches.findLastIndex(({ number }) => number < rowNumber) + 1,
    rows: matches
      .slice(offset, offset + limit)
      .map(({ number, text }) => ({ number, cells: text.split(cellSeparator) })),
  };
}
