import { isUuid } from '../runtime/ids.ts';
import { getImageLimits } from '../runtime/limits.ts';
import { toRefusal } from '../runtime/refusals.ts';
import { describeForPlugins } from './attachments/describe.ts';
import { isAvailable, selectAttachments, type AttachmentAddress } from './attachments/find.ts';
import type { FileContext } from './context.ts';
import type { createImageService } from './images.ts';
import { loadSections } from './sections.ts';

/** Returns an image attachment in its prompt form, or undefined for any other file or id. */
export async function readChatImage(
  { db, limits, registry }: FileContext,
  images: ReturnType<typeof createImageService>,
  { chatId, attachmentId }: AttachmentAddress,
) {
  if (!isUuid(chatId) || !isUuid(attachmentId)) return undefined;
  const [attachment] = (await selectAttachments(db, chatId, [attachmentId])).filter(isAvailable);
  if (!attachment?.mediaType.startsWith('image/')) return undefined;
  const [section] = await loadSections(db, attachment.extraction.id, { to: 1 });
  if (!section?.image) return undefined;
  const { id, name, authorId } = describeForPlugins(registry, attachment);
  try {
    const request = {
      section: 1,
      stored: section.image,
      maxBytes: getImageLimits(limits).maxBytes,
    };
    const { mediaType, bytes } = await images.loadSectionImage(attachment, request);
    return { id, name, mediaType, authorId, bytes };
  } catch (error) {
    if (toRefusal(error).reason === 'gone') return undefined;
    throw error;
  }
}
