import { and, eq, inArray, isNull, lt, notExists, sql, type SQL } from 'drizzle-orm';
import { offsetFromNow } from '../db/database.ts';
import { attachments, extractions, files } from '../db/schema/files.ts';
import type { FileContext } from './context.ts';
import { lockOwner } from './quotas.ts';

type CollectionContext = Pick<FileContext, 'db' | 'blobs' | 'events' | 'log'>;

const expiredNameLifetimeMs = 30 * 24 * 3_600_000;
/**
 * Batches are small, since a file may have thousands of sections and the embedded database has one
 * connection.
 */
const batchSize = 20;

function buildGarbageConditions({ db }: CollectionContext) {
  const hasNoAttachment = (condition: SQL) =>
    notExists(db.select({ id: attachments.id }).from(attachments).where(condition));
  return {
    isUnusedFile: hasNoAttachment(eq(attachments.fileId, files.id)),
    isUnusedExtraction: and(
      isNull(extractions.serverId),
      hasNoAttachment(eq(attachments.extractionId, extractions.id)),
    ),
  };
}

/** Deletes the files and extractions of `ownerId` that no attachment uses, and then their blobs. */
export async function collectGarbage(context: CollectionContext, ownerId: string) {
  const { db, blobs, events, log } = context;
  const { isUnusedFile, isUnusedExtraction } = buildGarbageConditions(context);
  const unusedFileIds = db
    .select({ id: files.id })
    .from(files)
    .where(and(eq(files.ownerId, ownerId), isUnusedFile))
    .limit(batchSize);
  let hasDeletedFiles = false;
  for (let count = batchSize; count === batchSize;) {
    const deleted = await db.transaction(async (tx) => {
      // Attachments are inserted only under the owner's lock, so no file is referenced
      // concurrently.
      await lockOwner(tx, ownerId);
      await tx.delete(extractions).where(and(eq(extractions.ownerId, ownerId), isUnusedExtraction));
      return tx.delete(files).where(inArray(files.id, unusedFileIds)).returning({ id: files.id });
    });
    count = deleted.length;
    hasDeletedFiles ||= count > 0;
    if (count)
      events.publish(
        'files-deleted',
        deleted.map(({ id }) => id),
      );
  }
  await blobs
    .deleteReleasedBlobs(ownerId)
    .catch((error: unknown) => log.warn({ error }, 'blobs remain for the next sweep'));
  if (hasDeletedFiles) events.publish(`user:${ownerId}`, { type: 'storage' });
}

/** Expires unsent attachments, and finishes the deletions that a crash or an outage interrupted. */
export async function deleteExpiredFiles(context: CollectionContext) {
  const { db, blobs, events } = context;
  const selectOverdueRows = (state: 'unsent' | 'expired', graceMs: number) =>
    db
      .select({ id: attachments.id })
      .from(attachments)
      .where(and(eq(attachments.state, state), lt(attachments.expiresAt, offsetFromNow(-graceMs))))
      // Skips rows locked by an in-flight send.
      .for('update', { skipLocked: true });

  // The row is retained, so that a draft can display the name of the file to upload again.
  const expired = await db
    .update(attachments)
    .set({ state: 'expired', fileId: null, extractionId: null, notes: [] })
    .where(inArray(attachments.id, selectOverdueRows('unsent', 0)))
    .returning();
  for (const attachment of expired) events.publishAttachmentChange(attachment, 'updated');
  await db
    .delete(attachments)
    .where(inArray(attachments.id, selectOverdueRows('expired', expiredNameLifetimeMs)));

  const { isUnusedFile, isUnusedExtraction } = buildGarbageConditions(context);
  const owners = await db
    .select({ ownerId: sql<string>`${files.ownerId}` })
    .from(files)
    .where(isUnusedFile)
    .union(
      db
        .select({ ownerId: sql<string>`${extractions.ownerId}` })
        .from(extractions)
        .where(isUnusedExtraction),
    );
  for (const { ownerId } of owners) await collectGarbage(context, ownerId);
  await blobs.deleteReleasedBlobs();
}
