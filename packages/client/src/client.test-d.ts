// Type tests, checked by `tsc` and never executed.
import { attachmentProcedure, definePlugin } from '@satchel/plugin';
import type { SatchelRouter } from '@satchel/server';
import { expectTypeOf } from 'vitest';
import { createSatchelClient, SatchelError } from './index.ts';

const file = { chatId: '', attachmentId: '' };
const client = createSatchelClient({ url: '' });

// A built-in plugin's procedure has typed input and output.
expectTypeOf(client.attachments.pdf.outline.query).parameter(0).toEqualTypeOf<typeof file>();
const outline = await client.attachments.pdf.outline.query(file);
expectTypeOf(outline.pageCount).toEqualTypeOf<number>();
// @ts-expect-error A misspelt procedure.
void client.attachments.pdf.outlin;
// @ts-expect-error A misspelt plugin.
void client.attachments.pfd;
// @ts-expect-error A plugin with no procedures has none to call.
void client.attachments.reader.anything;
// @ts-expect-error A query is no mutation.
void client.attachments.pdf.outline.mutate;
// @ts-expect-error The file is missing.
void client.attachments.pdf.outline.query({ chatId: '' });

// A host's plugins replace the built-in ones.
export const plugins = {
  sizes: definePlugin({
    procedures: { of: attachmentProcedure.query(({ ctx }) => ({ bytes: ctx.attachment.size })) },
  }),
};
const customClient = createSatchelClient<SatchelRouter<typeof plugins>>({ url: '' });
expectTypeOf(await customClient.attachments.sizes.of.query(file)).toEqualTypeOf<{
  bytes: number;
}>();
expectTypeOf(await customClient.chats.create.mutate({})).toEqualTypeOf<{ id: string }>();
// @ts-expect-error This host has no PDF plugin.
void customClient.attachments.pdf;

expectTypeOf<'too_large'>().toExtend<SatchelError['reason']>();
// @ts-expect-error The reasons are a closed set.
void new SatchelError('too_big', '');
