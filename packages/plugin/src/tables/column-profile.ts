import { hasUtcOffset } from './dates.ts';
import type { Cell } from './grid.ts';
import { notations, type Notation } from './notations.ts';
import { getUnit } from './numbers.ts';

/** How well one notation fits a column's values so far. */
export interface Fit {
  notation: Notation;
  valueCount: number;
  failureCount: number;
  firstFailure?: { text: string; rowNumber: number };
  /** The first value that the previous notation reads differently. */
  firstConflict?: string;
  /** Some value is not already written as SQL takes it. */
  isConverted: boolean;
  /** Currency and percent signs, or `offset` for a time zone. */
  units: Set<string>;
  maxLength: number;
  maxIntegerDigits: number;
  maxScale: number;
  sum: number;
  /** `sum` at the last row of totals. */
  sumAtLastTotal: number;
}

export interface ColumnProfile {
  /** The notations that have not been ruled out. */
  fits: Fit[];
  /** Words among the values, such as "n/a", with their counts. */
  placeholders: Map<string, number>;
  isEmpty: boolean;
}

/** A column with more distinct words than this is text. */
const maxPlaceholders = 5;
const maxEarlyFailures = 20;

export const createProfile = (): ColumnProfile => ({
  fits: notations.map((notation) => ({
    notation,
    valueCount: 0,
    failureCount: 0,
    isConverted: false,
    units: new Set(),
    maxLength: 0,
    maxIntegerDigits: 0,
    maxScale: 0,
    sum: 0,
    sumAtLastTotal: 0,
  })),
  placeholders: new Map(),
  isEmpty: true,
});

const wordWithoutDigits = /^(?!(?:true|false)$)\P{Nd}*$|^#DIV\/0!$/iu;
const isRuledOut = (fit: Fit) => fit.failureCount > maxEarlyFailures + fit.valueCount / 10;

/** `cell` is trimmed and not empty. This runs for every cell of a file. */
export function addCell(profile: ColumnProfile, cell: Cell, rowNumber: number) {
  const { fits, placeholders } = profile;
  profile.isEmpty = false;
  if (!fits.length) return;
  const isWord = typeof cell === 'string' && wordWithoutDigits.test(cell);
  if (isWord && (placeholders.has(cell) || placeholders.size < maxPlaceholders)) {
    placeholders.set(cell, (placeholders.get(cell) ?? 0) + 1);
    return;
  }

  let previousValue: string | undefined;
  for (const fit of fits) {
    const value = fit.notation.parse(cell);
    if (value === undefined) {
      fit.failureCount++;
      fit.firstFailure ??= { text: String(cell), rowNumber };
      if (isRuledOut(fit)) profile.fits = profile.fits.filter((other) => other !== fit);
    } else {
      if (previousValue !== undefined && previousValue !== value) fit.firstConflict ??= `${cell}`;
      addValue(fit, cell, value);
    }
    previousValue = value;
  }
}

function addValue(fit: Fit, cell: Cell, value: string) {
  const { kind } = fit.notation;
  fit.valueCount++;
  fit.maxLength = Math.max(fit.maxLength, value.length);
  if (value !== cell && typeof cell === 'string') {
    fit.isConverted = true;
    const unit =
      /[^\d.,/-]/.test(cell) &&
      (kind === 'number' ? getUnit(cell) : hasUtcOffset(cell) && 'offset');
    if (unit) fit.units.add(unit);
  }
  if (kind !== 'number') return;

  const point = value.indexOf('.');
  const hasExponent = value.includes('e') || value.includes('E');
  const scale = hasExponent ? Infinity : point < 0 ? 0 : value.length - point - 1;
  const integerDigits = (point < 0 ? value.length : point) - (value.startsWith('-') ? 1 : 0);
  fit.maxScale = Math.max(fit.maxScale, scale);
  fit.maxIntegerDigits = Math.max(fit.maxIntegerDigits, integerDigits);
  fit.sum += Number(value);
}
