import type { ComposerState, DraftFile, DraftRecord } from './state.ts';

export const getAttachmentId = (file: DraftFile) =>
  'attachment' in file ? file.attachment.id : undefined;

/** Files that are not uploaded yet have no id, and are omitted. */
export const toDraftRecord = ({ text, model, files }: ComposerState): DraftRecord => ({
  text,
  model: model.id,
  files: files.flatMap((file) =>
    'attachment' in file ? { id: file.attachment.id, whole: 'whole' in file && file.whole } : [],
  ),
});

export const isJsonEqual = (left: unknown, right: unknown) =>
  JSON.stringify(left) === JSON.stringify(right);

/**
 * Applies the order and options in `entries` to `files`. A sent file without an entry was removed
 * from an edit, and is dropped; any other file without one moves to the end.
 */
export function arrangeFiles(files: DraftFile[], entries: DraftRecord['files']): DraftFile[] {
  const listedFiles = entries.flatMap(({ id, whole }) => {
    const file = files.find((file) => getAttachmentId(file) === id);
    return file?.status === 'ready' ? { ...file, whole } : (file ?? []);
  });
  const otherFiles = files.filter(
    (file) =>
      !listedFiles.some(({ key }) => key === file.key) &&
      !('attachment' in file && file.attachment.state === 'sent'),
  );
  return [...listedFiles, ...otherFiles];
}
