import { loadMessageTree } from '../../chats/branches.ts';
import { loadDrafts } from '../../chats/drafts.ts';
import { stripApprovals } from '../../db/message-parts.ts';
import type { Chat } from '../../db/schema/chats.ts';
import { getNotes } from '../../files/attachments/describe.ts';
import { isAvailable, isDeleted, selectAttachments } from '../../files/attachments/find.ts';
import { getDownloadName, sanitizeFileName } from '../../files/file-names.ts';
import type { TransferContext } from '../context.ts';
import {
  latestVersion,
  satchelChat,
  satchelProject,
  selectVersion,
  type SatchelChat,
  type SatchelProject,
} from '../formats/satchel-schema.ts';

export type ChatContent = NonNullable<Awaited<ReturnType<typeof loadChatContent>>>;

/**
 * Sanitizes and truncates `name` to fit, in any script, every file system that the ZIP may be
 * extracted to.
 */
export const toPortableName = (name: string) =>
  sanitizeFileName(name.replace(/[<>:"/\\|?*]/g, '_'), 56);

/** Loads the rows of `chat`, or returns undefined if it has just been deleted. */
export async function loadChatContent({ db, registry }: TransferContext, chat: Chat) {
  // Messages are loaded first, so that every attachment they reference is in the next query.
  const tree = await loadMessageTree(db, chat.id);
  if (chat.leafId && !tree.length) return undefined;
  const attachments = (await selectAttachments(db, chat.id)).filter(
    (attachment) => isDeleted(attachment) || isAvailable(attachment),
  );
  const files = attachments.map((attachment, index) => {
    const type = registry.findType(attachment.mediaType);
    const name = toPortableName(getDownloadName(attachment.name, type, registry.types));
    return { attachment, path: attachment.file && `files/${index + 1}-${name}` };
  });
  return { chat, tree, files, drafts: await loadDrafts(db, chat.id, attachments) };
}

const toFileRecords = ({ files }: ChatContent): SatchelChat['files'] =>
  files.map(({ attachment, path }) => ({
    ...attachment,
    path,
    originalSize: attachment.file?.originalSize ?? undefined,
    notes: getNotes(attachment),
    encoding: attachment.extraction?.requestedEncoding ?? undefined,
    unsent: attachment.state === 'sent' ? undefined : true,
    createdAt: attachment.createdAt.toISOString(),
  }));

// Parsing strips internal fields, such as owner ids, storage keys and provider signatures.

export function toChatRecord(content: ChatContent) {
  const { chat, tree, drafts } = content;
  const files = toFileRecords(content);
  const messages = tree.map((message) => ({
    ...message,
    parts: stripApprovals(message.parts),
    status: message.status === 'streaming' ? ('stopped' as const) : message.status,
    createdAt: message.createdAt.toISOString(),
  }));
  return satchelChat.parse({
    ...chat,
    format: 'satchel-chat',
    version: selectVersion({ messages, files }),
    projectId: chat.projectId ?? undefined,
    draft: drafts.main.text,
    drafts: [drafts.main, ...drafts.edits],
    createdAt: chat.createdAt.toISOString(),
    updatedAt: chat.updatedAt.toISOString(),
    files,
    messages,
  } satisfies SatchelChat);
}

export const toProjectRecord = (content: ChatContent) =>
  satchelProject.parse({
    ...content.chat,
    format: 'satchel-project',
    version: latestVersion,
    name: content.chat.title,
    createdAt: content.chat.createdAt.toISOString(),
    files: toFileRecords(content),
  } satisfies SatchelProject);
