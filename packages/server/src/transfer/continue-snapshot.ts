import { requireRole } from '../auth/access.ts';
import { isAvailable, type Attachment } from '../files/attachments/find.ts';
import { requireRow } from '../runtime/refusals.ts';
import type { TransferContext } from './context.ts';
import { loadChatContent, toChatRecord } from './export/records.ts';
import { toImportedChat } from './formats/satchel.ts';
import { startImportRun } from './import/run.ts';
import { storeChat } from './import/store-chat.ts';
import type { ImportedChat } from './imported-chat.ts';

/**
 * Copies a snapshot into a new chat of `ownerId`. It is an import, since bytes and extractions are
 * never shared between owners.
 */
export async function continueSnapshot(
  context: TransferContext,
  { ownerId, snapshotId, signal }: { ownerId: string; snapshotId: string; signal?: AbortSignal },
) {
  const { db, events, files } = context;
  const authorizeSnapshot = () =>
    requireRole(db, ownerId, { id: snapshotId, kind: 'snapshot', role: 'reader' });
  const content = requireRow([await loadChatContent(context, await authorizeSnapshot())]);
  await using run = await startImportRun(context, { ownerId, signal });

  const sources = new Map<string | null, Attachment>();
  for (const { attachment, path } of content.files)
    if (isAvailable(attachment) && (await files.isStored(attachment.file)))
      sources.set(path, attachment);

  const chat = toImportedChat(toChatRecord(content), (path) => {
    const attachment = sources.get(path);
    return (
      attachment &&
      async function* readFile() {
        // The link may be revoked while earlier files are extracted.
        await authorizeSnapshot();
        yield* await files.openContent(attachment);
      }
    );
  });
  attachCitedFiles(chat);
  // Without an `id`, each continuation is a new chat.
  const { chatId, notes } = await storeChat(context, run, {
    ...chat,
    id: undefined,
    updatedAt: new Date(),
  });
  events.publish(`user:${ownerId}`, { type: 'chat', chatId });
  return { id: chatId, omittedFileCount: notes.length };
}

/** Adds the files that came from a project to the first message, so that the model reaches them. */
function attachCitedFiles({ messages, files = [] }: ImportedChat) {
  const attached = new Set(
    messages.flatMap(({ parts }) =>
      parts.flatMap((part) => (part.type === 'file' ? part.file : [])),
    ),
  );
  const cited = files.filter((file) => !attached.has(file));
  messages
    .find(({ role }) => role === 'user')
    ?.parts.unshift(...cited.map((file) => ({ type: 'file' as const, file })));
}
