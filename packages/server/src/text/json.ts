import type { Json } from '@satchel/plugin';

/** Returns `text` itself if it is not valid JSON. */
export function parseJsonOrText(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return text;
  }
}
