import { foldWidth } from './grid.ts';

const currencyCodes = new Set(Intl.supportedValuesOf('currency'));
const currencySign = /^([A-Z]{0,3}\p{Sc}|kr\.?|zł|Kč|Ft|lei|Fr\.|Rs\.?|руб\.?|р\.|грн\.?|元|円)$/u;

/** A plain number, between an optional prefix and suffix. */
const affixedNumber = /^(\D*?)((?:(?<!\p{L})[.,])?\d(?:[\d.,'’\s]*\d)?(?:e[+-]?\d{1,3})?)(\D*)$/iu;
const plainInteger = /^-?(?:0|[1-9]\d*)$/;
const plainCommaNumber = /^-?(?:0|[1-9]\d*),\d+$/;
const plainNumber = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;

/** Groups have three digits, or two in the Indian style. */
const createDigitPattern = (group: string, point: string) =>
  new RegExp(
    String.raw`^(0?|[1-9]\d*|[1-9]\d{0,2}(?:[${group}'’\s]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}(?!,))(?:[${point}](\d+))?(e[+-]?\d+)?$`,
    'i',
  );
const digitPatterns = { '.': createDigitPattern(',', '.'), ',': createDigitPattern('.', ',') };

/** The currency or percent sign of `text`, which is a number, or an empty string. */
export const getUnit = (text: string) =>
  foldWidth(text)
    .replace(/(?:(?<!\p{L})[.,])?\d(?:.*\d)?/su, '')
    .replace(/^[.,]$|[-+−–()\s]/g, '');

/** Returns `text` as an SQL number, or undefined. A code with leading zeros is not a number. */
export function parseNumber(source: string, decimalMark: '.' | ',') {
  if ((decimalMark === '.' ? plainNumber : plainInteger).test(source)) return source;
  if (decimalMark === ',' && plainCommaNumber.test(source)) return source.replace(',', '.');
  const text = foldWidth(source);
  const [, prefix = '', digits, suffix = ''] = affixedNumber.exec(text) ?? [];
  const [match, whole = '', fraction, exponent = ''] =
    (digits && digitPatterns[decimalMark].exec(digits)) || [];
  if (!match) return undefined;

  const unit = getUnit(text);
  // "ALL 12" is an amount, but "ALL12" and "ALL-12" are codes.
  const isCurrency = currencySign.test(unit) || (currencyCodes.has(unit) && /\s/.test(text));
  if (unit && unit !== '%' && !isCurrency) return undefined;
  const signs = (prefix + suffix).replace(/[^-+−–()]/g, '');
  if (!/^([-+−–]|\(\))?$/.test(signs) || suffix.includes('+')) return undefined;
  const isPhoneNumber = signs === '+' && !unit && !fraction && /^[\d\s]{8,}$/.test(whole);
  if (isPhoneNumber) return undefined;

  const sign = signs && signs !== '+' ? '-' : '';
  const integer = whole.replace(/\D/g, '') || '0';
  if (unit !== '%') return `${sign}${integer}${fraction ? `.${fraction}` : ''}${exponent}`;
  const padded = integer.padStart(3, '0');
  return `${sign}${padded.slice(0, -2)}.${padded.slice(-2)}${fraction ?? ''}${exponent}`;
}

/** Spreadsheets keep 15 digits. More would turn 0.1 + 0.2 into 0.30000000000000004. */
export const formatStoredNumber = (value: number) =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
