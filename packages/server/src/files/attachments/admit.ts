import { Refusal } from '@satchel/plugin';
import { and, eq } from 'drizzle-orm';
import { hasRole } from '../../auth/access.ts';
import type { Orm } from '../../db/database.ts';
import { chats } from '../../db/schema/chats.ts';
import { attachments } from '../../db/schema/files.ts';
import { requireRow } from '../../runtime/refusals.ts';
import type { FileContext } from '../context.ts';
import { assertQuota } from '../quotas.ts';

/**
 * Checks that `chat` accepts one more attachment, which adds `bytes` to its owner's storage. The
 * caller has locked that owner, and inserts the attachment in the same `tx`.
 */
export async function assertAttachable(
  { limits }: FileContext,
  tx: Orm,
  { chat, state }: { chat: { id: string; ownerId: string }; state: 'unsent' | 'sent' },
  bytes: number,
) {
  const isUnsent = state === 'unsent';
  await assertQuota(tx, limits, { ownerId: chat.ownerId, attachmentCount: 1, bytes, isUnsent });
  const selectChat = () => tx.select().from(chats).where(eq(chats.id, chat.id));
  const { kind, importId } = requireRow(await selectChat().for('key share'));
  if (kind !== 'project') return;

  // Editors hold different owner locks, so the project's row serializes the count.
  await selectChat().for('no key update');
  // The role may have been revoked while the body was being received.
  const isEditable = and(eq(chats.id, chat.id), hasRole(chat.ownerId, 'editor'));
  if (!importId && !(await tx.$count(chats, isEditable)))
    throw new Refusal('forbidden', 'You are no longer an editor of this project.');
  const { maxProjectFiles: maxFiles } = limits;
  if ((await tx.$count(attachments, eq(attachments.chatId, chat.id))) < maxFiles) return;
  const message = `A project takes up to ${maxFiles} files. Remove some first.`;
  throw new Refusal('project_full', message, { maxFiles });
}
