import type { BlobKey } from './index.ts';

/** Allows dots only between other characters: no hidden file, no `..`, no trailing dot for Windows to strip. */
const segmentPattern = /^(?=.{1,200}$)[a-z0-9-]+(\.[a-z0-9-]+)*$/;

export const isKeySegment = (text: string) => segmentPattern.test(text);

function validateKeySegment(text: string): string {
  if (!isKeySegment(text))
    throw new TypeError(`${JSON.stringify(text)} cannot be in a storage key.`);
  return text;
}

export const formatKey = ({ chatId, name }: BlobKey) =>
  `${validateKeySegment(chatId)}/${validateKeySegment(name)}`;

/** The inverse of `formatKey`. Returns undefined if `path` is not a valid key. */
export function parseKey(path: string): BlobKey | undefined {
  const [chatId = '', name = '', ...rest] = path.split('/');
  return isKeySegment(chatId) && isKeySegment(name) && !rest.length ? { chatId, name } : undefined;
}
