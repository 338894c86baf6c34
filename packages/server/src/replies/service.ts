import type { ChatFiles } from '@satchel/plugin';
import { requireRole } from '../auth/access.ts';
import { loadBranch } from '../chats/branches.ts';
import { findMessage, findOwnChat } from '../chats/find.ts';
import { getAttachmentParts } from '../db/message-parts.ts';
import { bindContext } from '../runtime/bind-context.ts';
import { requireRow } from '../runtime/refusals.ts';
import { openChatFiles } from './chat-files.ts';
import { createCitationChecker } from './citations/citation-checker.ts';
import type { ReplyContext } from './context.ts';
import { previewFiles } from './preview.ts';
import { subscribeToReply, type ReplyCursor } from './reply-updates.ts';
import { listModels } from './resolve-models.ts';
import { regenerateReply, sendMessage } from './send.ts';
import { createServedTools } from './served-tools.ts';
import { recoverReplies, stopReply } from './stop-reply.ts';
import { subscribeToUserEvents } from './user-events.ts';

export type ReplyService = ReturnType<typeof createReplyService>;

/** Sends messages, generates their replies, and streams them to subscribers. */
export function createReplyService(dependencies: Omit<ReplyContext, 'activeReplies'>) {
  const context: ReplyContext = { ...dependencies, activeReplies: new Map() };
  const { db, metrics, activeReplies } = context;
  metrics.registerGauge(
    'replies_active',
    'Replies that this server is generating.',
    () => activeReplies.size,
  );

  return {
    ...bindContext(context, {
      sendMessage,
      regenerateReply,
      stopReply,
      previewFiles,
      listModels,
      createServedTools,
      subscribeToUserEvents,
      recoverReplies,
    }),
    addCitations: createCitationChecker(db),
    getActiveParts: (replyId: string) => activeReplies.get(replyId)?.parts,
    drain: () => Promise.all(activeReplies.values().map(({ ended }) => ended.promise)),

    async *subscribeToOwnReply(
      ownerId: string,
      { chatId, replyId }: { chatId: string; replyId: string },
      options: { from?: ReplyCursor; signal: AbortSignal },
    ) {
      await findOwnChat(db, ownerId, chatId);
      await findMessage(db, chatId, replyId, 'assistant');
      yield* subscribeToReply(context, replyId, options);
    },

    /**
     * Opens the attachments of `chatId`, or of the branch that ends in `messageId`, for a plugin
     * procedure. Throws unless the caller may read the chat.
     */
    async openReadableChatFiles(
      userId: string,
      { chatId, messageId }: { chatId: string; messageId?: string },
      signal: AbortSignal,
    ): Promise<ChatFiles> {
      await requireRole(db, userId, { id: chatId, role: 'reader' });
      const chat = { id: chatId, ownerId: userId };
      if (messageId === undefined) return openChatFiles(context, { chat, signal });
      const branch = await loadBranch(db, chatId, messageId);
      requireRow(branch);
      const attachments = branch.flatMap(({ id, parts }) =>
        getAttachmentParts(activeReplies.get(id)?.parts ?? parts),
      );
      return openChatFiles(context, { chat, attachments, signal });
    },
  };
}
