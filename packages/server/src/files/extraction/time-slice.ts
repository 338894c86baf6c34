import { eq } from 'drizzle-orm';
import { offsetFromNow } from '../../db/database.ts';
import { attachments } from '../../db/schema/files.ts';
import { isTransientError, toRefusal } from '../../runtime/refusals.ts';
import { getBackoffMs } from '../../runtime/retry.ts';
import { openExtractionSession, type ExtractionSession } from '../../workers/session.ts';
import { WorkerKilledError } from '../../workers/worker-process.ts';
import { collectGarbage } from '../garbage-collection.ts';
import { stageContent, type ExtractedFile } from '../stored-content.ts';
import type { ExtractionChange } from './leases.ts';
import { getOpenOptions } from './progress.ts';
import { saveBatch } from './save-batch.ts';
import { replaceExtraction, type ExtractionContext } from './start.ts';
import { transcribeFile } from './transcribe.ts';

const progressIntervalMs = 500;

interface TimeSlice {
  /** The session of an upload that continues in the background. */
  session?: ExtractionSession;
  shouldYield(): Promise<boolean>;
}

/**
 * Continues a leased extraction until its pass ends, it fails or it must yield, and releases it.
 * Returns the delay in milliseconds after which it may run again.
 */
export async function runTimeSlice(
  context: ExtractionContext,
  source: ExtractedFile,
  slice: TimeSlice,
) {
  const { db, events, leases, limits, log, registry, shutdownSignal } = context;
  const { file } = source;
  let { extraction } = source;

  async function publishProgress() {
    const { id, chatId, ownerId, extractionId } = attachments;
    const rows = await db
      .select({ id, chatId, ownerId })
      .from(attachments)
      .where(eq(extractionId, extraction.id));
    for (const attachment of rows) events.publishAttachmentChange(attachment, 'updated');
    return rows.length;
  }

  async function resumeSession() {
    const transcript = registry.needsTranscript(extraction)
      ? await transcribeFile(context, source)
      : undefined;
    await using staged = await stageContent(context, source);
    const job = { userId: file.ownerId, isBackground: true, signal: shutdownSignal };
    const options = { ...getOpenOptions(limits, extraction), transcript, isStored: true };
    return await openExtractionSession(context.workers, job, staged.input, options);
  }

  async function saveBatches(session: ExtractionSession) {
    try {
      for (let publishedAt = performance.now(), isLast = false; !isLast;) {
        const batch = await session.peekBatch();
        isLast = batch.done || (await slice.shouldYield());
        if (!isLast) session.advance();
        extraction = await saveBatch(context, { file, extraction }, batch);
        if (extraction.status === 'done') return;
        if (performance.now() - publishedAt < progressIntervalMs) continue;
        publishedAt = performance.now();
        await publishProgress();
      }
    } finally {
      void session.close();
    }
  }

  let delayMs = 0;
  let change: ExtractionChange = {};
  try {
    if (!slice.session && registry.isOutdated(extraction)) {
      // A different plugin version may number sections differently, so it cannot resume this
      // extraction.
      const { mediaType, requestedEncoding } = extraction;
      const request = {
        pluginId: registry.requirePluginId(extraction),
        mediaType,
        encoding: requestedEncoding ?? undefined,
      };
      await replaceExtraction(context, source, request, {
        isBackground: true,
        signal: shutdownSignal,
      });
    } else {
      registry.requirePluginId(extraction);
      await saveBatches(slice.session ?? (await resumeSession()));
    }
  } catch (error) {
    const isTransient = error instanceof WorkerKilledError || isTransientError(error);
    const attemptCount = isTransient ? extraction.attemptCount + 1 : 0;
    if (!shutdownSignal.aborted) {
      if (isTransient) log.warn({ error, attemptCount }, 'a background extraction was interrupted');
      const willRetry = isTransient && attemptCount < limits.maxExtractionAttempts;
      delayMs = willRetry ? getBackoffMs(attemptCount) : 0;
      change = {
        attemptCount,
        retryAt: offsetFromNow(delayMs),
        failure: willRetry ? null : toRefusal(error).message,
      };
    }
  }
  await leases.release(extraction.id, change);
  if (!shutdownSignal.aborted && !(await publishProgress()))
    await collectGarbage(context, file.ownerId);
  return delayMs;
}
