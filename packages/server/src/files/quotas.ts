import { Refusal } from '@satchel/plugin';
import { and, eq, gt, inArray, not, or, sql, type Column } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { users } from '../db/schema/auth.ts';
import { blobs, isReleased } from '../db/schema/blobs.ts';
import { attachments } from '../db/schema/files.ts';
import { formatBytes, type Limits } from '../runtime/limits.ts';
import { requireRow } from '../runtime/refusals.ts';

export interface QuotaRequest {
  ownerId: string;
  attachmentCount: number;
  bytes: number;
  /** Whether the limits on unsent files also apply. */
  isUnsent: boolean;
}

/**
 * Returns the storage usage of `ownerId`. A blob is counted once, regardless of its attachment
 * count.
 */
export async function getUsage(db: Orm, ownerId: string) {
  // An expired file cannot be sent, so it does not count while it awaits garbage collection.
  const isUnsent = and(
    eq(attachments.ownerId, ownerId),
    inArray(attachments.state, ['storing', 'unsent']),
    gt(attachments.expiresAt, sql`now()`),
  );
  const selectUnsentAttachments = (id: Column) =>
    db
      .select({ id: sql`${id}` })
      .from(attachments)
      .where(isUnsent);
  const isUnsentBlob = or(
    inArray(blobs.fileId, selectUnsentAttachments(attachments.fileId)),
    inArray(blobs.extractionId, selectUnsentAttachments(attachments.extractionId)),
  );
  const isUsed = not(isReleased);
  const totalBytes = sql`sum(${blobs.size})`;
  const rows = await db
    .select({
      storedBytes: sql`coalesce(${totalBytes}, 0)`.mapWith(Number),
      unsentBytes: sql`coalesce(${totalBytes} filter (where ${isUnsentBlob}), 0)`.mapWith(Number),
      unsentFiles: db.$count(attachments, isUnsent),
    })
    .from(blobs)
    .where(and(eq(blobs.ownerId, ownerId), isUsed));
  return requireRow(rows);
}

export async function assertQuota(db: Orm, limits: Limits, request: QuotaRequest) {
  const { ownerId, attachmentCount, bytes, isUnsent } = request;
  const { maxUnsentFiles, maxUnsentBytes, maxStoredBytes } = limits;
  const { unsentFiles, unsentBytes, storedBytes } = await getUsage(db, ownerId);
  const exceedsUnsentLimits =
    unsentFiles + attachmentCount > maxUnsentFiles || unsentBytes + bytes > maxUnsentBytes;
  if (isUnsent && exceedsUnsentLimits) {
    throw new Refusal(
      'too_many_unsent',
      `You can have ${maxUnsentFiles} unsent files, of ${formatBytes(maxUnsentBytes)} together. Send or remove some first.`,
      { maxFiles: maxUnsentFiles, maxBytes: maxUnsentBytes },
    );
  }
  if (storedBytes + bytes > maxStoredBytes) {
    throw new Refusal(
      'quota_exceeded',
      `Your files would take more than your ${formatBytes(maxStoredBytes)}. Delete some files or chats to make room.`,
      { maxBytes: maxStoredBytes },
    );
  }
}

/** Serializes changes to the files of `ownerId` until `tx` ends. */
export const lockOwner = (tx: Orm, ownerId: string) =>
  tx.select({ id: users.id }).from(users).where(eq(users.id, ownerId)).for('no key update');

/** Checks the quota under the owner's lock. The caller inserts its rows in the same `tx`. */
export async function reserveQuota(tx: Orm, limits: Limits, request: QuotaRequest) {
  requireRow(await lockOwner(tx, request.ownerId));
  await assertQuota(tx, limits, request);
}
