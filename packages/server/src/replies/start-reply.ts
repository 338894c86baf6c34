import { Refusal } from '@satchel/plugin';
import { eq, sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import type { Orm } from '../db/database.ts';
import type { Part } from '../db/message-parts.ts';
import { chats, messages } from '../db/schema/chats.ts';
import { addTokenUsage } from '../usage/token-usage.ts';
import { createActiveReply } from './active-reply.ts';
import type { ReplyContext, ReplyPlan } from './context.ts';
import type { UsageRecorder } from './model-call.ts';
import { runReply } from './run-reply.ts';

/** Inserts the reply's row as the chat's leaf, and returns its id. */
type InsertReply = (reply: { parentId: string; day: string; parts?: Part[] }) => Promise<string>;

/** Runs a transaction that may insert a reply, and generates that reply once it has committed. */
export async function startReply<Result>(
  context: ReplyContext,
  { id: chatId, ownerId }: { id: string; ownerId: string },
  plan: ReplyPlan,
  work: (tx: Orm, insertReply: InsertReply) => Promise<Result>,
) {
  const { db, events, limits, serverId, activeReplies } = context;
  context.shutdownSignal.throwIfAborted();
  const [id, model] = [randomUUID(), plan.profile.id];
  // Not awaited, so that a database outage does not stall or fail a reply.
  const recordUsage: UsageRecorder = (modelId, counts) =>
    void addTokenUsage(db, ownerId, modelId, counts).catch((error: unknown) =>
      context.log.warn({ error, replyId: id }, 'token usage could not be recorded'),
    );
  const reply = createActiveReply({ id, chatId, ownerId, limits, recordUsage }, () =>
    events.publishLocalEvent(`reply:${id}`, null),
  );
  let isInserted = false;

  async function assertWithinLimits(tx: Orm) {
    const { maxParallelRepliesPerUser, maxChatMessages } = limits;
    const ownReplies = [...activeReplies.values()].filter((other) => other.ownerId === ownerId);
    if (ownReplies.indexOf(reply) >= maxParallelRepliesPerUser)
      throw new Refusal(
        'busy',
        `You have ${maxParallelRepliesPerUser} replies being written. Wait for one to end.`,
      );
    if ((await tx.$count(messages, eq(messages.chatId, chatId))) >= maxChatMessages)
      throw new Refusal(
        'bad_request',
        `A chat takes up to ${maxChatMessages} messages. Start a new one.`,
      );
  }

  async function insertReply(tx: Orm, { parts = [], ...position }: Parameters<InsertReply>[0]) {
    await assertWithinLimits(tx);
    const inserted = await tx
      .insert(messages)
      .values({
        ...position,
        id,
        chatId,
        role: 'assistant',
        status: 'streaming',
        parts,
        model,
        serverId,
      })
      .onConflictDoNothing()
      .returning({ id: messages.id });
    if (!inserted.length)
      throw new Refusal(
        'chat_busy',
        'A reply is still being written in this chat. Wait for it, or stop it.',
      );
    await tx
      .update(chats)
      .set({ leafId: id, model, updatedAt: sql`now()` })
      .where(eq(chats.id, chatId));
    for (const part of parts) reply.addPart(part);
    isInserted = true;
    return id;
  }

  // Registered before its row exists, so that recovery never treats it as abandoned.
  using registration = new DisposableStack();
  activeReplies.set(id, reply);
  registration.defer(() => {
    activeReplies.delete(id);
    reply.ended.resolve();
  });
  const result = await db.transaction((tx) => work(tx, (values) => insertReply(tx, values)));
  if (isInserted) {
    const running = registration.move();
    events.publish(`user:${ownerId}`, { type: 'reply-started', chatId, replyId: id });
    void runReply(context, reply, plan).finally(() => running.dispose());
  }
  return result;
}
