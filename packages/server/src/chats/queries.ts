import { and, desc, eq, exists, isNotNull, ne, or, sql } from 'drizzle-orm';
import { requireRole, isChatOfOwner, selectProjectId } from '../auth/access.ts';
import { listedChatTitle } from '../db/chat-title.ts';
import type { Orm } from '../db/database.ts';
import { stripSignatures, type Part } from '../db/message-parts.ts';
import { chats, drafts } from '../db/schema/chats.ts';
import { attachments } from '../db/schema/files.ts';
import { describeForClients } from '../files/attachments/describe.ts';
import { selectAttachments } from '../files/attachments/find.ts';
import type { Registry } from '../plugins/registry.ts';
import { parseId } from '../runtime/ids.ts';
import { getPathToLeaf, loadMessageTree } from './branches.ts';
import { loadDrafts } from './drafts.ts';
import { selectMentionedProjectFiles } from './mentions.ts';

/** Matches a chat with a message, a draft text or an attachment. */
export const hasContent = (db: Orm) =>
  sql`${or(
    isNotNull(chats.leafId),
    exists(
      db
        .select({ id: drafts.id })
        .from(drafts)
        .where(and(eq(drafts.id, chats.id), ne(drafts.text, ''))),
    ),
    exists(
      db.select({ id: attachments.id }).from(attachments).where(eq(attachments.chatId, chats.id)),
    ),
  )}`;

/**
 * Returns a chat with its current branch, drafts and attachments, without accessing storage. It also
 * describes a snapshot or a project that the user may read.
 */
export async function describeChat(
  { db, registry }: { db: Orm; registry: Registry },
  { ownerId, chatId }: { ownerId: string; chatId: string },
  /**
   * Returns the in-memory parts of a reply that this server is generating, which are newer than its
   * row.
   */
  getActiveParts: (replyId: string) => Part[] | undefined,
) {
  const chat = await requireRole(db, ownerId, { id: chatId, role: 'reader' });
  const { id, kind, title, model, leafId } = chat;
  const [project] = chat.projectId ? await selectProjectId(db, ownerId, id) : [];
  const [tree, files] = await Promise.all([loadMessageTree(db, id), selectAttachments(db, id)]);
  const { main, edits } = await loadDrafts(db, id, files);
  const branch = getPathToLeaf(tree, leafId);
  const projectFiles = await selectMentionedProjectFiles(db, project?.id, branch);
  const childrenByParent = Map.groupBy(tree, ({ parentId }) => parentId);
  return {
    id,
    kind,
    title,
    model,
    projectId: project?.id ?? null,
    /** The text of the main draft. */
    draft: main.text,
    drafts: [main, ...edits],
    /** The chat's own, and then those of its project that a message mentions. */
    attachments: [...files, ...projectFiles].map((file) => describeForClients(registry, file)),
    messages: branch.map(
      ({ id, parentId, role, status, parts, model, failure, usage, omissions, createdAt }) => ({
        id,
        role,
        status,
        model,
        failure,
        usage,
        omissions,
        parts: stripSignatures((status === 'streaming' && getActiveParts(id)) || parts),
        /** The ids of this message and its siblings, oldest first. */
        siblingIds: childrenByParent.get(parentId)?.map((sibling) => sibling.id) ?? [],
        createdAt: createdAt.toISOString(),
      }),
    ),
  };
}

/** Lists the non-empty chats of `ownerId`, latest first. */
export async function listChats(
  db: Orm,
  ownerId: string,
  options: { cursor?: { updatedAt: string; id: string } | null; limit: number; projectId?: string },
) {
  const { cursor, limit, projectId } = options;
  const isInProject = projectId === undefined ? undefined : eq(chats.projectId, parseId(projectId));
  const isAfterCursor = cursor
    ? sql`(${chats.updatedAt}, ${chats.id}) < (${cursor.updatedAt}::text::timestamptz, ${cursor.id}::uuid)`
    : undefined;
  const rows = await db
    .select({
      id: chats.id,
      title: listedChatTitle,
      isDraft: sql<boolean>`${chats.leafId} is null`,
      projectId: chats.projectId,
      updatedAt: chats.updatedAt,
    })
    .from(chats)
    .where(and(isChatOfOwner(ownerId), hasContent(db), isInProject, isAfterCursor))
    .orderBy(desc(chats.updatedAt), desc(chats.id))
    .limit(limit + 1);
  const page = rows
    .slice(0, limit)
    .map((row) => ({ ...row, updatedAt: row.updatedAt.toISOString() }));
  const last = rows.length > limit ? page.at(-1) : undefined;
  return { chats: page, nextCursor: last ? { updatedAt: last.updatedAt, id: last.id } : null };
}
