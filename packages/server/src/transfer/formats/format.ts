import { Refusal } from '@satchel/plugin';
import { z } from 'zod';
import type { Entry } from '../import/archive.ts';
import type { ImportedChat } from '../imported-chat.ts';

/** A parser for one product's chat export format. */
export interface Format {
  /** Detects the format by the record's shape, since products share file names. */
  matchesRecord(record: Record<string, unknown>): boolean;
  /** Parses `record`. `source` is the JSON file that contains it. */
  read(record: unknown, source: Entry): ImportedChat | Promise<ImportedChat>;
}

export function parseRecord<Schema extends z.ZodType>(schema: Schema, record: unknown) {
  const { data, error } = schema.safeParse(record);
  if (!error) return data;
  const location = error.issues[0]?.path.join('.').slice(0, 100);
  throw new Refusal('unreadable', `It is malformed${location ? ` at “${location}”` : ''}.`);
}

/** Makes `schema` optional. An invalid value is treated as absent. */
export const makeOptional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.optional().catch(undefined);

export const optionalText = makeOptional(z.string());

/** Text, or an object as JSON text. */
export const optionalJsonText = makeOptional(
  z.union([z.string(), z.looseObject({}).transform((value) => JSON.stringify(value))]),
);

/** Creates an array schema that drops the items that fail `schema`. */
export const makeLenientArray = <Schema extends z.ZodType>(schema: Schema) =>
  z
    .array(makeOptional(schema))
    .transform((items) => items.filter((item) => item !== undefined))
    .catch([]);

/** An ISO time, or seconds or milliseconds since 1970. */
export const optionalTime = makeOptional(
  z.union([
    z.number().transform((count) => new Date(count < 1e11 ? count * 1000 : count)),
    z.string().transform((text) => new Date(text)),
  ]),
);
