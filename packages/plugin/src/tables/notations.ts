import { parseDate } from './dates.ts';
import type { Cell } from './grid.ts';
import { formatStoredNumber, parseNumber } from './numbers.ts';

/** One way to write the values of a column. */
export interface Notation {
  kind: 'number' | 'date' | 'boolean';
  /** Completes "was read …". */
  description: string;
  /** Returns the value as text that SQL can cast, or undefined. */
  parse(cell: Cell): string | undefined;
}

const defineNumberNotation = (decimalMark: '.' | ',', description: string): Notation => ({
  kind: 'number',
  description,
  parse: (cell) =>
    typeof cell === 'number' ? formatStoredNumber(cell) : parseNumber(cell, decimalMark),
});

const maxCachedDates = 5000;
const maxDateChars = 12;

function defineDateNotation(isDayFirst: boolean, description: string): Notation {
  // Dates repeat from row to row. Longer text has a time, and rarely does.
  const cache = new Map<string, string | undefined>();
  const parseText = (text: string) => parseDate(text, isDayFirst);
  return {
    kind: 'date',
    description,
    parse(cell) {
      if (typeof cell !== 'string') return undefined;
      if (cell.length > maxDateChars) return parseText(cell);
      if (cache.size > maxCachedDates) cache.clear();
      return cache.getOrInsertComputed(cell, parseText);
    },
  };
}

export const decimalPoint = defineNumberNotation('.', 'with a decimal point');
export const decimalComma = defineNumberNotation(',', 'with a decimal comma');
export const monthFirst = defineDateNotation(false, 'month first');
export const dayFirst = defineDateNotation(true, 'day first');

const trueOrFalse: Notation = {
  kind: 'boolean',
  description: 'as true or false',
  parse: (cell) => (/^(true|false)$/i.test(String(cell)) ? String(cell).toLowerCase() : undefined),
};

/** A stored `GridLayout` refers to these by index, so only append. */
export const notations = [decimalPoint, decimalComma, monthFirst, dayFirst, trueOrFalse];

/** Whether `cell` is a number or a date in any notation. */
export const isValue = (cell: Cell) =>
  notations.some((notation) => notation.kind !== 'boolean' && notation.parse(cell) !== undefined);
