import { and, eq } from 'drizzle-orm';
import { sections } from '../../db/schema/files.ts';
import { createNotFoundRefusal } from '../../runtime/refusals.ts';
import {
  findAttachment,
  requireAvailable,
  type AnyAttachment,
  type Attachment,
  type AttachmentAddress,
} from '../attachments/find.ts';
import type { FileContext } from '../context.ts';
import { formatEntryId, parseEntryId } from './ids.ts';
import { loadStoredEntries } from './list.ts';
import { findSectionEntry, getEntryInput, getEntryRange } from './locate.ts';

type EntryContext = Pick<FileContext, 'db' | 'registry'>;

/**
 * Presents the entry at `index` of `container` as a read-only attachment whose sections are
 * numbered from 1, so that previews, downloads and tasks treat it as any other file.
 */
export async function openEntry(
  { db, registry }: EntryContext,
  container: Attachment,
  index: number,
): Promise<Attachment> {
  const { extraction } = container;
  const entries = (await loadStoredEntries(db, extraction)) ?? [];
  const entry = entries[index];
  if (!entry?.mediaType) throw createNotFoundRefusal();
  const root = { ...extraction, name: container.name };
  const { pluginId, name, mediaType, route } = getEntryInput(registry, root, entries, entry);
  const { firstSection = extraction.sectionsRead + 1, sectionsRead } = getEntryRange(
    extraction,
    index,
  );
  const [first] = await db
    .select({ summary: sections.entrySummary })
    .from(sections)
    .where(
      and(
        eq(sections.extractionId, extraction.id),
        eq(sections.number, firstSection),
        eq(sections.entryPath, entry.path),
      ),
    );
  const summary = first?.summary;
  const toOwnNumbers = (numbers: number[]) =>
    numbers
      .map((number) => number - firstSection + 1)
      .filter((own) => own > 0 && own <= sectionsRead);
  const isRead = extraction.status !== 'extracting' || index < extraction.entryStarts.length - 1;
  return {
    ...container,
    id: formatEntryId(container.id, index),
    name,
    mediaType,
    sourceMediaType: mediaType,
    size: entry.size ?? 0,
    notes: [],
    entry: { firstSection, route },
    extraction: {
      ...extraction,
      pluginId,
      pluginVersion: registry.getVersion(pluginId),
      mediaType,
      unit: summary?.unit ?? 'section',
      isViewable: !entry.skipReason && (summary?.viewable ?? true),
      encoding: null,
      requestedEncoding: null,
      notes: summary?.notes ?? [],
      metadata: summary?.metadata ?? {},
      sectionCount: isRead ? sectionsRead : null,
      sectionsRead,
      imageSections: toOwnNumbers(extraction.imageSections),
      unreadSections: toOwnNumbers(extraction.unreadSections),
      deferredSections: toOwnNumbers(extraction.deferredSections),
      entryCount: 0,
      entryStarts: [],
    },
  };
}

/** Resolves `section` of `attachment` to the file that it came from, and its number there. */
export async function locateSection(
  context: EntryContext,
  attachment: Attachment,
  section?: number,
) {
  const located = section && findSectionEntry(attachment.extraction, section);
  if (!located) return { attachment, section };
  return {
    attachment: await openEntry(context, attachment, located.index),
    section: located.section,
  };
}

/** As `findAttachment`, for requests that only read: `attachmentId` may also name an entry. */
export async function findAttachmentOrEntry(
  context: EntryContext,
  userId: string,
  address: AttachmentAddress,
): Promise<AnyAttachment> {
  const { attachmentId, entryIndex } = parseEntryId(address.attachmentId);
  const attachment = await findAttachment(context.db, userId, { ...address, attachmentId });
  if (entryIndex === undefined) return attachment;
  return openEntry(context, requireAvailable(attachment), entryIndex);
}
