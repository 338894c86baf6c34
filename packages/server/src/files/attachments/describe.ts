import type { AttachmentInfo } from '@satchel/plugin';
import type { AttachmentPart } from '../../db/message-parts.ts';
import type { Registry } from '../../plugins/registry.ts';
import {
  isComplete,
  skippedEntriesMetadataKey,
  type ExtractionState,
  type SkippedEntries,
} from '../extraction/progress.ts';
import { isAvailable, isDeleted, type AnyAttachment, type Attachment } from './find.ts';

type Described = Pick<
  AnyAttachment,
  'id' | 'name' | 'mediaType' | 'size' | 'ownerId' | 'madeByModel'
> & {
  extraction: ExtractionState | null;
};

export function describeForPlugins(registry: Registry, attachment: Described): AttachmentInfo {
  const { id, name, mediaType, size, extraction } = attachment;
  return {
    id,
    name,
    mediaType,
    size,
    unit: extraction?.unit ?? 'section',
    authorId: attachment.madeByModel ? null : attachment.ownerId,
    viewable: !!extraction?.isViewable && !!registry.getPlugin(extraction.pluginId)?.view,
    hasTables: registry.hasTables(mediaType),
  };
}

export const getNotes = ({ notes, extraction }: AnyAttachment) => [
  ...new Set([...notes, ...(extraction?.notes ?? [])]),
];

function getState(attachment: AnyAttachment) {
  if (isDeleted(attachment)) return 'deleted';
  if (!isAvailable(attachment)) return 'expired';
  return attachment.state === 'sent' ? 'sent' : 'unsent';
}

export type AttachmentView = ReturnType<typeof describeForClients>;

export function describeForClients(registry: Registry, attachment: AnyAttachment) {
  const { chatId, fileId, sourceMediaType, extraction } = attachment;
  const type = registry.findType(attachment.mediaType);
  return {
    ...describeForPlugins(registry, attachment),
    chatId,
    fileId,
    pluginId: extraction?.pluginId ?? type?.pluginId ?? '',
    sourceMediaType,
    /** The size of the user's file, if only a copy is stored, such as a downscaled photo. */
    originalSize: attachment.file?.originalSize ?? null,
    state: getState(attachment),
    /** Whether a browser may display the download inline, with `?disposition=inline`. */
    inline: !!type?.inline,
    notes: getNotes(attachment),
    /**
     * The text encoding, if it was detected heuristically or specified. `attachments.readAgain` can
     * override it.
     */
    encoding: extraction?.encoding ?? null,
    /** Whether `attachments.readAgain` would use a newer plugin version. */
    isOutdated: !!extraction && registry.isOutdated(extraction),
    isPluginMissing: !!extraction && !registry.getPlugin(extraction.pluginId),
    /** Whether the transcriber model hears the file. */
    isTranscribed: !!extraction && registry.needsTranscript(extraction),
    /** The number of files inside a container, which `attachments.entries` lists. */
    entryCount: extraction?.entryCount ?? 0,
    skippedEntries: (extraction?.metadata[skippedEntriesMetadataKey] ??
      null) as SkippedEntries | null,
    sectionCount: extraction?.sectionCount ?? null,
    sectionsRead: extraction?.sectionsRead ?? 0,
    /** The number of `sectionsRead` that are still placeholders, such as pages that await OCR. */
    deferredSectionCount: extraction?.deferredSections.length ?? 0,
    /** The token count of the sections extracted so far. */
    tokens: extraction?.tokens ?? 0,
    /** The token count of the sections before the first placeholder. */
    leadingTokens: extraction?.leadingTokens ?? extraction?.tokens ?? 0,
    pictureSections: extraction?.imageSections ?? [],
    unreadSections: extraction?.unreadSections ?? [],
    /** Whether extraction has ended. If it ended early, `failure` contains the cause. */
    complete: !extraction || isComplete(extraction),
    failure: extraction?.failure ?? null,
    expiresAt: attachment.expiresAt?.toISOString() ?? null,
    createdAt: attachment.createdAt.toISOString(),
  };
}

export function snapshotProgress(extraction: ExtractionState): AttachmentPart['read'] {
  const { sectionsRead, sectionCount, tokens, status, failure, deferredSections } = extraction;
  return {
    sections: sectionsRead,
    of: sectionCount,
    tokens,
    state: status !== 'extracting' ? 'done' : failure ? 'failed' : 'reading',
    ...(deferredSections.length > 0 && { deferred: deferredSections }),
  };
}

export function toAttachmentPart(attachment: Attachment, whole = false): AttachmentPart {
  const { id, name, mediaType, size, extraction } = attachment;
  const read = snapshotProgress(extraction);
  const extractionId = extraction.id;
  return {
    type: 'attachment',
    id,
    name,
    mediaType,
    size,
    extractionId,
    read,
    ...(whole && { whole }),
  };
}
