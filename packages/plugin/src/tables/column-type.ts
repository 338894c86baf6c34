import type { ColumnProfile, Fit } from './column-profile.ts';
import { quoteText } from './grid.ts';
import { dayFirst, decimalComma, decimalPoint, monthFirst, type Notation } from './notations.ts';

export interface ColumnType {
  type: string;
  /** Undefined for text. */
  notation?: Notation;
  /** SQL can cast every cell as it is written. */
  isVerbatim: boolean;
  /** Each follows the column's name. */
  notes: string[];
}

/** The notations that the file is known to use, and those to assume otherwise. */
type Conventions = Record<'proven' | 'assumed', Notation[]>;

const missingValue = /^([-–—?.]+|n\/?a|n\.a\.|null|none|nan|nil|#.+|\\N|\p{Sc}\s*-|-\s*\p{Sc})$/iu;
const dateHeading = /(?<!\p{L})(date|datum|fecha|data|дата)(?!\p{L})|日期|日付/iu;
/** A longer integer is an id, whose digits a spreadsheet would lose. */
const maxIntegerDigits = 15;

const listExactFits = ({ fits }: ColumnProfile) =>
  fits.filter(({ valueCount, failureCount }) => valueCount && !failureCount);

/** A column that only one notation fits settles the columns that read both ways. */
export function findConventions(profiles: ColumnProfile[], prefersComma = false): Conventions {
  const proven = profiles
    .map(listExactFits)
    .flatMap((fits) => (fits.length === 1 ? fits.map(({ notation }) => notation) : []));
  const usesComma = proven.includes(decimalComma) || prefersComma;
  return { proven, assumed: usesComma ? [decimalComma, dayFirst] : [decimalPoint, monthFirst] };
}

export function chooseColumnType(
  name: string,
  profile: ColumnProfile,
  conventions: Conventions,
): ColumnType {
  const createTextColumnType = (...notes: string[]) => ({
    type: 'VARCHAR',
    isVerbatim: true,
    notes,
  });
  const fits = listExactFits(profile);
  const conflict = fits[1]?.firstConflict;
  const provenFits = fits.filter(({ notation }) => conventions.proven.includes(notation));
  const provenFit = provenFits.length === 1 ? provenFits[0] : undefined;
  const assumedFit = fits.find(({ notation }) => conventions.assumed.includes(notation));
  const fit = conflict ? (provenFit ?? assumedFit) : fits[0];
  if (!fit) return createTextColumnType(...describeNearFit(profile));

  const { notation, units } = fit;
  const placeholders = [...profile.placeholders];
  const countCells = (entries: typeof placeholders) =>
    entries.reduce((sum, [, count]) => sum + count, 0);
  const wordCount = countCells(placeholders.filter(([text]) => !missingValue.test(text)));
  const type = getSqlType(fit);
  if (wordCount >= fit.valueCount || !type) return createTextColumnType();
  if (units.size > 1)
    return createTextColumnType(`is text, because it mixes the units ${[...units].join(', ')}.`);

  const words = placeholders.map(([text]) => quoteText(text)).join(', ');
  const notes = [
    conflict &&
      !provenFit &&
      `is ambiguous: ${quoteText(conflict)} was read ${notation.description}, as ${notation.parse(conflict)}.`,
    words && `has ${words} in ${countCells(placeholders)} of its cells, which count as NULL.`,
    dateHeading.test(name) &&
      notation.kind === 'number' &&
      fit.maxIntegerDigits === 5 &&
      `may have a spreadsheet's day numbers: add them, as INTEGER, to DATE '1899-12-30'.`,
    units.has('%') && 'has percentages as fractions: 5% is 0.05.',
    units.has('offset') && 'has times with an offset, which were converted to UTC.',
  ].flatMap((note) => note || []);
  return { type, notation, isVerbatim: !fit.isConverted && !words, notes };
}

function describeNearFit({ fits }: ColumnProfile) {
  const [best] = fits.toSorted((a, b) => b.valueCount - a.valueCount);
  if (!best?.firstFailure || best.valueCount <= best.failureCount) return [];
  const { text, rowNumber } = best.firstFailure;
  // Leading zeros mark a column of codes, which is meant to be text.
  if (/^0\d+$/.test(text)) return [];
  return [
    `is text, because ${quoteText(text)} in row ${rowNumber} is not a ${best.notation.kind} like the others.`,
  ];
}

function getSqlType(fit: Fit) {
  const { notation, maxLength, maxScale } = fit;
  if (notation.kind === 'boolean') return 'BOOLEAN';
  if (notation.kind === 'date') return maxLength > 'yyyy-mm-dd'.length ? 'TIMESTAMP' : 'DATE';
  if (!maxScale) return fit.maxIntegerDigits > maxIntegerDigits ? undefined : 'BIGINT';
  if (maxScale > 9 || fit.maxIntegerDigits > 28) return 'DOUBLE';
  // 18 digits are faster, but a product of two values has the sum of their scales.
  const precision = maxScale <= 4 && fit.maxIntegerDigits <= 10 ? 18 : 38;
  return `DECIMAL(${precision},${maxScale})`;
}
