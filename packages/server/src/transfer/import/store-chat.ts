import { and, eq, type SQL } from 'drizzle-orm';
import { createHash, randomUUID } from 'node:crypto';
import { hasRole } from '../../auth/access.ts';
import { joinTextParts } from '../../db/message-parts.ts';
import { chats, messages } from '../../db/schema/chats.ts';
import { attachments } from '../../db/schema/files.ts';
import { asyncCommit, type Orm } from '../../db/database.ts';
import { isUuid } from '../../runtime/ids.ts';
import type { ImportedChat } from '../imported-chat.ts';
import { normalizeImportedChat } from './normalize.ts';
import { requireRow } from '../../runtime/refusals.ts';
import type { TransferContext } from '../context.ts';
import { resolveProject } from './projects.ts';
import type { ImportRun } from './run.ts';
import { writeContent } from './write-content.ts';

/** Counting the user's chats before each one would make an import quadratic. */
const quotaInterval = 100;

const getKind = ({ project }: ImportedChat) => (project ? 'project' : 'chat');

/** Stores a chat or a project atomically, unless the user already has it. */
export async function storeChat(context: TransferContext, run: ImportRun, source: ImportedChat) {
  const { db } = context;
  const normalized = normalizeImportedChat(source, context.limits);
  const fingerprint = computeFingerprint(source);
  const presentId = fingerprint && (await findExistingChatId(db, run.ownerId, source, fingerprint));
  if (presentId) return { chatId: presentId, alreadyPresent: true, files: 0, notes: [] };

  run.chatAllowance ||= Math.min(await context.chats.assertChatQuota(run.ownerId), quotaInterval);
  run.chatAllowance--;
  const chat = { id: randomUUID(), ownerId: run.ownerId };
  const isHiddenChat = and(eq(chats.id, chat.id), eq(chats.importId, run.id));
  try {
    await db
      .insert(chats)
      .values({ ...chat, kind: getKind(source), importId: run.id })
      .returning(asyncCommit);
    const project = await resolveProject(db, run, source.projectId);
    const { columns, ...counts } = await writeContent(context, chat, normalized, {
      signal: run.signal,
      project,
    });
    run.signal.throwIfAborted();
    const finalColumns = { ...columns, fingerprint, projectId: project?.id, importId: null };
    // The commit that ends `run` makes all of its chats durable, before the caller is answered.
    requireRow(await db.update(chats).set(finalColumns).where(isHiddenChat).returning(asyncCommit));
    return { chatId: chat.id, alreadyPresent: false, ...counts };
  } catch (error) {
    await context.chats.deleteChats(isHiddenChat);
    throw error;
  }
}

/**
 * Hashes `chat`. The hash changes if the source has new messages, or files that an earlier export
 * lacked.
 */
function computeFingerprint(chat: ImportedChat) {
  if (chat.id === undefined) return undefined;
  const hash = createHash('sha256').update(JSON.stringify(chat.id));
  for (const { id, parts } of chat.messages) {
    const hasBytes = parts.flatMap((part) => (part.type === 'file' ? !!part.file.bytes : []));
    const text = joinTextParts(parts.filter((part) => part.type === 'text'));
    hash.update(JSON.stringify([id, text, hasBytes]));
  }
  for (const { file } of chat.drafts?.flatMap(({ files }) => files ?? []) ?? [])
    hash.update(JSON.stringify([file.id, !!file.bytes]));
  if (chat.project)
    hash.update(JSON.stringify([chat.project, chat.files?.map(({ id, bytes }) => [id, !!bytes])]));
  return hash.digest('base64url');
}

/** Finds an earlier import of the chat, or the original chat that was exported. */
async function findExistingChatId(
  db: Orm,
  ownerId: string,
  source: ImportedChat,
  fingerprint: string,
) {
  const findChatId = async (condition: SQL) =>
    (
      await db
        .select({ id: chats.id })
        .from(chats)
        .where(and(hasRole(ownerId, 'owner'), eq(chats.kind, getKind(source)), condition))
    )[0]?.id;
  const copyId = await findChatId(eq(chats.fingerprint, fingerprint));
  const originalId = !copyId && isUuid(source.id) && (await findChatId(eq(chats.id, source.id)));
  if (!originalId) return copyId;
  // The export may contain messages, or a project's files, that the database no longer has.
  const table = source.project ? attachments : messages;
  const rows = await db.select({ id: table.id }).from(table).where(eq(table.chatId, originalId));
  const storedIds = new Set(rows.map(({ id }) => id));
  const items = source.project ? (source.files ?? []) : source.messages;
  return items.every(({ id = '' }) => storedIds.has(id)) ? originalId : undefined;
}
