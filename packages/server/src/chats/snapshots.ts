import { Refusal } from '@satchel/plugin';
import { and, desc, eq, inArray, isNotNull } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { requireRole, selectProjectId } from '../auth/access.ts';
import type { Orm } from '../db/database.ts';
import { getAttachmentParts, stripApprovals, stripSignatures } from '../db/message-parts.ts';
import { users } from '../db/schema/auth.ts';
import { chats, messages, type Message } from '../db/schema/chats.ts';
import { attachments } from '../db/schema/files.ts';
import { copyAttachments } from '../files/attachments/copy.ts';
import { selectAttachments } from '../files/attachments/find.ts';
import { lockOwner } from '../files/quotas.ts';
import { requireRow } from '../runtime/refusals.ts';
import { getPathToLeaf, loadMessageTree } from './branches.ts';
import { findOwnChat, lockOwnChat } from './find.ts';
import { remapIds, selectMentionedProjectFiles } from './mentions.ts';

/** Keeps an insert within PostgreSQL's limit on parameters. */
const batchRows = 500;

/** Copies the current branch of a chat, without a reply that is still being written. */
export async function createSnapshot(tx: Orm, ownerId: string, chatId: string) {
  await lockOwner(tx, ownerId);
  const { title, model, leafId } = await lockOwnChat(tx, ownerId, chatId);
  const branch = getPathToLeaf(await loadMessageTree(tx, chatId), leafId).filter(
    ({ status }) => status !== 'streaming',
  );
  if (!branch.length) throw new Refusal('empty_message', 'Send a message before you share a chat.');

  const id = randomUUID();
  const messageIds = new Map<unknown, string>(branch.map((message) => [message.id, randomUUID()]));
  await tx.insert(chats).values({
    id,
    kind: 'snapshot',
    sourceId: chatId,
    ownerId,
    title,
    model,
    leafId: messageIds.get(branch.at(-1)?.id),
  });
  const fileIds = await copyAttachments(
    tx,
    await selectSharedFiles(tx, ownerId, chatId, branch),
    id,
  );
  const rows = branch.map((message) => ({
    ...message,
    ...remapIds(
      { parts: stripSignatures(stripApprovals(message.parts)), summary: message.summary },
      fileIds,
    ),
    id: messageIds.get(message.id),
    parentId: messageIds.get(message.parentId),
    chatId: id,
    passages: null,
  }));
  for (let start = 0; start < rows.length; start += batchRows)
    await tx.insert(messages).values(rows.slice(start, start + batchRows));
  return { id };
}

/**
 * Selects the files of `branch`, and the project's files that it cites. A file that a tool only
 * searched is not shared. Nor is another user's, which would outlive a revocation of the project.
 */
async function selectSharedFiles(tx: Orm, ownerId: string, chatId: string, branch: Message[]) {
  const parts = branch
    .flatMap((message) => message.parts)
    .filter(({ type }) => type === 'text' || type === 'attachment');
  const [project] = await selectProjectId(tx, ownerId, chatId);
  const cited = await selectMentionedProjectFiles(tx, project?.id, [{ parts }]);
  const attached = await selectAttachments(
    tx,
    chatId,
    getAttachmentParts(parts).map(({ id }) => id),
  );
  return [...attached, ...cited.filter((attachment) => attachment.ownerId === ownerId)];
}

/** Lists the snapshots of a chat, latest first, with the names of the files that each shares. */
export async function listSnapshots(db: Orm, ownerId: string, chatId: string) {
  await findOwnChat(db, ownerId, chatId);
  const rows = await db
    .select({ id: chats.id, createdAt: chats.createdAt })
    .from(chats)
    .where(eq(chats.sourceId, chatId))
    .orderBy(desc(chats.createdAt));
  const files = await db
    .select({ chatId: attachments.chatId, name: attachments.name })
    .from(attachments)
    .where(
      and(
        inArray(
          attachments.chatId,
          rows.map(({ id }) => id),
        ),
        isNotNull(attachments.fileId),
      ),
    )
    .orderBy(attachments.createdAt);
  const filesBySnapshot = Map.groupBy(files, (file) => file.chatId);
  return rows.map(({ id, createdAt }) => ({
    id,
    createdAt: createdAt.toISOString(),
    fileNames: filesBySnapshot.get(id)?.map(({ name }) => name) ?? [],
  }));
}

export async function describeSnapshot(db: Orm, userId: string, id: string) {
  const { title, ownerId, createdAt } = await requireRole(db, userId, {
    id,
    kind: 'snapshot',
    role: 'reader',
  });
  const sharedBy = requireRow(
    await db.select({ id: users.id, name: users.name }).from(users).where(eq(users.id, ownerId)),
  );
  return { id, title, sharedBy, createdAt: createdAt.toISOString() };
}
