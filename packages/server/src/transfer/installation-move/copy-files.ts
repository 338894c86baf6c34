import type { AttachmentStorage, BlobKey } from '@satchel/storage';
import { and, eq, not } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import pLimit from 'p-limit';
import type { Orm } from '../../db/database.ts';
import { blobs, isReleased } from '../../db/schema/blobs.ts';
import { files } from '../../db/schema/files.ts';
import { parseKey } from '../../files/storage/keys.ts';

const copyConcurrency = 8;

/**
 * Copies the blob of every attachment. `missing` lists those that were already absent from the
 * source.
 */
export async function copyFiles(
  db: Orm,
  from: AttachmentStorage,
  to: AttachmentStorage,
  onFile: (done: number, total: number) => void,
) {
  await to.check();
  const rows = await db
    .select({ key: blobs.key, size: blobs.size, fileName: files.name })
    .from(blobs)
    .leftJoin(files, eq(files.id, blobs.fileId))
    .where(and(not(isReleased), blobs.isWritten));
  const fileCount = rows.filter(({ fileName }) => fileName !== null).length;
  const missing: string[] = [];
  const limit = pLimit(copyConcurrency);
  let copiedCount = 0;

  await limit
    .map(rows, async ({ key, size, fileName }) => {
      await copyBlob(from, to, parseKey(key));
      if (fileName === null) return;
      if ((await to.sizeOf(parseKey(key))) !== size) missing.push(fileName);
      onFile(++copiedCount, fileCount);
    })
    .finally(() => limit.clearQueue());
  return { files: fileCount - missing.length, missing };
}

async function copyBlob(from: AttachmentStorage, to: AttachmentStorage, key: BlobKey) {
  const digest = await hashBlob(from, key);
  if (!digest || digest === (await hashBlob(to, key))) return;
  const [size, body] = [await from.sizeOf(key), await from.get(key)];
  if (body && size !== undefined) await to.put(key, body, size);
  if (digest !== (await hashBlob(to, key)))
    throw new Error('A file was read back with other bytes than were written. Run this again.');
}

async function hashBlob(storage: AttachmentStorage, key: BlobKey) {
  const body = await storage.get(key);
  if (!body) return undefined;
  const hash = createHash('sha256');
  for await (const chunk of body) hash.update(chunk);
  return hash.digest('hex');
}
