import type { Autosave } from './autosave.ts';
import type { Draft } from './draft.ts';
import { arrangeFiles, getAttachmentId, isJsonEqual, toDraftRecord } from './record.ts';
import {
  createDraftFile,
  isUploadPending,
  toFileStatus,
  type Chat,
  type DraftFile,
  type DraftRecord,
} from './state.ts';
import type { Uploads } from './uploads.ts';

/**
 * Merges the server's draft into the local one. The response predates any change made while it was
 * in flight, so it overwrites only the fields that were saved before the request and unchanged since.
 */
export async function syncDraft(
  draft: Draft,
  { removedIds }: Uploads,
  autosave: Autosave,
  pendingChat: Promise<Chat>,
) {
  const [before, savedBefore] = [draft.get(), autosave.getSavedRecord()];
  const chat = await pendingChat;
  const lastMessageId = chat.messages.findLast(({ status }) => status !== 'streaming')?.id;
  if (lastMessageId !== draft.get().lastMessageId) draft.set({ lastMessageId });
  const current = draft.get();
  if (current.waitingFor === 'server') return;

  const saved = autosave.getSavedRecord();
  const records = [savedBefore, toDraftRecord(before), toDraftRecord(current)];
  const isClean = (field: keyof DraftRecord) =>
    records.every((record) => isJsonEqual(record?.[field], saved?.[field]));

  const remote = chat.drafts.find(({ replaces }) => replaces === (draft.replaces ?? null));
  const isUploading = current.files.some(isUploadPending);
  if (!remote) {
    // Another client sent or discarded this edit. Local changes keep it open.
    if (isClean('text') && isClean('files') && !isUploading) draft.set({ isClosed: true });
    return;
  }

  const attachments = new Map(chat.attachments.map((attachment) => [attachment.id, attachment]));
  const remoteIds = remote.files.map(({ id }) => id);

  function refreshFile(file: DraftFile) {
    if (!('attachment' in file)) return file;
    const { id, complete, state } = file.attachment;
    const attachment = attachments.get(id);
    const previous = before.files.find((other) => getAttachmentId(other) === id);
    if (!attachment || (state !== 'sent' && !remoteIds.includes(id))) return previous ? [] : file;
    if (file.status === 'expired' || (previous !== file && complete)) return file;
    return createDraftFile(toFileStatus(attachment, file.whole), file.key);
  }

  // A local upload is listed by the server just before its response identifies it.
  const knownIds = new Set([...current.files.map(getAttachmentId), ...removedIds]);
  const addedFiles = (isUploading ? [] : remote.files).flatMap(({ id, whole }) => {
    const attachment = knownIds.has(id) ? undefined : attachments.get(id);
    return attachment ? createDraftFile(toFileStatus(attachment, whole)) : [];
  });
  const files = [...current.files.flatMap(refreshFile), ...addedFiles];
  const model = remote.model ? draft.resolveModel(remote.model) : draft.findModel(chat.model);
  const merged = {
    text: isClean('text') ? remote.text : current.text,
    model: (isClean('model') && model) || current.model,
    files: isClean('files') && !isUploading ? arrangeFiles(files, remote.files) : files,
  };

  const record = toDraftRecord({ ...current, ...merged });
  const mergeField = <Field extends keyof DraftRecord>(field: Field) =>
    (isClean(field) || !saved ? record : saved)[field];
  if (saved)
    autosave.markSaved({
      text: mergeField('text'),
      model: mergeField('model'),
      files: mergeField('files'),
    });
  draft.set(merged);
}
