import { z } from 'zod';
import { describeForClients } from '../../files/attachments/describe.ts';
import { listOwnAttachments, requireAvailable } from '../../files/attachments/find.ts';
import { listEntries } from '../../files/entries/list.ts';
import { getUsage } from '../../files/quotas.ts';
import { loadOwnSections, toStoredSection } from '../../files/sections.ts';
import type { ApiServices } from '../services.ts';
import { chatInput, heavyProcedure, idInput, idListInput, memberProcedure } from './procedures.ts';

const pageSize = 50;
const addressInput = chatInput.extend({ attachmentId: idInput });
const cursor = z.int32().min(0).nullish();

export const getAttachmentSettings = ({ registry, limits }: ApiServices) => ({
  /** False if no media type is accepted, in which case clients hide the attachment UI. */
  enabled: registry.accepted.length > 0,
  limits,
  acceptedMediaTypes: registry.accepted.map(({ mediaType }) => mediaType),
  /**
   * All types that the plugins declare, so that a client can reject an excluded one before upload.
   */
  types: registry.types.map((type) => {
    const { mediaType, label, extensions, pluginId } = type;
    const text = !!type.text || mediaType === 'text/plain';
    return {
      mediaType,
      label,
      extensions,
      pluginId,
      text,
      keepsOriginal: !!type.keepsOriginal,
      accepted: registry.accepted.includes(type),
    };
  }),
});

export function createAttachmentProcedures(services: ApiServices) {
  const { db, chats, files, replies, registry } = services;
  const readableAttachment = memberProcedure
    .input(addressInput)
    .use(async ({ ctx, input, next }) =>
      next({ ctx: { attachment: await files.findAttachmentOrEntry(ctx.user.id, input) } }),
    );

  return {
    settings: memberProcedure.query(() => getAttachmentSettings(services)),

    get: readableAttachment.query(({ ctx }) => describeForClients(registry, ctx.attachment)),

    /** Adds a stored file to the main draft, or with `replaces` to an edit, as an upload does. */
    addFile: memberProcedure
      .input(chatInput.extend({ fileId: idInput, replaces: idInput.optional() }))
      .mutation(({ ctx, input: { fileId, ...draft }, signal }) =>
        chats.addStoredFile({ ...draft, ownerId: ctx.user.id, signal }, fileId),
      ),

    /** Throws a `gone` refusal if the attachment's blob is missing. */
    check: readableAttachment.query(({ ctx }) =>
      files.assertStored(requireAvailable(ctx.attachment)),
    ),

    /** Returns the extracted sections, paginated. `cursor` is a section number. */
    sections: readableAttachment.input(z.object({ cursor })).query(async ({ ctx, input, path }) => {
      const { extraction, entry } = ctx.attachment;
      const from = input.cursor || 1;
      const rows = extraction
        ? await ctx.runHeavyQuery(path, () =>
            loadOwnSections(db, { extraction, entry }, { from, to: from + pageSize }),
          )
        : [];
      return {
        sections: rows.slice(0, pageSize).map(toStoredSection),
        nextCursor: rows[pageSize]?.number ?? null,
      };
    }),

    /** Lists the files inside a container. Each `id` works wherever an attachment is only read. */
    entries: readableAttachment.query(({ ctx, path }) =>
      ctx.runHeavyQuery(path, () => listEntries(db, requireAvailable(ctx.attachment))),
    ),

    /** Extracts the file with the current plugin, and with `encoding` if it is text. */
    readAgain: memberProcedure
      .input(
        addressInput.extend({
          encoding: z
            .string()
            .regex(/^[\w.:-]{1,40}$/)
            .optional(),
        }),
      )
      .mutation(({ ctx, input, signal }) => files.readAgain(ctx.user.id, { ...input, signal })),

    preview: heavyProcedure
      .input(
        chatInput.extend({
          model: idInput,
          attachmentIds: idListInput.max(100),
          wholeIds: idListInput.default([]),
          text: z.string().default(''),
          messageId: idInput.optional(),
          replaces: idInput.optional(),
          figuresOnly: z.boolean().default(false),
        }),
      )
      .query(({ ctx, input }) => replies.previewFiles(ctx.user, input)),

    usage: memberProcedure.query(({ ctx }) => getUsage(db, ctx.user.id)),

    /** The caller's attachments in all their chats, largest first. */
    list: memberProcedure.input(z.object({ cursor }).prefault({})).query(async ({ ctx, input }) => {
      const offset = input.cursor ?? 0;
      const rows = await listOwnAttachments(db, ctx.user.id, { offset, limit: pageSize + 1 });
      return {
        files: rows
          .slice(0, pageSize)
          .map((row) => ({ ...describeForClients(registry, row), chatTitle: row.chatTitle })),
        nextCursor: rows.length > pageSize ? offset + pageSize : null,
      };
    }),
  };
}
