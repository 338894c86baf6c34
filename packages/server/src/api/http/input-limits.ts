import { Refusal } from '@satchel/plugin';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { formatBytes } from '../../runtime/limits.ts';

export const limitBodySize = (maxBytes: number) =>
  bodyLimit({
    maxSize: maxBytes,
    onError() {
      const message = `The request is larger than ${formatBytes(maxBytes)}. Attach long text as a file.`;
      throw new Refusal('too_large', message, { maxBytes });
    },
  });

/**
 * Limits the value count of a JSON body without parsing it, since validation time grows with that
 * count.
 */
export const limitJsonValues =
  (maxValues: number): MiddlewareHandler =>
  async ({ req }, next) => {
    const json = req.raw.body ? await req.raw.clone().text() : '';
    for (let index = 0, valueCount = 0, isInString = false; index < json.length; index++) {
      const character = json[index];
      if (character === '"') isInString = !isInString;
      else if (isInString && character === '\\') index++;
      else if (
        !isInString &&
        (character === ',' || character === '[' || character === '{') &&
        ++valueCount > maxValues
      )
        throw new Refusal('bad_request', `The input has more than ${maxValues} values.`);
    }
    await next();
  };
