import { Refusal } from '@satchel/plugin';
import { and, eq, ne } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { offsetFromNow, type Orm } from '../db/database.ts';
import { blobs } from '../db/schema/blobs.ts';
import { chats } from '../db/schema/chats.ts';
import { attachments, files, type StoredFile } from '../db/schema/files.ts';
import { requireRow, toRefusal } from '../runtime/refusals.ts';
import type { WorkerInput } from '../workers/protocol.ts';
import { openExtractionSession } from '../workers/session.ts';
import { assertAttachable } from './attachments/admit.ts';
import type { FileContext } from './context.ts';
import { getOpenOptions } from './extraction/progress.ts';
import {
  findReusableExtraction,
  startExtraction,
  type ExtractionContext,
} from './extraction/start.ts';
import { lockOwner } from './quotas.ts';
import { markBlobsWritten } from './storage/blob-store.ts';
import { readStagedFile } from './storage/staging.ts';
import type { ExtractedFile } from './stored-content.ts';

export interface AttachmentRequest {
  /** `ownerId` owns the file. The caller has verified that they may add to the chat or project. */
  chat: { id: string; ownerId: string };
  name: string;
  /**
   * `unsent` for an upload to a draft; `sent` for a model-generated or imported file, which belongs
   * to a message.
   */
  state: 'unsent' | 'sent';
  encoding?: string;
  /** The size of the user's file, if the client or an earlier server has replaced it with a copy. */
  originalSize?: number;
  columns?: Partial<
    Pick<
      typeof attachments.$inferInsert,
      'replacesId' | 'madeByModel' | 'sourceMediaType' | 'notes' | 'createdAt'
    >
  >;
  signal?: AbortSignal;
}

/** Attaches a stored file, reusing one of its existing extractions if one matches. */
export const attachExistingFile = (
  context: FileContext,
  request: AttachmentRequest,
  input: WorkerInput,
  file: StoredFile,
) =>
  context.db.transaction(async (tx) => {
    await lockOwner(tx, file.ownerId);
    const extraction = await findReusableExtraction(context, tx, file.id, {
      ...input,
      encoding: request.encoding,
    });
    if (!extraction) return undefined;
    await assertAttachable(context, tx, request, 0);
    const values = buildAttachmentValues(context, request, input, { file, extraction });
    return {
      ...requireRow(await tx.insert(attachments).values(values).returning()),
      file,
      extraction,
    };
  });

/** Extracts a staged file, and stores it unless `existing` has the same bytes. */
export async function storeFile(
  context: ExtractionContext,
  request: AttachmentRequest,
  content: { input: WorkerInput; size: number; sha256: string; existing?: StoredFile },
) {
  const { db, limits, workers } = context;
  const { chat, name, encoding, signal } = request;
  const { input, sha256, existing } = content;
  const { ownerId } = chat;
  const session = await openExtractionSession(workers, { userId: ownerId, signal }, input, {
    ...getOpenOptions(limits),
    encoding,
  });
  const { replacement } = session.summary;
  const size = replacement?.bytes.length ?? content.size;
  const originalSize = request.originalSize ?? (size === content.size ? null : content.size);
  const [fileId, attachmentId] = [randomUUID(), randomUUID()];

  async function reserveFile(tx: Orm) {
    // A replacement from other settings or another plugin version may differ from the stored one.
    const [reusable] =
      existing?.size === size && !replacement
        ? await tx.select().from(files).where(eq(files.id, existing.id))
        : [];
    await assertAttachable(context, tx, request, reusable ? 0 : size);
    if (reusable) return reusable;
    const storageKey = context.blobs.createFileKey(chat.id, fileId);
    const mediaType = replacement?.mediaType ?? input.mediaType;
    const rows = await tx
      .insert(files)
      .values({ id: fileId, ownerId, storageKey, name, mediaType, size, originalSize })
      .returning();
    await tx.insert(blobs).values({ key: storageKey, ownerId, fileId, size });
    return requireRow(rows);
  }

  try {
    return await startExtraction(context, {
      ownerId,
      request: { ...input, encoding },
      session,
      isUnsent: request.state === 'unsent',

      reserve: (insertExtraction) =>
        db.transaction(async (tx) => {
          await lockOwner(tx, ownerId);
          const source = await insertExtraction(tx, await reserveFile(tx));
          const values = buildAttachmentValues(context, request, input, source);
          await tx.insert(attachments).values({ ...values, id: attachmentId, state: 'storing' });
          return source;
        }),

      async writeFile({ id, storageKey }) {
        const body = replacement?.bytes ?? readStagedFile(input.path);
        if (id === fileId) await context.blobs.write(storageKey, body, size);
      },

      commit: ({ file, extraction }) =>
        db.transaction(async (tx) => {
          signal?.throwIfAborted();
          await lockOwner(tx, ownerId);
          const rows = await tx
            .update(attachments)
            .set({ state: request.state })
            .where(eq(attachments.id, attachmentId))
            .returning();
          // `sha256` is set only after the file is durable, since later uploads deduplicate by it.
          const hasSameHash = and(eq(files.ownerId, ownerId), eq(files.sha256, sha256));
          await tx
            .update(files)
            .set({ sha256: null })
            .where(and(hasSameHash, ne(files.id, file.id)));
          await tx.update(files).set({ sha256 }).where(eq(files.id, file.id));
          await markBlobsWritten(tx, [file.storageKey]);
          return { ...requireRow(rows), file, extraction };
        }),
    });
  } catch (error) {
    // If the chat still exists, another server considered this one dead and discarded the upload.
    if (toRefusal(error).reason === 'not_found' && (await db.$count(chats, eq(chats.id, chat.id))))
      throw new Refusal('unavailable', 'The upload was interrupted on the server. Try again.');
    throw error;
  }
}

const buildAttachmentValues = (
  { limits }: FileContext,
  { chat, name, state, columns }: AttachmentRequest,
  input: WorkerInput,
  { file, extraction }: ExtractedFile,
) => ({
  ...columns,
  id: randomUUID(),
  chatId: chat.id,
  ownerId: chat.ownerId,
  fileId: file.id,
  extractionId: extraction.id,
  state,
  name,
  mediaType: extraction.mediaType,
  sourceMediaType: columns?.sourceMediaType ?? input.mediaType,
  size: file.size,
  notes: extraction.unit === 'picture' ? columns?.notes : undefined,
  expiresAt: state === 'unsent' ? offsetFromNow(limits.unsentLifetimeMs) : null,
});
