import { saveDraft } from '../../chats/drafts.ts';
import type { Orm } from '../../db/database.ts';
import type { ImportedFile } from '../imported-chat.ts';
import type { FileImportResult } from './files.ts';
import type { NormalizedChat } from './normalize.ts';

/** Writes a chat's drafts, after its messages. A file that is not imported becomes a note. */
export async function writeDrafts(
  db: Orm,
  chatId: string,
  drafts: NormalizedChat['drafts'],
  importFile: (file: ImportedFile, replacesId: string | undefined) => Promise<FileImportResult>,
) {
  for (const { replaces, text, model, files: listed } of drafts) {
    const lines = text ? [text] : [];
    const files = [];
    for (const { file, whole = false } of listed) {
      const result = await importFile(file, replaces);
      if ('note' in result) lines.push(result.note);
      else files.push({ id: result.stored.id, whole });
    }
    await saveDraft(db, { chatId, replaces }, { text: lines.join('\n'), model, files });
  }
}
