import { and, eq } from 'drizzle-orm';
import { isChatOfOwner } from '../auth/access.ts';
import type { Orm } from '../db/database.ts';
import { chats, messages } from '../db/schema/chats.ts';
import { parseId } from '../runtime/ids.ts';
import { requireRow } from '../runtime/refusals.ts';

export const isOwnChat = (ownerId: string, chatId: string) =>
  and(eq(chats.id, parseId(chatId)), isChatOfOwner(ownerId));

export const findOwnChat = async (db: Orm, ownerId: string, chatId: string) =>
  requireRow(await db.select().from(chats).where(isOwnChat(ownerId, chatId)));

/** Serializes changes to the chat's messages until `tx` ends. */
export const lockOwnChat = async (tx: Orm, ownerId: string, chatId: string) =>
  requireRow(await tx.select().from(chats).where(isOwnChat(ownerId, chatId)).for('no key update'));

export async function findMessage(db: Orm, chatId: string, id: string, role: 'user' | 'assistant') {
  const { parentId, day, parts, omissions } = messages;
  const isMatch = and(
    eq(messages.chatId, chatId),
    eq(messages.id, parseId(id)),
    eq(messages.role, role),
  );
  return requireRow(
    await db.select({ parentId, day, parts, omissions }).from(messages).where(isMatch),
  );
}
