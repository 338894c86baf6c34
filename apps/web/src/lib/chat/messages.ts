import type { Chat, ComposerState, DraftFile, DraftRecord } from '@satchel/client/composer';

export type Message = Chat['messages'][number];
export type MessagePart<Type = string> = Extract<Message['parts'][number], { type: Type }>;

export const getMessageText = (parts: Message['parts']) =>
  parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n\n');

/** The initial draft for editing `message`. */
export const toDraftRecord = ({ parts }: Message): DraftRecord => ({
  text: getMessageText(parts),
  model: null,
  files: parts.flatMap((part) =>
    part.type === 'attachment' ? { id: part.id, whole: !!part.whole } : [],
  ),
});

/** Whether discarding an edit of `message` would lose text, files or options. */
export function hasEditChanges(message: Message, { text, files }: ComposerState) {
  const original = toDraftRecord(message);
  const isUnchanged = (file: DraftFile, index: number) =>
    file.status === 'ready' &&
    file.attachment.id === original.files[index]?.id &&
    file.whole === original.files[index].whole;
  return (
    text !== original.text || files.length !== original.files.length || !files.every(isUnchanged)
  );
}
