import { tracked } from '@trpc/server';
import { z } from 'zod';
import { formatCurrentDate } from '../../chats/message-content.ts';
import { reasoningEffortSchema } from '../../models/facts.ts';
import type { ReplyCursor } from '../../replies/reply-updates.ts';
import type { ApiServices } from '../services.ts';
import {
  chatInput,
  idInput,
  idListInput,
  memberProcedure,
  router,
  createTextSchema,
} from './procedures.ts';

function isTimeZone(name: string) {
  try {
    return !!formatCurrentDate(name);
  } catch {
    return false;
  }
}

const modelChoiceInput = chatInput.extend({
  model: idInput,
  /** Ignored unless it is among the model's `reasoningEfforts`. */
  reasoningEffort: reasoningEffortSchema.optional(),
});

const sendInput = modelChoiceInput.extend({
  /**
   * `sendMessage` validates the length of `text`, so that the refusal reason is
   * `message_too_large`.
   */
  text: createTextSchema(Infinity),
  attachmentIds: idListInput.default([]),
  /** The ids of files to include in full, up to the context window. */
  wholeIds: idListInput.default([]),
  /** An idempotency key. */
  clientMessageId: z.string().min(1).pipe(createTextSchema(128)).optional(),
  /** Makes the message an edit: a sibling of the message with this id. */
  replaces: idInput.optional(),
  /** The time zone of the date in the prompt. The default is the server's. */
  timeZone: idInput.refine(isTimeZone).optional().catch(undefined),
  /** If true, the send does not wait for deferred sections, such as pages pending OCR. */
  sendNow: z.boolean().optional(),
});

const regenerateInput = modelChoiceInput.extend({
  replyId: idInput,
  /** Omits all earlier images for this model, after its provider rejected one. */
  withoutImages: z.boolean().default(false),
});

const cursorInput = z
  .string()
  .regex(/^\d{1,9}:\d{1,9}$/)
  .transform((id) => id.split(':').map(Number) as ReplyCursor);

export const createMessagesRouter = ({ replies, streams }: ApiServices) =>
  router({
    send: memberProcedure
      .input(sendInput)
      .mutation(({ ctx, input, signal }) => replies.sendMessage(ctx.user, { ...input, signal })),

    regenerate: memberProcedure
      .input(regenerateInput)
      .mutation(({ ctx, input }) => replies.regenerateReply(ctx.user, input)),

    stop: memberProcedure
      .input(chatInput)
      .mutation(({ ctx, input }) => replies.stopReply(ctx.user.id, input.chatId)),

    /**
     * Streams one reply's updates, from its start or from `lastEventId`, through its `end` update.
     */
    watch: memberProcedure
      .input(chatInput.extend({ replyId: idInput, lastEventId: cursorInput.nullish() }))
      .subscription(async function* ({ ctx, input, signal }) {
        const from = input.lastEventId ?? undefined;
        const updates = streams.guardStream(ctx.caller, signal, (signal) =>
          replies.subscribeToOwnReply(ctx.user.id, input, { from, signal }),
        );
        for await (const { cursor, update } of updates) {
          yield tracked(cursor.join(':'), update);
          if (update.type === 'end') return;
        }
      }),
  });
