import { addAbortListener } from 'node:events';
import type { AttachmentStorage } from './index.ts';

/** Rejects with `signal.reason` on abort, even if `operation` ignores the signal. */
export async function runAbortable<Result>(
  signal: AbortSignal | undefined,
  operation: () => Promise<Result>,
): Promise<Result> {
  if (!signal) return operation();
  signal.throwIfAborted();
  const { promise: aborted, reject } = Promise.withResolvers<never>();
  using listener = addAbortListener(signal, () => reject(signal.reason));
  return await Promise.race([aborted, operation()]);
}

/** Throws `signal.reason` on abort, even while `source` is stalled. */
export async function* iterateAbortable<Item>(
  signal: AbortSignal | undefined,
  source: AsyncIterable<Item>,
) {
  const iterator = source[Symbol.asyncIterator]();
  try {
    while (true) {
      const result = await runAbortable(signal, () => iterator.next());
      if (result.done) return;
      yield result.value;
    }
  } finally {
    // Not awaited: a generator queues `return` behind a stalled `next`.
    iterator.return?.().catch(() => {});
  }
}

/**
 * Makes every call of `storage` settle as soon as its signal aborts. An adapter then needs the
 * signal only to cancel I/O that would otherwise continue in the background.
 */
export function withAbortSupport(storage: AttachmentStorage): AttachmentStorage {
  return {
    put: (key, body, size, options) =>
      runAbortable(options?.signal, () => storage.put(key, body, size, options)),
    get: (key, range, options) =>
      runAbortable(options?.signal, async () => {
        const stream = await storage.get(key, range, options);
        return options?.signal ? stream?.pipeThrough(new TransformStream(), options) : stream;
      }),
    sizeOf: (key, options) => runAbortable(options?.signal, () => storage.sizeOf(key, options)),
    remove: (keys, options) => runAbortable(options?.signal, () => storage.remove(keys, options)),
    getVolumeId: storage.getVolumeId,
    list: (options) => iterateAbortable(options?.signal, storage.list(options)),
    removeUnfinished: (before, options) =>
      runAbortable(options?.signal, () => storage.removeUnfinished(before, options)),
    check: (options) => runAbortable(options?.signal, () => storage.check(options)),
  };
}
