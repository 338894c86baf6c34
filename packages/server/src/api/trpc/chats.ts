import { z } from 'zod';
import { describeChat, listChats } from '../../chats/queries.ts';
import { searchChats } from '../../search/search-chats.ts';
import type { ApiServices } from '../services.ts';
import {
  chatInput,
  heavyProcedure,
  idInput,
  memberProcedure,
  router,
  createTextSchema,
  titleInput,
} from './procedures.ts';

const listInput = z.object({
  cursor: z.object({ updatedAt: z.iso.datetime(), id: z.uuid() }).nullish(),
  limit: z.int().min(1).max(200).default(50),
  projectId: idInput.optional(),
});

export const createChatsRouter = ({ db, chats, replies, registry, limits }: ApiServices) =>
  router({
    create: memberProcedure
      .input(z.object({ projectId: idInput.optional() }).optional())
      .mutation(({ ctx, input }) => chats.createChat(ctx.user.id, input?.projectId)),

    list: memberProcedure
      .input(listInput.prefault({}))
      .query(({ ctx, input }) => listChats(db, ctx.user.id, input)),

    get: heavyProcedure.input(chatInput).query(async ({ ctx, input }) => {
      const address = { ...input, ownerId: ctx.user.id };
      const chat = await describeChat({ db, registry }, address, replies.getActiveParts);
      return {
        ...chat,
        messages: await replies.addCitations({ id: chat.id, ownerId: ctx.user.id }, chat.messages),
      };
    }),

    search: heavyProcedure
      .input(z.object({ query: createTextSchema(200), offset: z.int().min(0).default(0) }))
      .query(({ ctx, input }) => searchChats(db, ctx.user.id, input.query, input.offset)),

    rename: memberProcedure
      .input(chatInput.extend({ title: titleInput }))
      .mutation(({ ctx, input }) => chats.renameChat(ctx.user.id, input)),

    move: memberProcedure
      .input(chatInput.extend({ projectId: idInput.nullable() }))
      .mutation(({ ctx, input }) => chats.moveChat(ctx.user.id, input)),

    /** Saves the main draft, or with `replaces` an edit. An omitted field keeps its value. */
    saveDraft: memberProcedure
      .input(
        chatInput.extend({
          replaces: idInput.nullish(),
          text: createTextSchema(limits.maxMessageLength),
          model: idInput.nullish(),
          files: z
            .array(z.object({ id: idInput, whole: z.boolean().default(false) }))
            .max(1000)
            .optional(),
        }),
      )
      .mutation(({ ctx, input }) => chats.saveDraft(ctx.user.id, input)),

    /** Deletes the draft of an edit, and its unsent files. */
    discardEdit: memberProcedure
      .input(chatInput.extend({ replaces: idInput }))
      .mutation(({ ctx, input }) => chats.discardEdit(ctx.user.id, input)),

    selectBranch: memberProcedure
      .input(chatInput.extend({ messageId: idInput }))
      .mutation(({ ctx, input }) => chats.selectBranch(ctx.user.id, input)),

    delete: memberProcedure
      .input(chatInput)
      .mutation(({ ctx, input }) => chats.deleteChat(ctx.user.id, input.chatId)),
  });
