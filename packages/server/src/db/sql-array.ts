import { sql } from 'drizzle-orm';

/**
 * Passes `values` as one array parameter. It is sent as text, since the drivers serialize arrays
 * differently, and the subquery parses it once instead of once for each row.
 */
export function toSqlArray(values: (string | number)[], type: 'int' | 'uuid' | 'tsquery') {
  const elements = values.map((value) => `"${String(value).replace(/["\\]/g, '\\$&')}"`);
  const arrayType = sql.raw(`${type}[]`);
  return sql`(select ${`{${elements.join()}}`}::text::${arrayType})::${arrayType}`;
}
