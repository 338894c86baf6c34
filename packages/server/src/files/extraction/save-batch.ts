import { and, eq, inArray, lt, sql, sum } from 'drizzle-orm';
import { asyncCommit } from '../../db/database.ts';
import { blobs } from '../../db/schema/blobs.ts';
import { extractions, sections, type Extraction } from '../../db/schema/files.ts';
import { requireRow } from '../../runtime/refusals.ts';
import type { SectionBatch } from '../../workers/protocol.ts';
import type { FileContext } from '../context.ts';
import { reserveQuota } from '../quotas.ts';
import { markBlobsWritten } from '../storage/blob-store.ts';
import { getImageKey } from '../storage/keys.ts';
import type { ExtractedFile } from '../stored-content.ts';
import { computeProgress } from './progress.ts';

/**
 * Stores `batch`, and returns the updated extraction. It refuses as `not_found` if the extraction
 * was deleted, or if this server has lost its lease.
 */
export async function saveBatch(
  context: FileContext,
  source: ExtractedFile & { isUnsent?: boolean },
  batch: SectionBatch,
): Promise<Extraction> {
  const { db, limits, serverId } = context;
  const { extraction } = source;
  const progress = computeProgress(extraction, batch, limits);
  const imageKeys = await writeImages(context, source, batch);
  const isSameExtraction = eq(sections.extractionId, extraction.id);

  return db.transaction(async (tx) => {
    // After a database crash, the row may lack an earlier batch.
    const isUnchanged = and(
      eq(extractions.id, extraction.id),
      eq(extractions.serverId, serverId),
      eq(extractions.tokens, extraction.tokens),
      eq(extractions.sectionsRead, extraction.sectionsRead),
    );
    const values = { ...progress, leadingTokens: null, attemptCount: 0 };
    requireRow(await tx.update(extractions).set(values).where(isUnchanged).returning(asyncCommit));

    const numbers = batch.sections.map(({ number }) => number);
    if (extraction.status === 'deferred')
      await tx.delete(sections).where(and(isSameExtraction, inArray(sections.number, numbers)));
    const rows = batch.sections.map((section) => ({ ...section, extractionId: extraction.id }));
    if (rows.length) await tx.insert(sections).values(rows);
    if (imageKeys.length) await markBlobsWritten(tx, imageKeys);

    const [firstDeferred] = progress.deferredSections;
    if (!firstDeferred) return { ...extraction, ...values };
    const leadingTokens = tx
      .select({ tokens: sum(sections.tokens) })
      .from(sections)
      .where(and(isSameExtraction, lt(sections.number, firstDeferred)));
    const updated = await tx
      .update(extractions)
      .set({ leadingTokens: sql`coalesce((${leadingTokens}), 0)` })
      .where(eq(extractions.id, extraction.id))
      .returning();
    return requireRow(updated);
  });
}

async function writeImages(
  context: FileContext,
  { file, extraction, isUnsent = false }: ExtractedFile & { isUnsent?: boolean },
  batch: SectionBatch,
) {
  const { id: extractionId, ownerId } = extraction;
  const images = batch.sections.flatMap(({ number, imageBytes: bytes }) =>
    bytes ? { key: getImageKey(file, extractionId, number), bytes, size: bytes.length } : [],
  );
  if (!images.length) return [];

  await context.db.transaction(async (tx) => {
    const bytes = images.reduce((total, { size }) => total + size, 0);
    await reserveQuota(tx, context.limits, { ownerId, attachmentCount: 0, bytes, isUnsent });
    // A copy of the database derives the same keys, so an image is shared if its file is.
    const { sharedVolumeId } = requireRow(
      await tx.select().from(blobs).where(eq(blobs.fileId, file.id)),
    );
    await tx
      .insert(blobs)
      .values(images.map(({ key, size }) => ({ key, size, ownerId, extractionId, sharedVolumeId })))
      .onConflictDoNothing();
  });
  for (const { key, bytes, size } of images) await context.blobs.write(key, bytes, size);
  return images.map(({ key }) => key);
}
