import { and, eq, isNull, sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import type { Orm } from '../../db/database.ts';
import {
  attachments,
  entryLists,
  extractions,
  type Extraction,
  type StoredFile,
} from '../../db/schema/files.ts';
import { requireRow } from '../../runtime/refusals.ts';
import type { WorkerJob } from '../../workers/pool.ts';
import { openExtractionSession, type ExtractionSession } from '../../workers/session.ts';
import type { FileContext } from '../context.ts';
import { collectGarbage } from '../garbage-collection.ts';
import { lockOwner } from '../quotas.ts';
import { stageContent, type ExtractedFile } from '../stored-content.ts';
import { extractInForeground } from './foreground.ts';
import type { Leases } from './leases.ts';
import {
  createExtractionState,
  getOpenOptions,
  hashInputs,
  type ExtractionRequest,
} from './progress.ts';
import { saveBatch } from './save-batch.ts';

export interface ExtractionContext extends FileContext {
  leases: Leases;
  /** Transfers the lease and the open `session` of `source` to the background queue. */
  continueInBackground(source: ExtractedFile, session: ExtractionSession): void;
}

interface ExtractionPlan<Result> {
  ownerId: string;
  request: ExtractionRequest;
  session: ExtractionSession;
  isUnsent?: boolean;
  /** Commits the first rows. `insertExtraction` must run in that transaction. */
  reserve(
    insertExtraction: (tx: Orm, file: StoredFile) => Promise<ExtractedFile>,
  ): Promise<ExtractedFile>;
  /** Runs while the first sections are stored. */
  writeFile?(file: StoredFile): Promise<void>;
  /** Makes the extraction visible. */
  commit(source: ExtractedFile): Promise<Result>;
}

/**
 * Stores the first sections of an open `session`, and queues the rest. A failure stores no rows.
 */
export async function startExtraction<Result>(
  context: ExtractionContext,
  plan: ExtractionPlan<Result>,
) {
  const { leases, limits, serverId } = context;
  const { ownerId, session, isUnsent } = plan;
  const id = randomUUID();
  const values = {
    ...createExtractionState(context, plan.request, session.summary),
    id,
    ownerId,
    serverId,
  };
  leases.activeIds.add(id);
  try {
    const { file, extraction: empty } = await plan.reserve(async (tx, file) => {
      const rows = await tx
        .insert(extractions)
        .values({ ...values, fileId: file.id })
        .returning();
      const { entries } = session.summary;
      if (entries) await tx.insert(entryLists).values({ extractionId: id, entries });
      return { file, extraction: requireRow(rows) };
    });
    const steps = [
      Promise.resolve(plan.writeFile?.(file)),
      // A recording has no sections until the queue has fetched its transcript.
      context.registry.needsTranscript(empty)
        ? Promise.resolve(empty)
        : extractInForeground(session, empty, limits, (extraction, batch) =>
            saveBatch(context, { file, extraction, isUnsent }, batch),
          ),
    ] as const;
    // Cleanup must not start until all `steps` have settled.
    await Promise.allSettled(steps);
    const [, extraction] = await Promise.all(steps);
    const result = await plan.commit({ file, extraction });
    context.continueInBackground({ file, extraction }, session);
    return result;
  } catch (error) {
    void session.close();
    await leases.abandon({ id, ownerId });
    throw error;
  }
}

export async function findReusableExtraction(
  context: FileContext,
  tx: Orm,
  fileId: string,
  request: ExtractionRequest,
): Promise<Extraction | undefined> {
  const hasSameInputs = eq(extractions.inputHash, hashInputs(context, request));
  const [extraction] = await tx
    .select()
    .from(extractions)
    .where(and(eq(extractions.fileId, fileId), hasSameInputs, isNull(extractions.failure)))
    .limit(1);
  return extraction;
}

/**
 * Extracts a stored file with `request`, and moves the attachments of `source.extraction` to the
 * result: all of them, or only `source.id`. If the new extraction fails to start, none is moved.
 */
export async function replaceExtraction(
  context: ExtractionContext,
  source: ExtractedFile,
  request: ExtractionRequest,
  job: Pick<WorkerJob, 'isBackground' | 'signal'>,
) {
  const { db, limits, workers } = context;
  const { file, extraction: previous } = source;
  const { ownerId } = file;

  async function moveAttachments(tx: Orm, { id: extractionId }: Extraction) {
    const isMoved = and(
      eq(attachments.extractionId, previous.id),
      source.id ? eq(attachments.id, source.id) : undefined,
    );
    // An image's `notes` describe properties of the upload, such as animation, that the stored file
    // lacks.
    const notes =
      previous.unit === 'picture'
        ? sql`${attachments.notes} || ${JSON.stringify(previous.notes)}::text::jsonb`
        : undefined;
    return tx.update(attachments).set({ extractionId, notes }).where(isMoved).returning();
  }

  async function restartExtraction() {
    await using staged = await stageContent(context, source, request.pluginId);
    const options = { ...getOpenOptions(limits), encoding: request.encoding, isStored: true };
    const session = await openExtractionSession(
      workers,
      { ...job, userId: ownerId },
      staged.input,
      options,
    );
    return await startExtraction(context, {
      ownerId,
      request,
      session,
      reserve: (insertExtraction) => db.transaction((tx) => insertExtraction(tx, file)),
      commit: ({ extraction }) => moveAttachments(db, extraction),
    });
  }

  const reused = await db.transaction(async (tx) => {
    await lockOwner(tx, ownerId);
    const extraction = await findReusableExtraction(context, tx, file.id, request);
    return extraction && moveAttachments(tx, extraction);
  });
  for (const attachment of reused ?? (await restartExtraction()))
    context.events.publishAttachmentChange(attachment, 'updated');
  await collectGarbage(context, ownerId);
}
