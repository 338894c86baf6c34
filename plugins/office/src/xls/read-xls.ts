import { read, set_cptable, utils, type CellObject, type WorkSheet } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import { markdown } from '@satchel/plugin';
import type { ImageRegistry } from '@satchel/plugin/document';
import { isBareWorksheet } from '../detection/bare-worksheet.ts';
import { isCompoundFile } from '../detection/compound-file.ts';
import { openCompoundFile } from '../package/compound-streams.ts';
import { createDamagedRefusal, createPasswordRefusal } from '../refusals.ts';
import { formatNumber, toPlainNumber } from '../sheets/number-text.ts';
import { formatRichText } from '../sheets/rich-text.ts';
import { createSheet, formatLink, updateCell, type Sheet } from '../sheets/sheet.ts';
import { readFormatting, type SheetFormatting } from './formatting.ts';

// Workbooks from before Excel 97 are encoded in the authoring system's code page.
set_cptable(codePages);

const unformattedNote =
  'Superscripts, struck text, images and charts in this kind of workbook are left out. XLSX keeps them.';

export function readXls(bytes: Uint8Array, images: ImageRegistry) {
  if (isBareWorksheet(bytes)) return readUnformattedWorkbook(bytes);
  // SheetJS would parse any other bytes as CSV.
  if (!isCompoundFile(bytes)) throw createDamagedRefusal();
  const workbook = parseWorkbook(bytes);
  const stream = openCompoundFile(bytes)('Workbook');
  const formatting = stream.length ? readFormatting(stream, images) : undefined;
  return {
    sheets: convertSheets(workbook, formatting),
    notes: formatting ? [] : [unformattedNote],
  };
}

/** Parses XLSB and the oldest XLS versions with SheetJS alone, without formatting. */
export const readUnformattedWorkbook = (bytes: Uint8Array) => ({
  sheets: convertSheets(parseWorkbook(bytes)),
  notes: [unformattedNote],
});

function parseWorkbook(bytes: Uint8Array) {
  // `cellStyles` makes SheetJS report hidden rows and columns.
  const options = { dense: true, cellNF: true, cellStyles: true, cellText: false, cellHTML: false };
  try {
    return read(Buffer.from(bytes), options);
  } catch (error) {
    throw /password|encrypt/i.test(String(error))
      ? createPasswordRefusal()
      : createDamagedRefusal();
  }
}

function convertSheets(
  { SheetNames, Sheets, Workbook }: ReturnType<typeof read>,
  formatting: SheetFormatting[] = [],
) {
  return SheetNames.map((name, index) => {
    const sheet = createSheet(name, Boolean(Workbook?.Sheets?.[index]?.Hidden));
    const source: WorkSheet = Sheets[name] ?? {};
    sheet.drawings = formatting[index]?.drawings ?? [];
    sheet.merges = (source['!merges'] ?? []).map(({ s, e }) => ({
      top: s.r,
      left: s.c,
      bottom: e.r,
      right: e.c,
    }));
    // `forEach` and `flatMap` skip the holes of these sparse arrays.
    source['!rows']?.forEach(({ hidden }, row) => hidden && sheet.hiddenRows.add(row));
    sheet.hiddenColumns = (source['!cols'] ?? []).flatMap(({ hidden }, column) =>
      hidden ? { first: column, last: column } : [],
    );
    copyCells(source, sheet, formatting[index], Workbook?.WBProps?.date1904 ?? false);
    for (const { row, column, text } of formatting[index]?.annotations ?? []) {
      updateCell(sheet, row, column, (value) => `${value} ${text}`);
    }
    return sheet;
  });
}

function copyCells(
  source: WorkSheet,
  sheet: Sheet,
  formatting: SheetFormatting | undefined,
  is1904: boolean,
) {
  const grid: ((CellObject | undefined)[] | undefined)[] = source['!data'] ?? [];
  grid.forEach((cells, row) =>
    cells?.forEach((cell, column) => {
      if (!cell) return;
      const text = formatValue(cell, is1904);
      const { font = {}, runs = [{ text: text ?? '' }] } =
        formatting?.cells.get(`${row},${column}`) ?? {};
      const cellFont = cell.t === 's' ? font : { ...font, font: undefined };
      sheet.setCell(row, column, {
        value: text && formatLink(formatRichText(runs, cellFont), cell.l?.Target),
        plain: toPlainCell(cell, text ?? '', is1904),
        formula: cell.f,
        // SheetJS appends binary data to some comments of an Excel 97 file.
        comments: formatting
          ? []
          : cell.c?.map(({ t: body = '', a: author }) =>
              markdown.comment(body.replace(`${author}:`, ''), author),
            ),
      });
    }),
  );
}

const toPlainCell = (
  { t: type, v: value, z: format }: CellObject,
  text: string,
  is1904: boolean,
) =>
  type === 'n' && typeof value === 'number'
    ? toPlainNumber(value, text, format?.toString(), is1904)
    : { text, value: text };

function formatValue(cell: CellObject, is1904: boolean) {
  const { t: type, v: value, z: format } = cell;
  if (type === 'z' || value === undefined) return undefined;
  if (type === 'b') return value ? 'TRUE' : 'FALSE';
  if (type === 'e') return utils.format_cell(cell);
  if (value instanceof Date) return value.toISOString();
  return typeof value === 'number'
    ? formatNumber(value, format?.toString(), is1904)
    : String(value);
}
