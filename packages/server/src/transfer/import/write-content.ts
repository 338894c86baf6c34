import { randomUUID } from 'node:crypto';
import { toAttachmentPart } from '../../files/attachments/describe.ts';
import { remapIds } from '../../chats/mentions.ts';
import { buildContentColumns, deriveTitle } from '../../chats/message-content.ts';
import type { Part } from '../../db/message-parts.ts';
import { messages } from '../../db/schema/chats.ts';
import { asyncCommit } from '../../db/database.ts';
import type { TransferContext } from '../context.ts';
import type { ImportedFile, ImportedPart } from '../imported-chat.ts';
import { storeImportedFile, waitForPromptContent, type FileImportResult } from './files.ts';
import type { NormalizedChat } from './normalize.ts';
import { loadProjectFiles } from './projects.ts';
import type { ImportedProject } from './run.ts';
import { writeDrafts } from './write-drafts.ts';

// Limits the rows per statement, because the embedded database has a single connection.
const batchRows = 40;
const batchTokens = 10_000;

const getFileKey = (file: ImportedFile) => file.id ?? file;

/** Writes the files, messages and drafts of a hidden chat, and returns the chat row's final columns. */
export async function writeContent(
  context: TransferContext,
  chat: { id: string; ownerId: string },
  { messages: source, files: listed, drafts, ...columns }: NormalizedChat,
  { signal, project }: { signal: AbortSignal; project?: ImportedProject },
) {
  const fileParts = source.flatMap(({ parts, createdAt }) =>
    parts.flatMap((part) => (part.type === 'file' ? { ...part, createdAt } : [])),
  );
  const wholeKeys = new Set(
    fileParts.flatMap(({ file, whole }) => (whole ? [getFileKey(file)] : [])),
  );
  // A reply may have sent a file of the chat's project.
  const projectFiles =
    project &&
    (await loadProjectFiles(
      context.db,
      project,
      fileParts.map(({ file }) => file),
    ));
  const files = new Map<unknown, FileImportResult>();
  async function importFileOnce(file: ImportedFile, createdAt?: Date): Promise<FileImportResult> {
    const projectFile = file.id && projectFiles?.get(file.id);
    if (projectFile) return { stored: projectFile };
    const key = getFileKey(file);
    const known = files.get(key);
    if (known) return known;
    const imported = await storeImportedFile(context, { chat, signal }, { createdAt, ...file });
    // Only a message records the progress of an extraction, and a project has none.
    if ('stored' in imported && source.length)
      imported.stored = await waitForPromptContent(context, imported.stored, {
        whole: wholeKeys.has(key),
        signal,
      });
    files.set(key, imported);
    return imported;
  }
  for (const file of listed) await importFileOnce(file);
  for (const { file, createdAt } of fileParts) await importFileOnce(file, createdAt);

  const fileIds = new Map<unknown, string>(project?.fileIds);
  for (const [key, file] of files) if ('stored' in file) fileIds.set(key, file.stored.id);

  async function toPart(part: ImportedPart): Promise<Part> {
    if (part.type !== 'file') return remapIds(part, fileIds);
    const file = await importFileOnce(part.file);
    return 'note' in file
      ? { type: 'text', text: file.note }
      : toAttachmentPart(file.stored, part.whole);
  }

  const ids = new Map<unknown, string>(source.map(({ id }) => [id, randomUUID()]));
  let { title } = columns;
  let batch: (typeof messages.$inferInsert & { tokens: number })[] = [];
  for (const message of source) {
    const parts = await Promise.all(message.parts.map(toPart));
    title ||= deriveTitle(parts);
    batch.push({
      ...message,
      ...buildContentColumns(parts),
      id: ids.get(message.id),
      parentId: ids.get(message.parentId),
      chatId: chat.id,
      summary: message.summary && remapIds(message.summary, fileIds),
    });
    const tokens = batch.reduce((sum, row) => sum + row.tokens, 0);
    if (batch.length < batchRows && tokens < batchTokens && message !== source.at(-1)) continue;
    signal.throwIfAborted();
    await context.db.insert(messages).values(batch).returning(asyncCommit);
    batch = [];
  }

  const remappedDrafts = drafts.map((draft) => ({ ...draft, replaces: ids.get(draft.replaces) }));
  await writeDrafts(context.db, chat.id, remappedDrafts, async (file, replacesId) => {
    const target = { chat, signal, state: 'unsent', columns: { replacesId } } as const;
    const imported =
      files.get(getFileKey(file)) ?? (await storeImportedFile(context, target, file));
    files.set(getFileKey(file), imported);
    return imported;
  });

  const notes = [...files.values()].flatMap((file) => ('note' in file ? file.reason : []));
  return {
    columns: { ...columns, title, leafId: ids.get(columns.leafId) },
    files: files.size - notes.length,
    notes,
  };
}
