import type { AttachmentStorage } from '@satchel/storage';
import { isNull, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { blobs, storageClaim } from '../../db/schema/blobs.ts';
import { installation } from '../../db/schema/cluster.ts';
import { requireRow } from '../../runtime/refusals.ts';

export interface Installation {
  db: Database;
  storage: AttachmentStorage;
}

/**
 * The volume id of a store without an identifier, such as a bucket. It may alias any other store.
 */
const unknownVolumeId = '';

/** Matches the blobs that another database may use in the volume `volumeId`. */
export const isShared = (volumeId: string) =>
  volumeId === unknownVolumeId
    ? sql`(${blobs.sharedVolumeId} is not null)`
    : sql`(${blobs.sharedVolumeId} is not distinct from ${volumeId})`;

/**
 * Records which database uses the store. If this one may be a copy of a database that still
 * exists, its blobs are marked as shared, and are not deleted until the owner adopts them.
 */
export async function claimStorage({ db, storage }: Installation) {
  const identity = await db.getIdentity();
  const volumeId = (await storage.getVolumeId?.()) ?? unknownVolumeId;
  const [previous] = await db.orm.select().from(storageClaim);
  const isCopy =
    previous?.databaseId !== identity.id &&
    !(await identity.isSuccessorOf(previous?.databaseId ?? null));

  return db.orm.transaction(async (tx) => {
    if (isCopy) {
      const sharedVolumeId = previous?.volumeId ?? volumeId;
      await tx.update(blobs).set({ sharedVolumeId }).where(isNull(blobs.sharedVolumeId));
    }
    const claim = { databaseId: identity.id, volumeId };
    await tx
      .insert(storageClaim)
      .values(claim)
      .onConflictDoUpdate({ target: storageClaim.only, set: claim });
    await tx.insert(installation).values({}).onConflictDoNothing();
    const { storeTag } = requireRow(await tx.select().from(installation));
    return { storeTag, volumeId, sharedCount: await tx.$count(blobs, isShared(volumeId)) };
  });
}

/** Declares that no other database uses this one's blobs, so that it may delete them. */
export async function adoptStorage({ db }: Pick<Installation, 'db'>) {
  const { id: databaseId } = await db.getIdentity();
  await db.orm.transaction(async (tx) => {
    await tx.update(blobs).set({ sharedVolumeId: null }).where(isShared(unknownVolumeId));
    await tx
      .insert(storageClaim)
      .values({ databaseId, volumeId: unknownVolumeId })
      .onConflictDoUpdate({ target: storageClaim.only, set: { databaseId } });
  });
}
