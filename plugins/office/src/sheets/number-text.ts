import { format as applyFormat, getFormatDateInfo, getFormatInfo, isDateFormat } from 'numfmt';
import type { PlainCell } from './sheet.ts';

/** The days from Excel's 1900 epoch to its 1904 epoch. */
const epoch1904Offset = 1462;

/** Beyond this relative error, a rounded value is followed by the stored one. */
const maxRoundingError = 0.01;

type Formatter = (value: number, is1904: boolean) => string;

const formatters = new Map<string, Formatter>();
const maxCachedFormatters = 1000;

/** Spreadsheets keep 15 digits. More would show 0.1 + 0.2 as 0.30000000000000004. */
const formatGeneral = (value: number) =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));

/** A number as its format code displays it, except that a full date is given in ISO 8601. */
export function formatNumber(value: number, formatCode: string | undefined, is1904 = false) {
  if (!formatCode || /^(general|@)$/i.test(formatCode)) return formatGeneral(value);
  if (formatters.size > maxCachedFormatters) formatters.clear();
  return formatters.getOrInsertComputed(formatCode, createFormatter)(value, is1904);
}

/** The plain form of the number `value`, which `formatNumber` has displayed as `displayed`. */
export function toPlainNumber(
  value: number,
  displayed: string,
  formatCode = '',
  is1904 = false,
): PlainCell {
  const text = displayed.replace(/ ?\[(unrounded|Hidden text): .*\]$/, '');
  // A format such as 00000 makes a code of a number.
  if (/^0\d[\d -]*$/.test(text) && !isDateFormat(formatCode)) return { text, value: text };
  if (!formatCode || !isDateFormat(formatCode)) return { text, value };
  const { year, month, day } = getFormatDateInfo(formatCode);
  if (!year && !month && !day) return { text, value: text };
  const isoCode = Number.isInteger(value) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss';
  return { text, value: formatNumber(value, isoCode, is1904) };
}

function createFormatter(formatCode: string): Formatter {
  const { type, isDate, isPercent, maxDecimals, scale } = getFormatInfo(formatCode);
  if (type === 'error') return formatGeneral;
  const formatWithCode = (code: string, value: number) =>
    applyFormat(code, value, { throws: false, nbsp: false, dateErrorNumber: true })
      .replace(/\s+/g, ' ')
      .trim();

  if (isDate) {
    const { year, month, day, hours, seconds } = getFormatDateInfo(formatCode);
    const time = hours
      ? ` hh:mm${seconds ? `:ss${/s(\.0+)/.exec(formatCode)?.[1] ?? ''}` : ''}`
      : '';
    // The order of day and month is ambiguous without the locale.
    const code = year && month && day ? `yyyy-mm-dd${time}` : formatCode;
    const hasDate = year || month || day;
    return (value, is1904) =>
      formatWithCode(code, value + (is1904 && hasDate ? epoch1904Offset : 0));
  }

  const isRounded = /^(number|grouped|currency|percent)$/.test(type);
  // In Excel, the locale in `[$€-407]` does not change the separators. In numfmt it would.
  const neutralCode = formatCode.replace(/(\[\$[^\]-]*)-[^\]]*\]/g, '$1]').replaceAll('[$]', '');
  return (value) => {
    const text = formatWithCode(neutralCode, value);
    if (!text) return `[Hidden text: ${formatGeneral(value)}]`;
    const scaled = Math.abs(value * scale);
    const error = Math.abs(Number(scaled.toFixed(Math.min(maxDecimals, 100))) - scaled);
    // An `error` below 1e-9 is floating-point error, so the unrounded value is omitted.
    if (!isRounded || error <= scaled * maxRoundingError || error < 1e-9) return text;
    const stored = Number((isPercent ? value * 100 : value).toPrecision(scale < 1 ? 15 : 6));
    return `${text} [unrounded: ${stored}${isPercent ? '%' : ''}]`;
  };
}
