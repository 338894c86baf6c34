import { formatCell, formulaPrefix, type Cell } from '../table.ts';
import { maxDigits, styleIndexes } from './styles.ts';

const maxTextLength = 32_767;
const dayMs = 86_400_000;
const serialEpoch = Date.UTC(1899, 11, 30);
/** Excel treats 1900 as a leap year, so applications disagree about earlier serial numbers. */
const minDate = Date.UTC(1900, 2, 1);

/** Serializes the cell at `reference`, such as "B2". A value that Excel would alter becomes text. */
export function serializeCell(cell: Cell, reference: string) {
  const serializeNumber = (value: number | string, style: number) =>
    `<c r="${reference}" s="${style}"><v>${value}</v></c>`;

  if (cell === null) return '';
  if (typeof cell === 'boolean')
    return `<c r="${reference}" s="${styleIndexes.boolean}" t="b"><v>${Number(cell)}</v></c>`;
  if (cell instanceof Date && +cell >= minDate) {
    const style = +cell % dayMs ? styleIndexes.dateTime : styleIndexes.date;
    return serializeNumber((+cell - serialEpoch) / dayMs, style);
  }
  if (typeof cell === 'number' && Number.isFinite(cell) && !Number.isSafeInteger(cell))
    return serializeNumber(cell, styleIndexes.general);

  const text = formatCell(cell);
  const scale = typeof cell === 'string' ? undefined : getExactScale(text);
  if (scale !== undefined) return serializeNumber(text, styleIndexes.integer + scale);
  return serializeText(
    text,
    reference,
    styleIndexes[formulaPrefix.test(text) ? 'text' : 'general'],
  );
}

/** The number of decimal places of `text`, if it is a number that Excel stores without loss. */
function getExactScale(text: string) {
  const [, integer, fraction = ''] = /^-?(\d+)(?:\.(\d+))?$/.exec(text) ?? [];
  if (integer === undefined) return undefined;
  const digits = (integer + fraction.replace(/0+$/, '')).replace(/^0+/, '');
  return digits.length <= maxDigits ? Math.min(fraction.length, maxDigits) : undefined;
}

export function serializeText(text: string, reference: string, style: number) {
  if (text.length > maxTextLength)
    throw new RangeError(
      `Cell ${reference} has more than ${maxTextLength} characters, the limit of XLSX. Use CSV.`,
    );
  const content = `<is><t xml:space="preserve">${escapeText(text)}</t></is>`;
  return `<c r="${reference}" s="${style}" t="inlineStr">${content}</c>`;
}

/** XML cannot contain control characters, so XLSX writes `_xHHHH_`, and escapes that pattern too. */
const escapeText = (text: string) =>
  text
    .replace(/[^\t\n -\uFFFD]|_(?=x[\dA-Fa-f]{4}_)/g, (character) => {
      return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
    })
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
