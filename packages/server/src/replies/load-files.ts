import { getAttachmentParts } from '../db/message-parts.ts';
import { describeForPlugins, getNotes, snapshotProgress } from '../files/attachments/describe.ts';
import { isAvailable, selectAttachments, type Attachment } from '../files/attachments/find.ts';
import { loadStoredEntries } from '../files/entries/list.ts';
import { loadAllSections, loadHeadingPaths, loadSections } from '../files/sections.ts';
import { nameBranchTables } from '../files/tables.ts';
import type { HistoryMessage, PromptFile, PromptSettings } from '../prompt/conversation.ts';
import { getMaxFileTokens } from '../prompt/message-files.ts';
import { getProgress, isBlindToImages } from '../prompt/resolve-file.ts';
import { splitAtSummary } from '../prompt/summaries.ts';
import type { ProjectFiles, ReplyContext } from './context.ts';

/**
 * Loads the files of `messages` by attachment id, limited to the text that a request can include.
 */
export async function loadPromptFiles(
  context: ReplyContext,
  settings: PromptSettings,
  {
    chatId,
    messages,
    project,
  }: { chatId: string; messages: HistoryMessage[]; project?: ProjectFiles },
) {
  const { db, registry } = context;
  const parts = splitAtSummary(messages, settings.model).recent.flatMap(({ role, parts }) =>
    role === 'user' ? getAttachmentParts(parts) : [],
  );
  const files = new Map<string, PromptFile & { attachment: Attachment }>();
  if (!parts.length) return files;
  const partsById = Map.groupBy(parts, ({ id }) => id);
  // A table's name depends on every earlier file with tables, even one that the prompt omits.
  const tableParts = messages
    .flatMap((message) => getAttachmentParts(message.parts))
    .filter(({ mediaType }) => registry.mayContainTables(mediaType));
  const ids = [...parts, ...tableParts].map(({ id }) => id);
  const rows = (await selectAttachments(db, chatId, ids)).filter(isAvailable);
  const attachments = rows.filter(({ id }) => partsById.has(id));
  const inherited = project?.attachments ?? [];
  const tablesById = nameBranchTables(
    registry,
    [...inherited, ...tableParts],
    [...inherited, ...rows],
  );

  // The sections of short files are loaded in a single query.
  const shortIds = attachments.flatMap(({ extraction: { id, tokens } }) =>
    tokens <= getMaxFileTokens(settings, {}) ? id : [],
  );
  const shortSections = Map.groupBy(await loadAllSections(db, shortIds), (row) => row.extractionId);

  for (const attachment of attachments) {
    const { id, extraction } = attachment;
    const progress = { extractionId: extraction.id, read: snapshotProgress(extraction) };
    const uses = partsById.get(id) ?? [];
    const sections =
      shortSections.get(extraction.id) ??
      (await loadSections(db, extraction.id, {
        maxTokens: Math.max(...uses.map((part) => getMaxFileTokens(settings, part))),
        uncounted: uses.flatMap((part) => getProgress(progress, part).deferred ?? []),
      }));
    const outline =
      sections.length < extraction.sectionsRead && !extraction.entryCount
        ? await loadHeadingPaths(db, extraction.id)
        : undefined;
    if (isBlindToImages(settings.model))
      await context.files.addRecognizedText(attachment, sections);
    const info = describeForPlugins(registry, attachment);
    const { tables } = tablesById.get(id) ?? {};
    const entries = await loadStoredEntries(db, extraction);
    files.set(id, {
      ...progress,
      info,
      notes: getNotes(attachment),
      tables,
      entries,
      sections,
      outline,
      attachment,
    });
  }
  return files;
}
