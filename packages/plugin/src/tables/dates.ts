import { foldWidth } from './grid.ts';

const monthLocales = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'ru'];
const normalizeMonth = (name: string) => name.toLowerCase().replace(/\.$/, '');
let monthNumbers: Map<string, number> | undefined;

function findMonthNumber(name: string) {
  monthNumbers ??= new Map([['sept', 9], ...monthLocales.flatMap(listMonthNames)]);
  return monthNumbers.get(normalizeMonth(name));
}

const listMonthNames = (locale: string) =>
  (['long', 'short'] as const).flatMap((month) => {
    const format = new Intl.DateTimeFormat(locale, { day: 'numeric', month, timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, index) => {
      const parts = format.formatToParts(Date.UTC(2001, index));
      const name = parts.find(({ type }) => type === 'month')?.value ?? '';
      return [normalizeMonth(name), index + 1] as const;
    });
  });

/** A fast path for the ISO dates that are valid in any month. */
const plainDate = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])$/;
const weekday = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const timeSuffix =
  /(?:T|,?\s+(?:at\s)?)(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*([ap]m)?\s*(?:Z|UTC|GMT)?(?:([+-]\d\d):?(\d\d)?)?$/i;
const yearFirst = /^(\d{4})(?:[-/.]|\s?[年년])\s?(\d\d?)(?:[-/.]|\s?[月월])\s?(\d\d?)[日일.]?$/;
const yearLast = /^(\d\d?)([-/.])\s?(\d\d?)\2\s?(\d{4}|\d\d)$/;
const dayThenName =
  /^(\d\d?)(?:st|nd|rd|th|\.)?[-/\s]?(?:de |of )?(\p{L}+)\.?,?[-/\s]?(?:de )?(\d{4}|\d\d)$/u;
const nameThenDay = /^(\p{L}+)\.?[-\s](\d\d?)(?:st|nd|rd|th)?,?[-\s](\d{4}|\d\d)$/u;

type DateFields = [year?: string, month?: string | number, day?: string];

function splitDate(text: string, isDayFirst: boolean): DateFields {
  let match;
  if ((match = yearFirst.exec(text))) return [match[1], match[2], match[3]];
  if ((match = yearLast.exec(text))) {
    const [, first = '', separator, second = '', year = ''] = match;
    // Dots put the day first in every locale, and 1.2.10 is a version number.
    if (separator === '.') return (first + second + year).length > 5 ? [year, second, first] : [];
    return isDayFirst ? [year, second, first] : [year, first, second];
  }
  if ((match = dayThenName.exec(text)))
    return [match[3], findMonthNumber(match[2] ?? ''), match[1]];
  if ((match = nameThenDay.exec(text)))
    return [match[3], findMonthNumber(match[1] ?? ''), match[2]];
  return [];
}

const padField = (field: string | number) => String(field).padStart(2, '0');

/** As in spreadsheet programs, a two-digit year below this is in the 2000s. */
const centuryPivot = 50;

function formatDate([year, month, day]: DateFields) {
  if (!year || !Number(month) || Number(month) > 12 || !Number(day)) return undefined;
  const fullYear = year.length > 2 ? year : `${Number(year) < centuryPivot ? 20 : 19}${year}`;
  const getDayCount = () => new Date(Date.UTC(Number(fullYear), Number(month), 0)).getUTCDate();
  if (Number(day) > 28 && Number(day) > getDayCount()) return undefined;
  return `${fullYear}-${padField(month ?? '')}-${padField(day ?? '')}`;
}

export const hasUtcOffset = (text: string) => timeSuffix.exec(text)?.[5] !== undefined;

/** Returns `text` as an SQL date or timestamp, or undefined. An offset is converted to UTC. */
export function parseDate(source: string, isDayFirst: boolean) {
  if (plainDate.test(source)) return source;
  const text = foldWidth(source);
  const time = text.includes(':') ? timeSuffix.exec(text) : null;
  const date = formatDate(splitDate(text.slice(0, time?.index).replace(weekday, ''), isDayFirst));
  if (!date || !time) return date;

  const [, hourText, minute, second = '00', meridiem, offsetHours, offsetMinutes = '00'] = time;
  const hour = meridiem
    ? (Number(hourText) % 12) + (meridiem.toLowerCase() === 'pm' ? 12 : 0)
    : Number(hourText);
  if (Number(hourText) > 23 || Number(minute) > 59 || Number(second) >= 60) return undefined;
  const timestamp = `${date} ${padField(hour)}:${minute}:${second}`;
  if (!offsetHours) return timestamp;
  const instant = new Date(`${timestamp.replace(' ', 'T')}${offsetHours}:${offsetMinutes}`);
  return instant.toJSON()?.replace('T', ' ').slice(0, -1);
}
