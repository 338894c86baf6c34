import { Refusal } from '@satchel/plugin';
import { inArray } from 'drizzle-orm';
import type { Orm } from '../../db/database.ts';
import { attachments } from '../../db/schema/files.ts';
import { formatBytes } from '../../runtime/limits.ts';
import { addFileName, requireRow, toRefusal } from '../../runtime/refusals.ts';
import type { FileContext } from '../context.ts';
import { assertTypeAccepted } from '../identify.ts';
import { assertBlobStored } from '../stored-content.ts';
import { requireAvailable, selectAttachments, type AnyAttachment } from './find.ts';

const orderByIds = (ids: string[], rows: AnyAttachment[]) =>
  ids.map((id) => requireAvailable(requireRow(rows.filter((row) => row.id === id))));

/**
 * Validates the attachments `ids`, including their blobs, before the message's transaction starts.
 */
export async function checkSendable(context: FileContext, chatId: string, ids: string[]) {
  if (!ids.length) return [];
  const { db, limits, registry } = context;
  const { maxMessageFiles: maxFiles, maxMessageBytes: maxBytes } = limits;
  if (ids.length > maxFiles) {
    const message = `A message takes up to ${maxFiles} files. Send the others in the next one.`;
    throw new Refusal('too_many_files', message, { maxFiles });
  }
  if (new Set(ids).size < ids.length)
    throw new Refusal('bad_request', 'The same file is attached twice. Remove one of the two.');
  const selected = orderByIds(ids, await selectAttachments(db, chatId, ids));
  if (selected.reduce((sum, { size }) => sum + size, 0) > maxBytes) {
    const message = `A message takes up to ${formatBytes(maxBytes)} of files. Send some in the next one.`;
    throw new Refusal('message_too_large', message, { maxBytes });
  }
  for (const { name, sourceMediaType, extraction } of selected) {
    try {
      // A stored extraction needs no plugin, so after the plugin is removed only the owner's list
      // of accepted types applies.
      if (registry.getPlugin(extraction.pluginId) || !registry.isListed(sourceMediaType))
        assertTypeAccepted(registry, sourceMediaType);
    } catch (error) {
      throw addFileName(toRefusal(error), name);
    }
  }
  await Promise.all(selected.map((attachment) => assertBlobStored(context, attachment)));
  return selected;
}

/** Runs in the message's transaction. The row locks exclude removal and expiry. */
export async function markAsSent(tx: Orm, chatId: string, ids: string[]) {
  if (!ids.length) return [];
  const rows = await selectAttachments(tx, chatId, ids).for('no key update', { of: attachments });
  const selected = orderByIds(ids, rows);
  await tx
    .update(attachments)
    .set({ state: 'sent', expiresAt: null, replacesId: null })
    .where(inArray(attachments.id, ids));
  return selected;
}
