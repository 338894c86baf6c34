import { t } from '#lib/language.svelte.ts';
import type { AttachmentView } from '@satchel/client';
import { describeExtent } from '@satchel/client/labels';

export const getAttachmentAddress = ({ chatId, id }: AttachmentView) => ({
  chatId,
  attachmentId: id,
});

/** Formats the size and section count, such as "1.2 MB · 14 pages". */
export const describeFile = (file: AttachmentView) =>
  [
    t.files.size(file.size),
    file.originalSize ? t.files.copyOf(file.originalSize) : describeExtent(t, file),
  ]
    .filter(Boolean)
    .join(' · ');
