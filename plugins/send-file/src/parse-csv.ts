import type { Cell, Table } from '@satchel/output';
import { Refusal } from '@satchel/plugin';
import Papa from 'papaparse';

/** Parses CSV that a model wrote. Only unambiguous notations are typed; the rest stays text. */
export function parseCsv(text: string): Table {
  const { data, errors } = Papa.parse<string[]>(text.replace(/[\r\n]+$/, ''), {
    delimitersToGuess: [',', ';', '\t'],
  });
  const quoteError = errors.find(({ type }) => type === 'Quotes');
  if (quoteError) {
    const rowNumber = (quoteError.row ?? 0) + 1;
    throw new Refusal('bad_request', `Row ${rowNumber} is not valid CSV: ${quoteError.message}.`);
  }
  const [columns = [], ...rows] = data;
  return { columns, rows: rows.values().map((fields) => fields.map(parseField)) };
}

function parseField(field: string): Cell {
  if (!field) return null;
  // A number with a leading zero is a code.
  if (/^-?(0|[1-9]\d*)(\.\d+)?$/.test(field)) return { decimal: field };
  if (/^(true|false)$/i.test(field)) return field.toLowerCase() === 'true';
  return parseDate(field) ?? field;
}

function parseDate(field: string) {
  const [, day, time = '00:00'] =
    /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d)?))?$/.exec(field) ?? [];
  const date = new Date(`${day}T${time}Z`);
  // `Date` would roll February 30 over into March.
  return day && !Number.isNaN(+date) && date.toISOString().startsWith(day) ? date : undefined;
}
