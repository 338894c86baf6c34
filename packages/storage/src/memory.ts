import { buffer } from 'node:stream/consumers';
import { withAbortSupport } from './abort.ts';
import { verifySize } from './verify-size.ts';
import type { AttachmentStorage, BlobKey } from './index.ts';
import { formatKey } from './keys.ts';

/** Stores blobs in memory until the process exits. */
export function createMemoryAttachmentStorage(): AttachmentStorage {
  const stored = new Map<string, { key: BlobKey; blob: Blob }>();
  return withAbortSupport({
    async put({ chatId, name }, body, size, options) {
      const key = { chatId, name };
      stored.set(formatKey(key), {
        key,
        blob: new Blob([await buffer(verifySize(body, size, options))]),
      });
    },
    async get(key, range) {
      const blob = stored.get(formatKey(key))?.blob;
      return (range ? blob?.slice(range.start, range.end + 1) : blob)?.stream();
    },
    async sizeOf(key) {
      return stored.get(formatKey(key))?.blob.size;
    },
    async remove(keys) {
      for (const path of keys.map(formatKey)) stored.delete(path);
    },
    async *list() {
      for (const { key } of stored.values()) yield key;
    },
    async removeUnfinished() {},
    async check() {},
  });
}
