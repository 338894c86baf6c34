import { formatSpans } from '@satchel/plugin/document';
import type { Cell } from '@satchel/plugin/tables';
import { createTooComplexRefusal } from '../refusals.ts';
import type { CellRange } from './references.ts';

/** A cell without markup: as it is displayed, and as a query should see it. */
export interface PlainCell {
  text: string;
  value: Cell;
}

export interface CellContent {
  /** The displayed value. Undefined for a formula without a cached result. */
  value: string | undefined;
  /** Omit it to keep the cell's earlier one. */
  plain?: PlainCell;
  /** Without the leading `=`. */
  formula?: string;
  /** The cell's comments, as Markdown. */
  comments?: string[];
}

/** The intermediate representation of every workbook format. */
export interface Sheet {
  name: string;
  isHidden: boolean;
  /** The Markdown of each non-empty cell. Both dimensions are sparse. */
  rows: (string | undefined)[][];
  /** The `text` and `value` of each `PlainCell`, indexed like `rows`. */
  texts: (string | undefined)[][];
  values: (Cell | undefined)[][];
  hiddenRows: Set<number>;
  hiddenColumns: { first: number; last: number }[];
  merges: CellRange[];
  /** The header row of a filter or table that the sheet declares. */
  declaredHeaderRow?: number;
  /** The last of the frozen rows, which is usually the header. */
  lastFrozenRow?: number;
  /** Markdown for what floats above the cells. */
  drawings: string[];
  hasFormulas: boolean;
  hasUncachedFormulas: boolean;
  setCell(row: number, column: number, content: CellContent): void;
}

export interface Workbook {
  sheets: Sheet[];
  notes?: string[];
}

/** Cells can share one long string or be repeated, so a small file may stand for endless text. */
const maxSheetChars = 100_000_000;
const cellOverheadChars = 8;

export function createSheet(name: string, isHidden: boolean): Sheet {
  let charCount = 0;
  return {
    name,
    isHidden,
    rows: [],
    texts: [],
    values: [],
    hiddenRows: new Set(),
    hiddenColumns: [],
    merges: [],
    drawings: [],
    hasFormulas: false,
    hasUncachedFormulas: false,
    setCell(row, column, { value, plain, formula, comments = [] }) {
      this.hasFormulas ||= Boolean(formula);
      this.hasUncachedFormulas ||= Boolean(formula) && value === undefined;
      const text = [value?.replaceAll('\0', '').trim(), formula && `[=${formula}]`, ...comments]
        .filter(Boolean)
        .join(' ');
      if (!text) return;
      charCount += text.length + cellOverheadChars;
      if (charCount > maxSheetChars) throw createTooComplexRefusal();
      (this.rows[row] ??= [])[column] = text;
      if (!plain?.text.trim() && typeof plain?.value !== 'number') return;
      (this.texts[row] ??= [])[column] = plain.text;
      (this.values[row] ??= [])[column] = plain.value;
    },
  };
}

export const updateCell = (
  sheet: Sheet,
  row: number,
  column: number,
  update: (text: string) => string,
) => sheet.setCell(row, column, { value: update(sheet.rows[row]?.[column] ?? '') });

/** A link's target is kept only if it leads out of the workbook. */
export const formatLink = (text: string, url = '') =>
  /^(https?|mailto):/i.test(url) ? formatSpans([{ text, format: { link: url } }]) : text;
