import { eq, getTableColumns, sql } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { createNotFoundRefusal } from '../runtime/refusals.ts';
import { lockOwnChat } from './find.ts';
import { chats, messages } from '../db/schema/chats.ts';

interface Node {
  id: string;
  parentId: string | null;
}

const { terms, hasStaleTerms, ...messageColumns } = getTableColumns(messages);

/** Returns the messages of `tree` from the root to `leafId`. */
export function getPathToLeaf<Message extends Node>(tree: Message[], leafId: string | null) {
  const byId = new Map<string | null, Message>(tree.map((message) => [message.id, message]));
  const path: Message[] = [];
  for (let message = byId.get(leafId); message; message = byId.get(message.parentId))
    path.push(message);
  return path.reverse();
}

export const loadMessageTree = (db: Orm, chatId: string) =>
  db
    .select(messageColumns)
    .from(messages)
    .where(eq(messages.chatId, chatId))
    .orderBy(messages.sequence);

/** Loads the path to `leafId`, with only the columns that a request needs. */
export async function loadBranch(db: Orm, chatId: string, leafId: string | null) {
  const { id, parentId, role, status, parts, tokens, day, model, summary, passages } = messages;
  const columns = { id, parentId, role, status, parts, tokens, day, model, summary, passages };
  return getPathToLeaf(
    await db.select(columns).from(messages).where(eq(messages.chatId, chatId)),
    leafId,
  );
}

/** Sets the chat's leaf to the one below `messageId` that was written or selected last. */
export async function selectBranch(
  tx: Orm,
  ownerId: string,
  { chatId, messageId }: { chatId: string; messageId: string },
) {
  await lockOwnChat(tx, ownerId, chatId);
  const tree = await tx
    .select({
      id: messages.id,
      parentId: messages.parentId,
      usedAt: sql`coalesce(${messages.selectedAt}, ${messages.createdAt})`.mapWith(
        messages.createdAt,
      ),
    })
    .from(messages)
    .where(eq(messages.chatId, chatId))
    .orderBy(messages.sequence);
  const subtreeIds = new Set<string | null>();
  for (const { id, parentId } of tree)
    if (id === messageId || subtreeIds.has(parentId)) subtreeIds.add(id);
  const parentIds = new Set(tree.map(({ parentId }) => parentId));
  const leaf = tree
    .filter(({ id }) => subtreeIds.has(id) && !parentIds.has(id))
    .sort((a, b) => a.usedAt.getTime() - b.usedAt.getTime())
    .at(-1);
  if (!leaf) throw createNotFoundRefusal();
  await tx
    .update(messages)
    .set({ selectedAt: sql`now()` })
    .where(eq(messages.id, leaf.id));
  await tx.update(chats).set({ leafId: leaf.id }).where(eq(chats.id, chatId));
}
