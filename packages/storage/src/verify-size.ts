import { iterateAbortable } from './abort.ts';
import type { StorageCallOptions } from './index.ts';

/**
 * Yields the chunks of `body`, and throws unless they total `size` bytes. The final chunk is
 * withheld until `body` ends, since a store that counts bytes would commit on receiving it.
 */
export async function* verifySize(
  body: AsyncIterable<Uint8Array> | Uint8Array,
  size: number,
  { signal }: StorageCallOptions = {},
) {
  let byteCount = 0;
  let finalChunk: Uint8Array | undefined;
  for await (const chunk of body instanceof Uint8Array ? [body] : iterateAbortable(signal, body)) {
    byteCount += chunk.length;
    if (byteCount > size) {
      throw new RangeError(`The body has more than the ${size} bytes announced.`);
    }
    if (byteCount < size) yield chunk;
    else if (chunk.length) finalChunk = chunk;
  }
  if (byteCount < size) {
    throw new RangeError(`The body has ${byteCount} of the ${size} bytes announced.`);
  }
  signal?.throwIfAborted();
  if (finalChunk) yield finalChunk;
}
