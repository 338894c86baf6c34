import { Refusal } from '@satchel/plugin';
import { and, eq, inArray, ne, or } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { offsetFromNow } from '../../db/database.ts';
import { chats } from '../../db/schema/chats.ts';
import { attachments, files } from '../../db/schema/files.ts';
import { requireRow } from '../../runtime/refusals.ts';
import { assertAttachable } from '../attachments/admit.ts';
import { reextractAttachment } from '../attachments/change.ts';
import type { AnyAttachment } from '../attachments/find.ts';
import type { FileContext } from '../context.ts';
import type { ExtractionContext } from '../extraction/start.ts';
import { collectGarbage } from '../garbage-collection.ts';
import { lockOwner } from '../quotas.ts';
import type { AttachmentRequest } from '../store-file.ts';
import { assertBlobStored } from '../stored-content.ts';
import { findFileAttachment, isOwnFile } from './queries.ts';

/** Attaches the stored file `fileId` of `request.chat.ownerId`, without reading its bytes. */
export async function attachStoredFile(
  context: ExtractionContext,
  request: Pick<AttachmentRequest, 'chat' | 'state' | 'columns' | 'signal'>,
  fileId: string,
): Promise<AnyAttachment> {
  const { db, limits, registry } = context;
  const { chat, state, columns, signal } = request;
  await assertBlobStored(context, await findFileAttachment(db, chat.ownerId, fileId));
  const attachment = await db.transaction(async (tx) => {
    await lockOwner(tx, chat.ownerId);
    const { file, extraction, ...template } = await findFileAttachment(tx, chat.ownerId, fileId);
    await assertAttachable(context, tx, request, 0);
    const rows = await tx
      .insert(attachments)
      .values({
        ...template,
        id: randomUUID(),
        chatId: chat.id,
        state,
        replacesId: columns?.replacesId ?? null,
        madeByModel: false,
        expiresAt: state === 'unsent' ? offsetFromNow(limits.unsentLifetimeMs) : null,
        createdAt: undefined,
      })
      .returning();
    return { ...requireRow(rows), file, extraction };
  });
  if (!registry.isOutdated(attachment.extraction) && !attachment.extraction.failure)
    return attachment;

  const address = { chatId: chat.id, attachmentId: attachment.id, signal };
  // The earlier extraction remains usable, and still offers "Read again".
  return reextractAttachment(context, chat.ownerId, address).catch((error: unknown) => {
    if (error instanceof Refusal) return attachment;
    throw error;
  });
}

/**
 * Deletes a file from every draft and project. An attachment of a message remains without its file,
 * so that the message can report the deletion. Returns the ids of the affected projects.
 */
export async function deleteFile(context: FileContext, ownerId: string, fileId: string) {
  const { db, events } = context;
  const referencesFile = eq(attachments.fileId, fileId);
  const { removed, updated } = await db.transaction(async (tx) => {
    await lockOwner(tx, ownerId);
    requireRow(await tx.select({ id: files.id }).from(files).where(isOwnFile(ownerId, fileId)));
    const projectIds = tx.select({ id: chats.id }).from(chats).where(eq(chats.kind, 'project'));
    const hasNoMessage = or(ne(attachments.state, 'sent'), inArray(attachments.chatId, projectIds));
    const withoutFile = { fileId: null, extractionId: null, notes: [] };
    return {
      removed: await tx.delete(attachments).where(and(referencesFile, hasNoMessage)).returning(),
      updated: await tx.update(attachments).set(withoutFile).where(referencesFile).returning(),
    };
  });
  for (const attachment of removed) events.publishAttachmentChange(attachment, 'removed');
  for (const attachment of updated) events.publishAttachmentChange(attachment, 'updated');
  await collectGarbage(context, ownerId);
  return new Set(removed.flatMap(({ state, chatId }) => (state === 'sent' ? chatId : [])));
}
