import { Refusal } from '@satchel/plugin';
import { and, eq, type SQL } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import type { User } from '../auth/authenticate.ts';
import { assertSendable, parseCommand } from '../chats/commands.ts';
import { clearSentDraft } from '../chats/drafts.ts';
import { findMessage, findOwnChat, lockOwnChat } from '../chats/find.ts';
import { buildContentColumns, deriveTitle, formatCurrentDate } from '../chats/message-content.ts';
import type { Orm } from '../db/database.ts';
import type { Part } from '../db/message-parts.ts';
import { chats, messages } from '../db/schema/chats.ts';
import { toAttachmentPart } from '../files/attachments/describe.ts';
import type { Attachment } from '../files/attachments/find.ts';
import { markAsSent } from '../files/attachments/send.ts';
import { hasPromptContent } from '../files/extraction/progress.ts';
import { getMaxMessageTokens } from '../prompt/budgets.ts';
import { getMaxFileTokens } from '../prompt/message-files.ts';
import { requireRow } from '../runtime/refusals.ts';
import { assertWithinBudget } from '../usage/member-limits.ts';
import type { ReplyContext } from './context.ts';
import { planReply, type ModelChoice } from './resolve-models.ts';
import { startReply } from './start-reply.ts';

export interface SendInput extends ModelChoice {
  text: string;
  attachmentIds: string[];
  wholeIds: string[];
  clientMessageId?: string;
  replaces?: string;
  timeZone?: string;
  sendNow?: boolean;
  signal?: AbortSignal;
}

const createTooLongRefusal = (limit: string) =>
  new Refusal(
    'message_too_large',
    `The text is longer than ${limit}. Attach it as a file instead.`,
  );

/**
 * Commits a message, its attachments and an empty reply in one transaction. A refusal has no side
 * effects.
 */
export async function sendMessage(context: ReplyContext, user: User, input: SendInput) {
  const { db, files, limits } = context;
  const { chatId, text, attachmentIds, wholeIds, clientMessageId, replaces } = input;
  const chat = await findOwnChat(db, user.id, chatId);
  const duplicate = await findDuplicate(db, input);
  if (duplicate) return duplicate;

  assertSendable(text, attachmentIds.length);
  if (!text.trim() && !attachmentIds.length)
    throw new Refusal('empty_message', 'Write a message or attach a file first.');
  if (text.length > limits.maxMessageLength)
    throw createTooLongRefusal(`${limits.maxMessageLength} characters`);
  const plan = await planReply(context, user, input);
  if (plan.model) await assertWithinBudget(context.db, user);
  const content = buildContentColumns(text.trim() ? [{ type: 'text', text }] : []);
  if (content.tokens > getMaxMessageTokens(plan.settings))
    throw createTooLongRefusal(`${plan.profile.label} has room for`);

  const isReady = ({ id, extraction }: Attachment) =>
    (!extraction.deferredSections.length && !context.registry.needsTranscript(extraction)) ||
    hasPromptContent(extraction, getMaxFileTokens(plan.settings, { whole: wholeIds.includes(id) }));
  if (!(await files.checkSendable(chatId, attachmentIds)).every(isReady) && !input.sendNow) {
    const options = { isReady, timeoutMs: limits.sendWaitMs, signal: input.signal };
    await files.waitForAttachments({ chat }, attachmentIds, options);
  }

  return startReply(context, chat, plan, async (tx, insertReply) => {
    const { leafId, title } = await lockOwnChat(tx, user.id, chatId);
    const concurrentDuplicate = await findDuplicate(tx, input);
    if (concurrentDuplicate) return concurrentDuplicate;
    const attached = await markAsSent(tx, chatId, attachmentIds);
    const parts = [
      ...attached.map((file) => toAttachmentPart(file, wholeIds.includes(file.id))),
      ...content.parts,
    ];
    const parentId = replaces ? (await findMessage(tx, chatId, replaces, 'user')).parentId : leafId;
    if (!parentId && parseCommand(text)?.name === 'compact')
      throw new Refusal('bad_request', 'There is nothing to summarise yet.');
    const message = {
      id: randomUUID(),
      chatId,
      parentId,
      clientMessageId,
      day: formatCurrentDate(input.timeZone),
    };
    await tx
      .insert(messages)
      .values({ ...content, ...message, role: 'user', status: 'done', parts });
    await clearSentDraft(tx, input);
    if (!title)
      await tx
        .update(chats)
        .set({ title: deriveTitle(parts) })
        .where(eq(chats.id, chatId));
    return {
      messageId: message.id,
      replyId: await insertReply({ parentId: message.id, day: message.day }),
    };
  });
}

/** Generates a sibling of the reply `replyId`. */
export async function regenerateReply(
  context: ReplyContext,
  user: User,
  input: ModelChoice & { replyId: string; withoutImages: boolean },
) {
  const { chatId, replyId, withoutImages } = input;
  const plan = await planReply(context, user, input);
  if (plan.model) await assertWithinBudget(context.db, user);
  return startReply(context, { id: chatId, ownerId: user.id }, plan, async (tx, insertReply) => {
    await lockOwnChat(tx, user.id, chatId);
    const { parentId, day } = await findMessage(tx, chatId, replyId, 'assistant');
    if (!parentId)
      throw new Refusal(
        'bad_request',
        'This reply answers no message, so it cannot be written again.',
      );
    const parts: Part[] = withoutImages ? [{ type: 'notice', kind: 'images_left_out' }] : [];
    return { replyId: await insertReply({ parentId, day, parts }) };
  });
}

/** Finds the result of an earlier send with the same `clientMessageId`. */
async function findDuplicate(db: Orm, { chatId, clientMessageId }: SendInput) {
  if (!clientMessageId) return undefined;
  const selectFirstRow = (condition: SQL) =>
    db
      .select({ id: messages.id })
      .from(messages)
      .where(and(eq(messages.chatId, chatId), condition))
      .orderBy(messages.sequence)
      .limit(1);
  const [message] = await selectFirstRow(eq(messages.clientMessageId, clientMessageId));
  if (!message) return undefined;
  return {
    messageId: message.id,
    replyId: requireRow(await selectFirstRow(eq(messages.parentId, message.id))).id,
  };
}
