/** Removes NULs and replaces unpaired surrogates in `text`, since PostgreSQL rejects both. */
export const sanitizeText = (text: string) => text.replaceAll('\0', '').toWellFormed();

/** Applies `sanitizeText` to every string and key in a JSON value. */
export function sanitizeJson<Value>(value: Value): Value {
  if (typeof value === 'string') return sanitizeText(value) as Value;
  if (Array.isArray(value)) return value.map(sanitizeJson) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => [
    sanitizeText(key),
    sanitizeJson<unknown>(item),
  ]);
  return Object.fromEntries(entries) as Value;
}
