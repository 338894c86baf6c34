import { attachmentProcedure, Refusal } from '@satchel/plugin';
import { z } from 'zod';

const sizeSchema = z.object({ width: z.number(), height: z.number() });

const detailsSchema = z.object({
  /** The size of the uploaded image, after its orientation is applied. */
  original: sizeSchema,
  /** The properties of the stored file, which a download returns. */
  stored: sizeSchema,
  pages: z.number(),
  /** 1 for a still image; null for an animation whose frames cannot be counted. */
  frames: z.number().nullable(),
  /** The number of tiles, or 0 if the image was not split. */
  tiles: z.number(),
});

export type ImageDetails = z.infer<typeof detailsSchema>;

export const details = attachmentProcedure.query(({ ctx }) => {
  const { data } = detailsSchema.safeParse(ctx.attachment.metadata);
  if (!data) throw new Refusal('bad_request', 'This file has no picture.');
  return data;
});
