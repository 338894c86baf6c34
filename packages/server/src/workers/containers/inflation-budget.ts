import { Refusal, type Entry } from '@satchel/plugin';
import { formatBytes, type Limits } from '../../runtime/limits.ts';

/** One budget of inflated bytes for a whole tree, and the size limit of each entry. */
export function createInflationBudget({ maxInflatedBytes, maxFileBytes }: Limits) {
  let remainingBytes = maxInflatedBytes;
  const createBudgetRefusal = () =>
    new Refusal('too_complex', `The files inflate to more than ${formatBytes(maxInflatedBytes)}.`);

  /** Returns the reader of one container's entries. */
  return function openContainer() {
    let isStreamCounted = false;
    const countBytes = (count: number) => (remainingBytes -= isStreamCounted ? 0 : count);

    return {
      async *limitInflation(this: void, chunks: AsyncIterable<Uint8Array>) {
        isStreamCounted = true;
        for await (const chunk of chunks) {
          if ((remainingBytes -= chunk.length) < 0) throw createBudgetRefusal();
          yield chunk;
        }
      },

      async inflateEntry(this: void, { bytes = new Uint8Array(), size }: Entry) {
        const maxBytes = Math.min(maxFileBytes, isStreamCounted ? Infinity : remainingBytes);
        if (maxBytes > 0 && (size ?? 0) <= maxBytes) {
          let content: Uint8Array | undefined;
          try {
            content = typeof bytes === 'function' ? await bytes(maxBytes) : bytes;
          } finally {
            // An attempt that fails has cost its inflation too.
            countBytes(content?.length ?? size ?? maxBytes);
          }
          if (content && content.length <= maxBytes) return content;
        }
        throw (size ?? maxBytes + 1) > maxFileBytes
          ? new Refusal('too_large', `It is larger than ${formatBytes(maxFileBytes)}.`)
          : createBudgetRefusal();
      },
    };
  };
}
