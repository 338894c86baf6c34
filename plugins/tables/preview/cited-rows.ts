export interface CitedRows {
  sheetIndex: number;
  /** Row numbers, inclusive. Absent if the section is a whole sheet. */
  range?: { first: number; last: number };
}

/** Parses a section's label: "Lines 5–9", "Sales, rows 5–9" or "Sales". Others name no cells. */
export function parseCitedRows(label: string, sheets: string[]): CitedRows | undefined {
  if (sheets.includes(label)) return { sheetIndex: sheets.indexOf(label) };
  const [, sheet, first, last = first] =
    /^(?:Lines?|Rows?|(.*), rows) (\d+)(?:–(\d+))?$/s.exec(label) ?? [];
  const sheetIndex = sheet === undefined ? 0 : sheets.indexOf(sheet);
  if (!first || sheetIndex < 0) return undefined;
  return { sheetIndex, range: { first: Number(first), last: Number(last) } };
}
