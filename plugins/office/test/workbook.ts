import { utils, write } from '@e965/xlsx';

/** A workbook in `format`, from an object with the rows of each sheet. */
export function createWorkbook(format, sheets) {
  const workbook = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(workbook, utils.aoa_to_sheet(rows), name);
  return write(workbook, { type: 'buffer', bookType: format });
}
