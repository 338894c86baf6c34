import { Refusal, type ChatFiles } from '@satchel/plugin';
import { z } from 'zod';
import type { SourceDocument } from './document-text.ts';
import { compareTask } from './task.ts';

export const comparisonInput = z.object({
  attachmentId: z.string().describe('The older version'),
  otherAttachmentId: z.string(),
  cursor: z.coerce.number().int().min(0).nullish(),
});

/** The reason that a comparison does not cover all of a file, or not as it is displayed. */
export type Caveat = 'incomplete' | 'unread' | 'images' | 'tracked_changes';

const batchTokens = 500_000;

async function loadDocument(files: ChatFiles, attachmentId: string) {
  const sections = [];
  for (let from = 1, offset = 0; ;) {
    // Waits for sections that are still being extracted.
    const batch = await files.read(attachmentId, { from, offset, maxTokens: batchTokens });
    const last = batch.sections.at(-1);
    if (!last) break;
    sections.push(...batch.sections);
    offset = batch.nextOffset ?? 0;
    from = last.number + (offset ? 0 : 1);
  }

  const { name, mediaType, unit, complete, failure } = await files.get(attachmentId);
  if (!sections.some(({ text }) => text.trim())) {
    const cause = complete
      ? 'It has no text to compare.'
      : 'It is still being read. Try again shortly.';
    throw new Refusal('no_text', `“${name}”: ${cause}`, { name });
  }
  const applicableCaveats: (Caveat | false)[] = [
    (!complete || !!failure) && 'incomplete',
    sections.some(({ unread }) => unread) && 'unread',
    sections.some(({ hasPicture }) => hasPicture) && 'images',
    sections.some(({ text }) => /<(ins|del) author="/.test(text)) && 'tracked_changes',
  ];
  const document: SourceDocument = { mediaType, unit, sections };
  return { document, file: { name, caveats: applicableCaveats.filter((kind) => kind !== false) } };
}

/** Returns the passages that differ, from `cursor`, up to about `maxLength` characters. */
export async function compareFiles(
  files: ChatFiles,
  { attachmentId, otherAttachmentId, cursor }: z.infer<typeof comparisonInput>,
  maxLength: number,
) {
  const [before, after] = await Promise.all([
    loadDocument(files, attachmentId),
    loadDocument(files, otherAttachmentId),
  ]);
  const page = await files.runChatTask(compareTask, {
    before: before.document,
    after: after.document,
    cursor: cursor ?? 0,
    maxLength,
  });
  return { before: before.file, after: after.file, ...page };
}

export type Comparison = Awaited<ReturnType<typeof compareFiles>>;
