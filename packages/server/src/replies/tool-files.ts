import { Refusal, type ToolResult } from '@satchel/plugin';
import { getAttachmentParts } from '../db/message-parts.ts';
import {
  requireAvailable,
  selectScopeAttachments,
  type Attachment,
} from '../files/attachments/find.ts';
import type { HistoryMessage } from '../prompt/conversation.ts';
import { requireRow, toRefusal } from '../runtime/refusals.ts';
import type { ActiveReply } from './active-reply.ts';
import { getBranchScope } from './chat-files.ts';
import type { ReplyContext } from './context.ts';

export interface NewFile {
  name: string;
  bytes: Uint8Array;
}

/** Stores `files` until the reply has `limits.maxReplyFiles`. Each refusal becomes a note. */
export async function storeToolFiles(
  context: ReplyContext,
  reply: ActiveReply,
  history: HistoryMessage[],
  files: NewFile[],
) {
  const remainingCount = context.limits.maxReplyFiles - getAttachmentParts(reply.parts).length;
  const attached: Attachment[] = [];
  const notes: string[] = [];
  for (const file of files.slice(0, remainingCount)) {
    try {
      attached.push(await resolveAttachment(context, reply, history, file));
    } catch (error) {
      reply.signal.throwIfAborted();
      notes.push(`[A file was left out. ${toRefusal(error).message}]`);
    }
  }
  if (files.length > remainingCount)
    notes.push(`[${files.length - remainingCount} more files were left out: the reply is full.]`);
  return { attached, notes };
}

/** Stores a tool's new file, or finds the one that it names in the current branch or project. */
export async function resolveAttachment(
  { db, files, limits }: ReplyContext,
  reply: ActiveReply,
  history: HistoryMessage[],
  file: NonNullable<ToolResult['attachment']>,
) {
  const { chat, attachments } = getBranchScope(reply, history);
  if (getAttachmentParts(reply.parts).length >= limits.maxReplyFiles)
    throw new Refusal(
      'too_many_files',
      `A reply can have up to ${limits.maxReplyFiles} files. Send no more.`,
    );
  if ('bytes' in file) {
    const { name, bytes: body } = file;
    return files.ingestFile({
      chat,
      name,
      body,
      state: 'sent',
      columns: { madeByModel: true },
      signal: reply.signal,
    });
  }
  const attachment = requireAvailable(
    requireRow(await selectScopeAttachments(db, { chat, attachments }, [file.id])),
  );
  await files.assertStored(attachment);
  return attachment;
}
