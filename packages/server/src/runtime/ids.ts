import { createNotFoundRefusal } from './refusals.ts';

export const isUuid = (value: unknown): value is string =>
  typeof value === 'string' && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(value);

/**
 * Throws a `not_found` refusal unless `value` is a UUID, since PostgreSQL would raise a type error.
 */
export function parseId(value: string) {
  if (!isUuid(value)) throw createNotFoundRefusal();
  return value;
}
