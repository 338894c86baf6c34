import type { AttachmentStorage, ByteRange } from '@satchel/storage';
import { and, eq, gt, inArray, lt, not, or } from 'drizzle-orm';
import { offsetFromNow, type Orm } from '../../db/database.ts';
import { blobs, isReleased } from '../../db/schema/blobs.ts';
import { claimStorage, isShared, type Installation } from './claim.ts';
import { parseKey } from './keys.ts';
import { findOrphanKeys } from './orphans.ts';

export type BlobStore = Awaited<ReturnType<typeof createBlobStore>>;

const batchSize = 200;
/** The duration after which an interrupted write can no longer complete. */
export const maxWriteMs = 3_600_000;

export const markBlobsWritten = (tx: Orm, keys: string[]) =>
  tx.update(blobs).set({ isWritten: true }).where(inArray(blobs.key, keys));

/** Creates a blob store addressed by string keys. `shutdownSignal` aborts every call. */
export async function createBlobStore({ db, storage }: Installation, shutdownSignal: AbortSignal) {
  const { storeTag, volumeId } = await claimStorage({ db, storage });
  const options = { signal: shutdownSignal };
  const { orm } = db;

  return {
    createFileKey: (chatId: string, fileId: string) => `${chatId}/${fileId}.${storeTag}`,
    /** The row in `blobs` must have been committed. */
    write: (key: string, body: Parameters<AttachmentStorage['put']>[1], size: number) =>
      storage.put(parseKey(key), body, size, options),
    open: (key: string, range?: ByteRange) => storage.get(parseKey(key), range, options),
    getSize: (key: string) => storage.sizeOf(parseKey(key), options),
    checkHealth: () => storage.check(options),
    removeUnfinished: (before: Date) => storage.removeUnfinished(before, options),

    /** Counts the blobs that this database must not delete automatically. */
    countForeignBlobs: async () => ({
      orphanCount: (await findOrphanKeys({ db: orm, storage, storeTag }, shutdownSignal)).length,
      sharedCount: await orm.$count(blobs, isShared(volumeId)),
    }),

    /** Deletes the blobs whose file or extraction was deleted, and then their rows. */
    async deleteReleasedBlobs(ownerId?: string) {
      const isDeletable = and(
        isReleased,
        not(isShared(volumeId)),
        ownerId ? eq(blobs.ownerId, ownerId) : undefined,
      );
      // The row of an unfinished write is retained, so that the blob is deleted again if the write
      // completes.
      const isFinal = or(blobs.isWritten, lt(blobs.createdAt, offsetFromNow(-maxWriteMs)));
      for (let cursor: string | undefined = ''; cursor !== undefined;) {
        const rows: { key: string }[] = await orm
          .select({ key: blobs.key })
          .from(blobs)
          .where(and(isDeletable, gt(blobs.key, cursor)))
          .orderBy(blobs.key)
          .limit(batchSize);
        const keys = rows.map(({ key }) => key);
        if (!keys.length) return;
        await storage.remove(keys.map(parseKey), options);
        await orm.delete(blobs).where(and(inArray(blobs.key, keys), isFinal));
        cursor = keys[batchSize - 1];
      }
    },
  };
}
