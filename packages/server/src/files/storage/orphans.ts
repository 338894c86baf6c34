import type { AttachmentStorage } from '@satchel/storage';
import { inArray } from 'drizzle-orm';
import type { Orm } from '../../db/database.ts';
import { blobs, isReleased } from '../../db/schema/blobs.ts';
import { claimStorage, type Installation } from './claim.ts';
import { formatKey, getStoreTag, parseKey } from './keys.ts';

const batchSize = 200;

/**
 * Finds the keys with this installation's `storeTag` that have no row, for example after a restore.
 */
export async function findOrphanKeys(
  { db, storage, storeTag }: { db: Orm; storage: AttachmentStorage; storeTag: string },
  signal?: AbortSignal,
) {
  const orphanKeys: string[] = [];
  const batch: string[] = [];
  async function checkBatch() {
    const keys = batch.splice(0);
    const rows = await db.select({ key: blobs.key }).from(blobs).where(inArray(blobs.key, keys));
    for (const key of new Set(keys).difference(new Set(rows.map(({ key }) => key))))
      // The blob and its row may both have been deleted since the listing.
      if ((await storage.sizeOf(parseKey(key), { signal })) !== undefined) orphanKeys.push(key);
  }
  for await (const blobKey of storage.list({ signal })) {
    if (getStoreTag(blobKey.name) === storeTag) batch.push(formatKey(blobKey));
    if (batch.length === batchSize) await checkBatch();
  }
  await checkBatch();
  return orphanKeys;
}

/** Compares the store with the database, for the owner. */
export async function inspectStorage({ db, storage }: Installation) {
  const { storeTag, sharedCount } = await claimStorage({ db, storage });
  const orphans: { key: string; size: number }[] = [];
  for (const key of await findOrphanKeys({ db: db.orm, storage, storeTag }))
    orphans.push({ key, size: (await storage.sizeOf(parseKey(key))) ?? 0 });
  return {
    orphans,
    /** The number of blobs that the source database of this copy may still reference. */
    inheritedCount: sharedCount,
    pendingDeletionCount: await db.orm.$count(blobs, isReleased),
  };
}

/** Deletes the orphans, and returns their count. */
export async function removeOrphans(installation: Installation) {
  const { orphans, inheritedCount } = await inspectStorage(installation);
  if (inheritedCount) {
    throw new Error(
      'This database is a copy, so the orphans may be the newer files of the original. Nothing was removed. If the original is no longer in use, run "satchel storage adopt" first.',
    );
  }
  await installation.storage.remove(orphans.map(({ key }) => parseKey(key)));
  return orphans.length;
}
