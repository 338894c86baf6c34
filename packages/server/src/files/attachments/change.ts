import { Refusal } from '@satchel/plugin';
import { and, eq, ne, type SQL } from 'drizzle-orm';
import { attachments } from '../../db/schema/files.ts';
import { addFileName } from '../../runtime/refusals.ts';
import type { FileContext } from '../context.ts';
import { replaceExtraction, type ExtractionContext } from '../extraction/start.ts';
import { collectGarbage } from '../garbage-collection.ts';
import { findAttachment, requireAvailable, type AttachmentAddress } from './find.ts';

/** Deletes the attachments that match `condition`, then their unused files. Returns their count. */
export async function deleteAttachments(context: FileContext, condition: SQL | undefined) {
  const deleted = await context.db.delete(attachments).where(condition).returning();
  for (const attachment of deleted) context.events.publishAttachmentChange(attachment, 'removed');
  for (const ownerId of new Set(deleted.map(({ ownerId }) => ownerId)))
    await collectGarbage(context, ownerId);
  return deleted.length;
}

export const deleteUnsentAttachments = (context: FileContext, ownerId: string, condition: SQL) =>
  deleteAttachments(
    context,
    and(eq(attachments.ownerId, ownerId), ne(attachments.state, 'sent'), condition),
  );

export async function removeAttachment(
  context: FileContext,
  ownerId: string,
  address: AttachmentAddress,
) {
  const { id } = await findAttachment(context.db, ownerId, address, 'editor');
  if (await deleteUnsentAttachments(context, ownerId, eq(attachments.id, id))) return;
  const { name } = await findAttachment(context.db, ownerId, address);
  const message = `“${name}” has been sent, so it stays with its message. Delete the chat to remove it.`;
  throw new Refusal('already_sent', message, { name });
}

/** Re-extracts an attachment with the current plugin. Also used to retry a failed extraction. */
export async function reextractAttachment(
  context: ExtractionContext,
  ownerId: string,
  input: AttachmentAddress & { encoding?: string; signal?: AbortSignal },
) {
  const attachment = requireAvailable(await findAttachment(context.db, ownerId, input, 'editor'));
  const { mediaType, requestedEncoding } = attachment.extraction;
  try {
    const pluginId = context.registry.requirePluginId(attachment.extraction);
    const encoding = input.encoding ?? requestedEncoding ?? undefined;
    await replaceExtraction(
      context,
      attachment,
      { pluginId, mediaType, encoding },
      { signal: input.signal },
    );
  } catch (error) {
    throw error instanceof Refusal ? addFileName(error, attachment.name) : error;
  }
  return findAttachment(context.db, ownerId, input);
}
