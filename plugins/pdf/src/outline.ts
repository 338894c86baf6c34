import { attachmentProcedure, Refusal } from '@satchel/plugin';
import { z } from 'zod';

const outlineSchema = z.object({
  pageCount: z.number(),
  title: z.string().nullable(),
  /**
   * The bookmarks in outline order. `level` is 1-based; `page` is null for a bookmark without a
   * destination.
   */
  bookmarks: z.array(
    z.object({ title: z.string(), level: z.number(), page: z.number().nullable() }),
  ),
  /** The file has more bookmarks than are listed. */
  hasMore: z.boolean(),
});

export type Outline = z.infer<typeof outlineSchema>;
export type Bookmark = Outline['bookmarks'][number];

export const outline = attachmentProcedure.query(({ ctx }) => {
  const { data } = outlineSchema.safeParse(ctx.attachment.metadata);
  if (!data) throw new Refusal('bad_request', 'This file is not a PDF.');
  return data;
});
