import { and, eq, gt, isNull, lte, max, ne, notInArray, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import pLimit from 'p-limit';
import { extractions, files } from '../../db/schema/files.ts';
import type { ExtractionSession } from '../../workers/session.ts';
import type { FileContext } from '../context.ts';
import type { ExtractedFile } from '../stored-content.ts';
import { createLeases } from './leases.ts';
import type { ExtractionContext } from './start.ts';
import { runTimeSlice } from './time-slice.ts';

/** The time slice after which an extraction yields to a waiting one, by its status. */
const timeSliceMs = { extracting: 30_000, deferred: 15_000, done: 0 };

const isUnfinished = ne(extractions.status, 'done');

/**
 * Schedules unfinished extractions round-robin. The table is the queue, so it survives a restart.
 */
export function createExtractionQueue(fileContext: FileContext) {
  const { db, limits, log, registry, serverId, shutdownSignal } = fileContext;
  const leases = createLeases(fileContext);
  const context: ExtractionContext = { ...fileContext, leases, continueInBackground };
  // Reserves one worker for uploads, and one slot for files without a deferred pass.
  const maxRunningCount = Math.max(1, limits.maxWorkers - 1);
  const maxDeferredCount = Math.max(1, maxRunningCount - 1);
  const running = new Set<ExtractedFile>();
  const tasks = new Set<Promise<unknown>>();
  /**
   * Serializes claims and recovery, so that recovery never observes a lease that is claimed but not
   * yet active.
   */
  const serialize = pLimit(1);

  const isClaimable = () =>
    and(
      isUnfinished,
      isNull(extractions.failure),
      isNull(extractions.serverId),
      or(isNull(extractions.retryAt), lte(extractions.retryAt, sql`now()`)),
      notInArray(extractions.id, [...leases.activeIds]),
    );

  function trackTask(task: Promise<unknown>) {
    const tracked: Promise<unknown> = task
      .catch((error: unknown) => {
        if (!shutdownSignal.aborted) log.warn({ error }, 'the extraction queue was interrupted');
      })
      .finally(() => tasks.delete(tracked));
    tasks.add(tracked);
  }

  function scheduleExtractions() {
    if (!shutdownSignal.aborted && !serialize.pendingCount)
      trackTask(serialize(startDueExtractions));
  }

  async function startDueExtractions() {
    for (
      let source;
      !shutdownSignal.aborted &&
      running.size < maxRunningCount &&
      (source = await claimNextExtraction());
    )
      startTimeSlice(source);
  }

  /**
   * Claims an extraction of the owner with the longest wait, so that one user's backlog does not
   * starve the others.
   */
  async function claimNextExtraction() {
    const deferredCount = [...running].filter(
      ({ extraction }) => extraction.status === 'deferred',
    ).length;
    const sibling = alias(extractions, 'sibling');
    const ownerLastTurnAt = db
      .select({ time: max(sibling.lastTurnAt) })
      .from(sibling)
      .where(and(eq(sibling.ownerId, extractions.ownerId), ne(sibling.status, 'done')));
    const nextId = db
      .select({ id: extractions.id })
      .from(extractions)
      .where(
        and(
          isClaimable(),
          deferredCount < maxDeferredCount ? undefined : eq(extractions.status, 'extracting'),
        ),
      )
      .orderBy(
        eq(extractions.status, 'deferred'),
        sql`(${ownerLastTurnAt})`,
        extractions.lastTurnAt,
      )
      .limit(1)
      .for('no key update', { skipLocked: true });
    const [extraction] = await db
      .update(extractions)
      .set({ serverId, lastTurnAt: sql`now()` })
      .where(eq(extractions.id, nextId))
      .returning();
    if (!extraction) return undefined;
    const [file] = await db.select().from(files).where(eq(files.id, extraction.fileId));
    return file && { file, extraction };
  }

  function startTimeSlice(source: ExtractedFile, session?: ExtractionSession) {
    const deadline = performance.now() + timeSliceMs[source.extraction.status];
    // Resuming a recording would have it transcribed again.
    const canResume = !registry.needsTranscript(source.extraction);
    async function shouldYield() {
      if (!canResume) return false;
      if (running.size > maxRunningCount) return true;
      // Resuming reopens the file, so the time slice is extended unless another extraction is waiting.
      return performance.now() > deadline && (await db.$count(extractions, isClaimable())) > 0;
    }
    leases.activeIds.add(source.extraction.id);
    running.add(source);
    trackTask(
      runTimeSlice(context, source, { session, shouldYield })
        .finally(() => running.delete(source))
        .then((delayMs) => {
          if (delayMs) setTimeout(scheduleExtractions, delayMs + 10).unref();
          scheduleExtractions();
        }),
    );
  }

  function continueInBackground(source: ExtractedFile, session: ExtractionSession) {
    const { id, status } = source.extraction;
    session.moveToBackground();
    if (status === 'extracting' && !registry.needsTranscript(source.extraction))
      return startTimeSlice(source, session);
    void session.close();
    trackTask(leases.release(id).then(() => status !== 'done' && scheduleExtractions()));
  }

  return {
    context,
    countUnfinished: () => db.$count(extractions, and(isUnfinished, isNull(extractions.failure))),
    /** Counts the extractions that a server error has delayed or ended. */
    countStalled: () => db.$count(extractions, and(isUnfinished, gt(extractions.attemptCount, 0))),

    /** Called at startup, since a configuration change may have fixed the cause of the failure. */
    async requeueStalledExtractions() {
      await db
        .update(extractions)
        .set({ failure: null, attemptCount: 0, retryAt: null })
        .where(and(isUnfinished, gt(extractions.attemptCount, 0), isNull(extractions.serverId)));
    },

    async recover() {
      await serialize(leases.recover);
      scheduleExtractions();
    },

    async drain() {
      while (tasks.size) await Promise.all(tasks);
    },
  };
}
