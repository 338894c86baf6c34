import { initTRPC } from '@trpc/server';
import { z } from 'zod';
import type { ChatFiles } from './chat-files.ts';

export interface ProcedureContext {
  /**
   * Opens the files of `chatId`, or those in the branch of `messageId`. Throws a refusal unless the
   * caller may read the chat, which a reader of a snapshot or project also may.
   */
  openChat(chatId: string, messageId?: string): Promise<ChatFiles>;
  /** Runs `procedure`, and throws a refusal if it exceeds the host's `toolTimeoutMs`. */
  runWithTimeout<Result>(procedure: () => Promise<Result>): Promise<Result>;
}

const baseProcedure = initTRPC
  .context<ProcedureContext>()
  .create()
  .procedure.use(({ ctx, next }) => ctx.runWithTimeout(() => next()));

/** Accepts `{ chatId }`, checks access, and provides the chat's files as `ctx.files`. */
export const chatProcedure = baseProcedure
  .input(z.object({ chatId: z.string() }))
  .use(async ({ ctx, input, next }) => next({ ctx: { files: await ctx.openChat(input.chatId) } }));

/** Accepts `{ chatId, messageId }`, and provides the files of that message's branch. */
export const branchProcedure = baseProcedure
  .input(z.object({ chatId: z.string(), messageId: z.string() }))
  .use(async ({ ctx, input, next }) =>
    next({ ctx: { files: await ctx.openChat(input.chatId, input.messageId) } }),
  );

/** Accepts `{ chatId, attachmentId }`, checks access, and provides the file as `ctx.attachment`. */
export const attachmentProcedure = chatProcedure
  .input(z.object({ attachmentId: z.string() }))
  .use(async ({ ctx, input, next }) =>
    next({ ctx: { attachment: await ctx.files.get(input.attachmentId) } }),
  );
