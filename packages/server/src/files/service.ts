import type { ChatTask, WorkerTask } from '@satchel/plugin';
import { eq } from 'drizzle-orm';
import type { Metrics } from '../cluster/metrics.ts';
import { attachments } from '../db/schema/files.ts';
import { bindContext } from '../runtime/bind-context.ts';
import { createSlots } from '../runtime/concurrency.ts';
import {
  deleteAttachments,
  deleteUnsentAttachments,
  reextractAttachment,
  removeAttachment,
} from './attachments/change.ts';
import { describeForClients } from './attachments/describe.ts';
import { type Attachment, type AttachmentAddress } from './attachments/find.ts';
import { checkSendable } from './attachments/send.ts';
import { waitForAttachments, waitForProgress } from './attachments/wait.ts';
import type { FileContext } from './context.ts';
import { extractUpload } from './extract-upload.ts';
import { findAttachmentOrEntry, locateSection, openEntry } from './entries/open.ts';
import { createExtractionQueue } from './extraction/queue.ts';
import { collectGarbage, deleteExpiredFiles } from './garbage-collection.ts';
import { createImageService } from './images.ts';
import { ingestFile, type IncomingFile, type ReceiveFile } from './ingest.ts';
import { attachStoredFile, deleteFile } from './library/change.ts';
import { assertQuota } from './quotas.ts';
import { readChatImage } from './read-chat-image.ts';
import { maxWriteMs } from './storage/blob-store.ts';
import { assertBlobStored, isStored, openContent } from './stored-content.ts';
import { runChatTask, type TableScope } from './tables.ts';
import { runInWorker } from './worker-calls.ts';

export type AttachmentTarget = Pick<IncomingFile, 'chat' | 'state' | 'columns' | 'signal'>;
export type FileService = ReturnType<typeof createFileService>;

/** The only writer of files, extractions, sections, attachments and blobs. */
export function createFileService(fileContext: FileContext, metrics: Metrics) {
  const { db, blobs, staging, events, limits, log, registry } = fileContext;
  const { context, ...queue } = createExtractionQueue(fileContext);
  const images = createImageService(context);
  const uploadSlots = createSlots(
    'Too many files are being uploaded at once. Try again in a moment.',
    limits.maxParallelUploadsPerUser,
    limits.maxParallelUploads,
  );
  metrics.registerGauge('uploads_active', 'Uploads that hold a slot.', uploadSlots.getCount);
  metrics.registerGauge('reading_queue', 'Unfinished extractions, on all servers.', () =>
    queue.countUnfinished().catch(() => NaN),
  );

  return {
    ...images,
    ...bindContext(context, {
      ingestFile,
      openContent,
      isStored,
      assertStored: assertBlobStored,
      checkSendable,
      waitForAttachments,
      waitForProgress,
      openEntry,
      locateSection,
      findAttachmentOrEntry,
      removeAttachment,
      deleteAttachments,
      deleteFile,
      collectGarbage,
    }),
    queue,
    stageFile: staging.stageFile,
    warmUpWorker() {
      if (registry.accepted.length) context.workers.warmUp();
    },
    checkStorage: blobs.checkHealth,
    readChatImage: (address: AttachmentAddress) => readChatImage(context, images, address),

    /** Adds a file to a draft or project. `receiveFile` runs only if a slot and the quota allow it. */
    async uploadFile(request: AttachmentTarget, receiveFile: ReceiveFile) {
      const { ownerId } = request.chat;
      using _slot = uploadSlots.acquire(ownerId);
      const isUnsent = request.state === 'unsent';
      await assertQuota(db, limits, { ownerId, attachmentCount: 1, bytes: 0, isUnsent });
      const stopTimer = metrics.uploadSeconds.startTimer();
      const attachment = await ingestFile(context, { ...request, ...(await receiveFile()) });
      events.publishAttachmentChange(attachment, 'added');
      stopTimer({ plugin: attachment.extraction.pluginId });
      metrics.uploadBytes.inc(attachment.size);
      return describeForClients(registry, attachment);
    },

    /** Adds a stored file to a draft or project. It takes a slot, since it may extract again. */
    async addStoredFile(request: AttachmentTarget, fileId: string) {
      using _slot = uploadSlots.acquire(request.chat.ownerId);
      const attachment = await attachStoredFile(context, request, fileId);
      events.publishAttachmentChange(attachment, 'added');
      return describeForClients(registry, attachment);
    },

    extractUpload: (caller: { userId: string; signal: AbortSignal }, receiveFile: ReceiveFile) =>
      extractUpload(context, { ...caller, slot: uploadSlots.acquire(caller.userId) }, receiveFile),

    async readAgain(
      ownerId: string,
      input: AttachmentAddress & { encoding?: string; signal?: AbortSignal },
    ) {
      using _slot = uploadSlots.acquire(ownerId);
      return describeForClients(registry, await reextractAttachment(context, ownerId, input));
    },

    removeUnsentOfEdit: (ownerId: string, replacesId: string) =>
      deleteUnsentAttachments(context, ownerId, eq(attachments.replacesId, replacesId)),

    /** Inflates an attachment that stands for an entry. */
    readEntryBytes: (entry: Attachment, signal?: AbortSignal) =>
      runInWorker(context, entry, { signal }, (worker, input) => worker.call('readBytes', input)),

    runTask<Input, Output>(
      attachment: Attachment,
      task: WorkerTask<Input, Output>,
      taskInput: Input,
      signal?: AbortSignal,
    ) {
      const { pluginId, taskName } = registry.locateTask(task);
      return runInWorker(context, attachment, { pluginId, signal }, (worker, input) =>
        worker.call('runTask', input, taskName, taskInput),
      ) as Promise<Output>;
    },

    runChatTask: <Input, Output>(scope: TableScope, task: ChatTask<Input, Output>, input: Input) =>
      runChatTask(context, scope, task, input),

    /** Any number of servers may sweep at once. */
    async sweepStorage() {
      const staleBefore = new Date(Date.now() - maxWriteMs);
      await staging.removeStaleFiles(staleBefore);
      await deleteExpiredFiles(context);
      await blobs.removeUnfinished(staleBefore);
      const { orphanCount, sharedCount } = await blobs.countForeignBlobs();
      if (orphanCount)
        log.warn({ orphanCount }, 'the store has blobs that no row names; see "satchel storage"');
      if (sharedCount) {
        log.warn(
          { sharedCount },
          'this database is a copy, so it deletes none of the blobs that it came with; if the original is no longer in use, run "satchel storage adopt"',
        );
      }
    },
  };
}
