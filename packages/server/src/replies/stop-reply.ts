import { and, eq } from 'drizzle-orm';
import { findOwnChat } from '../chats/find.ts';
import { buildContentColumns } from '../chats/message-content.ts';
import { isOwnOrDeadServer } from '../cluster/heartbeat.ts';
import { chats, messages, type ReplyFailure } from '../db/schema/chats.ts';
import type { ReplyContext } from './context.ts';
import { subscribeToReply } from './reply-updates.ts';

const writerTimeoutMs = 3000;
const isStreaming = eq(messages.status, 'streaming');

/** The `failure` of a `stopped` reply that the user did not stop. */
export const interruption: ReplyFailure = {
  kind: 'temporary',
  message: 'The server was interrupted before this reply was finished.',
};

/**
 * Stops the reply in `chatId` on the server that generates it. The chat accepts new messages once
 * this resolves.
 */
export async function stopReply(context: ReplyContext, ownerId: string, chatId: string) {
  const { db, events } = context;
  await findOwnChat(db, ownerId, chatId);
  const [reply] = await db
    .select({ id: messages.id })
    .from(messages)
    .where(and(eq(messages.chatId, chatId), isStreaming));
  if (!reply) return;
  events.publish(`writer:${reply.id}`, 'stop');
  await Array.fromAsync(
    subscribeToReply(context, reply.id, { signal: AbortSignal.timeout(writerTimeoutMs) }),
  );
  await endAtCheckpoint(context, reply.id, null);
}

/** Ends the replies of dead servers, and those that this server abandoned during an outage. */
export async function recoverReplies(context: ReplyContext) {
  const { db, serverId, activeReplies } = context;
  const isAbandoned = and(isStreaming, isOwnOrDeadServer(db, messages.serverId, serverId));
  for (const { id } of await db.select({ id: messages.id }).from(messages).where(isAbandoned))
    if (!activeReplies.has(id)) await endAtCheckpoint(context, id, interruption);
}

async function endAtCheckpoint(
  { db, events }: ReplyContext,
  replyId: string,
  failure: ReplyFailure | null,
) {
  const isUnfinished = and(eq(messages.id, replyId), isStreaming);
  const ended = await db.transaction(async (tx) => {
    const [reply] = await tx
      .select({ parts: messages.parts, chatId: chats.id, ownerId: chats.ownerId })
      .from(messages)
      .innerJoin(chats, eq(chats.id, messages.chatId))
      .where(isUnfinished)
      .for('no key update', { of: messages });
    if (reply)
      await tx
        .update(messages)
        .set({ status: 'stopped', failure, ...buildContentColumns(reply.parts) })
        .where(isUnfinished);
    return reply;
  });
  if (!ended) return;
  events.publish(`reply:${replyId}`, null);
  events.publish(`user:${ended.ownerId}`, { type: 'chat', chatId: ended.chatId });
}
