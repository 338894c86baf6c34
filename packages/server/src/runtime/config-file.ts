import { decodeText } from '@satchel/plugin';
import { readFile } from 'node:fs/promises';
import { z } from 'zod';

/** Reads and validates a JSON file. `source` names it in errors. */
export async function readConfigFile<Output>(
  schema: z.ZodType<Output>,
  path: string,
  source: string,
) {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot read ${source}: ${error.message}`);
  });
  let json: unknown;
  try {
    json = JSON.parse(decodeText(bytes));
  } catch (error) {
    // The parser's message may contain an API key, so only its `position` is reported.
    const position = / \(line \d+ column \d+\)/.exec(String(error))?.[0] ?? '';
    // eslint-disable-next-line preserve-caught-error
    throw new Error(`Cannot use ${source}: it is not valid JSON${position}.`);
  }
  return parseConfig(schema, json, source);
}

export function parseConfig<Output>(schema: z.ZodType<Output>, value: unknown, source: string) {
  const result = schema.safeParse(value);
  if (!result.success) throw new Error(`Cannot use ${source}:\n${z.prettifyError(result.error)}`);
  return result.data;
}
