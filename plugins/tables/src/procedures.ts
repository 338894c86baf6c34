import { attachmentProcedure, branchProcedure } from '@satchel/plugin';
import { z } from 'zod';
import { queryTask, sheetTask } from './tasks.ts';

const index = z.int().min(0);
const page = z.object({ offset: index.default(0), limit: index.max(1000).default(200) });
const query = z.object({
  sql: z.string(),
  sort: z.object({ columnIndex: index, descending: z.boolean() }).optional(),
});

const mediaTypes = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** A page of a file's rows as displayed text, for its preview. */
export const sheetRows = attachmentProcedure
  .input(
    page.extend({
      sheetIndex: index.default(0),
      find: z.string().max(1000).optional(),
      rowNumber: index.optional(),
    }),
  )
  .query(({ ctx: { files, attachment }, input }) =>
    files.runChatTask(sheetTask, input, { attachmentId: attachment.id }),
  );

/** A page of a query's result, over the tables that the reply `messageId` could query. */
export const queryRows = branchProcedure
  .input(query.extend(page.shape))
  .query(async ({ ctx, input }) => {
    const { columns, totalCount, rows, notes } = await ctx.files.runChatTask(queryTask, input);
    return { columns, totalCount, rows, notes };
  });

/** Every row of a query's result, as a file. */
export const exportQuery = branchProcedure
  .input(query.extend({ format: z.enum(['csv', 'xlsx']) }))
  .mutation(async ({ ctx, input }) => {
    const { bytes } = await ctx.files.runChatTask(queryTask, { ...input, limit: 0 });
    return {
      mediaType: mediaTypes[input.format],
      base64: Buffer.from(bytes ?? []).toString('base64'),
    };
  });
