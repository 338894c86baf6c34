import type { RefusalReason } from '@satchel/plugin';
import { findOwnChat } from '../../chats/find.ts';
import { toAttachmentPart } from '../../files/attachments/describe.ts';
import type { Attachment } from '../../files/attachments/find.ts';
import { hasPromptContent } from '../../files/extraction/progress.ts';
import { sanitizeFileName } from '../../files/file-names.ts';
import type { AttachmentRequest } from '../../files/store-file.ts';
import { isTransientError, requireRow, toRefusal } from '../../runtime/refusals.ts';
import { sanitizeJson } from '../../text/sanitize.ts';
import type { TransferContext } from '../context.ts';
import type { ImportedFile } from '../imported-chat.ts';
import { toValidDate } from './normalize.ts';

/** The reason that a file was replaced by a note. */
export type NoteReason = RefusalReason | 'missing';

export type FileImportResult = { stored: Attachment } | { note: string; reason: NoteReason };

const mediaTypePattern = /^[\w.+-]{1,127}\/[\w.+-]{1,127}$/;

/** Stores `file` like an upload. If its content is missing or refused, returns a note instead. */
export async function storeImportedFile(
  { files, limits }: TransferContext,
  target: Pick<AttachmentRequest, 'chat' | 'signal' | 'columns'> & { state?: 'unsent' },
  file: ImportedFile,
): Promise<FileImportResult> {
  const { bytes, mediaType, madeByModel, encoding, originalSize } = file;
  const kind = mediaType?.startsWith('image') ? 'image' : 'file';
  const name = sanitizeFileName(file.name?.slice(-4096) || kind, limits.maxNameLength);
  const note = `[${kind}: ${name}]`;
  if (!bytes) return { note, reason: 'missing' };
  const columns = {
    ...target.columns,
    madeByModel,
    sourceMediaType: mediaTypePattern.exec(file.sourceMediaType ?? '')?.[0],
    notes: sanitizeJson(file.notes),
    createdAt: toValidDate(file.createdAt),
  };
  try {
    const body = bytes instanceof Uint8Array ? bytes : bytes();
    return {
      stored: await files.ingestFile({
        state: 'sent',
        ...target,
        name,
        body,
        encoding,
        originalSize,
        columns,
      }),
    };
  } catch (error) {
    if (target.signal?.aborted || isTransientError(error)) throw error;
    return { note, reason: toRefusal(error).reason };
  }
}

/**
 * Waits until the maximum prompt content is extracted, and up to `firstAnswerMs` for the remainder,
 * since a message includes only what was extracted at its insertion. An extraction always completes
 * or fails.
 */
export async function waitForPromptContent(
  { files, limits }: TransferContext,
  attachment: Attachment,
  { whole, signal }: { whole?: boolean; signal: AbortSignal },
) {
  const chat = { id: attachment.chatId, ownerId: attachment.ownerId };
  const deadline = performance.now() + limits.firstAnswerMs;
  const isAttachmentReady = ({ extraction }: Attachment) =>
    hasPromptContent(
      extraction,
      whole || performance.now() < deadline ? Infinity : limits.maxFileTokens,
    );
  if (isAttachmentReady(attachment)) return attachment;
  return requireRow(
    await files.waitForAttachments({ chat }, [attachment.id], {
      isReady: isAttachmentReady,
      timeoutMs: Infinity,
      signal,
    }),
  );
}

export async function importFile(
  context: TransferContext,
  input: {
    ownerId: string;
    chatId: string;
    bytes: Uint8Array;
    mediaType: string;
    filename?: string;
  },
) {
  const { ownerId, chatId, filename: name, ...file } = input;
  const chat = await findOwnChat(context.db, ownerId, chatId);
  const imported = await storeImportedFile(context, { chat }, { ...file, name });
  if ('note' in imported) return { type: 'text', text: imported.note } as const;
  context.events.publishAttachmentChange(imported.stored, 'added');
  return toAttachmentPart(imported.stored);
}
