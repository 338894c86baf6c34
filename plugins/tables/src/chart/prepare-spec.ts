import { Refusal } from '@satchel/plugin';
import type { TopLevelSpec } from 'vega-lite';
import type { QueryResult } from '../sql/query.ts';

const maxRowCount = 20_000;
const defaultSize = { width: 600, height: 340 };
const compositionKeys = ['facet', 'repeat', 'concat', 'hconcat', 'vconcat'];

/** Combines a model's `spec` with the rows of `result`. It refuses a spec that names a URL. */
export async function prepareSpec(result: QueryResult, spec: Record<string, unknown>) {
  const { columns, totalCount } = result;
  if (!totalCount) throw new Refusal('bad_request', 'The query returned no rows to draw.');
  if (totalCount > maxRowCount)
    throw new Refusal('too_large', `A chart takes up to ${maxRowCount} rows. Aggregate in SQL.`);

  const json = JSON.stringify(spec);
  const names = columns.map(({ name }) => name);
  const checked = JSON.parse(json, (key, value: unknown) => {
    if (key === 'url' || key === 'href')
      throw new Refusal('bad_request', 'A spec cannot have a URL. Its data is the SQL result.');
    if (key === 'field' && typeof value === 'string')
      return resolveField(value, names, json.includes('"transform"'));
    if (hasEscapedField(value)) return { title: value.field.replace(/\\(.)/g, '$1'), ...value };
    // There is no container to fill.
    return (key === 'width' || key === 'height') && value === 'container' ? undefined : value;
  }) as Record<string, unknown>;

  const usesTime = /"temporal"|"timeUnit"/.test(json);
  const values = (await result.readRows()).map((row) =>
    Object.fromEntries(
      columns.map((column, index) => [column.name, toValue(row[index] ?? null, column, usesTime)]),
    ),
  );
  const isComposite =
    compositionKeys.some((key) => key in spec) || /"(row|column|facet)":/.test(json);
  // The background is opaque, so that the image is legible in a dark theme too.
  return {
    ...(!isComposite && defaultSize),
    ...checked,
    background: 'white',
    data: { values },
  } as TopLevelSpec;
}

/** Its default title would show the backslashes. */
const hasEscapedField = (value: unknown): value is { field: string } =>
  value instanceof Object && 'field' in value && String(value.field).includes('\\');

/** Vega-Lite draws an empty chart for an unknown field, and reads a dot in a name as a path. */
function resolveField(field: string, columnNames: string[], mayBeDerived: boolean) {
  if (columnNames.includes(field)) return field.replace(/[.[\]'"\\]/g, '\\$&');
  if (mayBeDerived || columnNames.includes(field.replaceAll('\\', ''))) return field;
  const message = `The result has no column "${field}". It has: ${columnNames.join(', ')}.`;
  throw new Refusal('bad_request', message);
}

function toValue(text: string | null, column: QueryResult['columns'][number], usesTime: boolean) {
  if (text === null) return null;
  if (column.isNumeric) return Number(text);
  if (column.type === 'BOOLEAN') return text === 'true';
  // A bare date is parsed as UTC but labelled in local time, which can shift it by a day.
  return usesTime && column.type === 'DATE' ? `${text}T00:00:00` : text;
}
