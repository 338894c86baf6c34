import { Refusal } from '@satchel/plugin';
import { and, eq, inArray, isNull, lt, not, sql, type SQL } from 'drizzle-orm';
import { requireRole } from '../auth/access.ts';
import type { EventBus } from '../cluster/events.ts';
import { offsetFromNow, type Orm } from '../db/database.ts';
import { users } from '../db/schema/auth.ts';
import { chats, projectMembers } from '../db/schema/chats.ts';
import { attachments } from '../db/schema/files.ts';
import type { ReceiveFile } from '../files/ingest.ts';
import type { AttachmentTarget, FileService } from '../files/service.ts';
import type { Limits } from '../runtime/limits.ts';
import { createNotFoundRefusal, requireRow } from '../runtime/refusals.ts';
import { selectBranch } from './branches.ts';
import { deleteDraft, saveDraft, type DraftAddress } from './drafts.ts';
import { findMessage, findOwnChat, isOwnChat } from './find.ts';
import { hasContent } from './queries.ts';
import { createSnapshot } from './snapshots.ts';

export type ChatService = ReturnType<typeof createChatService>;

type DraftRequest = DraftAddress & { ownerId: string; signal?: AbortSignal };

const deletionBatchSize = 20;

/** Changes to chats and their drafts. Sending is in `replies/`. */
export function createChatService(dependencies: {
  db: Orm;
  events: EventBus;
  files: FileService;
  limits: Limits;
}) {
  const { db, events, files, limits } = dependencies;
  const publishChange = (ownerId: string, chatId: string) =>
    events.publish(`user:${ownerId}`, { type: 'chat', chatId });
  const publishRevocation = ({ userId, projectId }: { userId: string; projectId: string }) =>
    events.publish(`user:${userId}`, { type: 'project', projectId, isRevoked: true });

  /** Deletes the chats that match `condition`, then the files that are no longer referenced. */
  async function deleteChats(condition: SQL | undefined) {
    for (let count = 0; ;) {
      const batch = await db
        .select({ id: chats.id })
        .from(chats)
        .where(condition)
        .limit(deletionBatchSize);
      const ids = batch.map(({ id }) => id);
      const members = await db
        .select()
        .from(projectMembers)
        .where(inArray(projectMembers.projectId, ids));
      // The files of a project belong to the editors who added them.
      const fileOwners = await db
        .selectDistinct({ ownerId: attachments.ownerId })
        .from(attachments)
        .where(inArray(attachments.chatId, ids));
      const deleted = await db
        .delete(chats)
        .where(and(inArray(chats.id, ids), condition))
        .returning();
      // These events also stop a reply in the chat or project, on any server.
      for (const { id, kind, ownerId } of deleted) {
        if (kind === 'project') publishRevocation({ userId: ownerId, projectId: id });
        else events.publish(`user:${ownerId}`, { type: 'chat', chatId: id, deleted: true });
      }
      members.forEach(publishRevocation);
      for (const ownerId of new Set([...deleted, ...fileOwners].map(({ ownerId }) => ownerId)))
        await files.collectGarbage(ownerId);
      count += deleted.length;
      if (batch.length < deletionBatchSize) return count;
    }
  }

  async function assertProjectReadable(userId: string, projectId: string | null | undefined) {
    if (typeof projectId === 'string')
      await requireRole(db, userId, { id: projectId, kind: 'project', role: 'reader' });
  }

  /** Returns the target for a file that is added to the draft at `address`. */
  async function openDraft({
    ownerId,
    signal,
    ...address
  }: DraftRequest): Promise<AttachmentTarget> {
    const chat = await findOwnChat(db, ownerId, address.chatId);
    if (address.replaces) await saveDraft(db, address, {});
    // Refreshes `updatedAt`, so that garbage collection does not delete an old, empty chat during
    // the upload.
    if (!chat.leafId && Date.now() - chat.updatedAt.getTime() > limits.unsentLifetimeMs / 2)
      await db
        .update(chats)
        .set({ updatedAt: sql`now()` })
        .where(eq(chats.id, chat.id));
    return { chat, signal, state: 'unsent', columns: { replacesId: address.replaces } };
  }

  /** Returns how many more chats `ownerId` may have, and refuses if that is none. */
  async function assertChatQuota(ownerId: string) {
    const remainingCount = limits.maxChats - (await db.$count(chats, eq(chats.ownerId, ownerId)));
    if (remainingCount > 0) return remainingCount;
    throw new Refusal(
      'quota_exceeded',
      `You can have ${limits.maxChats} chats. Delete some first.`,
    );
  }

  return {
    deleteChats,
    assertChatQuota,

    async createChat(ownerId: string, projectId?: string) {
      await assertProjectReadable(ownerId, projectId);
      await assertChatQuota(ownerId);
      return requireRow(
        await db.insert(chats).values({ ownerId, projectId }).returning({ id: chats.id }),
      );
    },

    async renameChat(ownerId: string, { chatId, title }: { chatId: string; title: string }) {
      requireRow(
        await db.update(chats).set({ title }).where(isOwnChat(ownerId, chatId)).returning(),
      );
      publishChange(ownerId, chatId);
    },

    /** Moves a chat into a project, or with a null `projectId` out of its project. */
    async moveChat(
      ownerId: string,
      { chatId, projectId }: { chatId: string; projectId: string | null },
    ) {
      await assertProjectReadable(ownerId, projectId);
      requireRow(
        await db.update(chats).set({ projectId }).where(isOwnChat(ownerId, chatId)).returning(),
      );
      publishChange(ownerId, chatId);
    },

    async selectBranch(ownerId: string, input: { chatId: string; messageId: string }) {
      await db.transaction((tx) => selectBranch(tx, ownerId, input));
      publishChange(ownerId, input.chatId);
    },

    async saveDraft(ownerId: string, input: DraftAddress & Parameters<typeof saveDraft>[2]) {
      await findOwnChat(db, ownerId, input.chatId);
      await saveDraft(db, input, input);
    },

    async discardEdit(ownerId: string, input: { chatId: string; replaces: string }) {
      await findOwnChat(db, ownerId, input.chatId);
      await findMessage(db, input.chatId, input.replaces, 'user');
      await files.removeUnsentOfEdit(ownerId, input.replaces);
      await deleteDraft(db, input);
      publishChange(ownerId, input.chatId);
    },

    uploadFile: async (request: DraftRequest, receiveFile: ReceiveFile) =>
      files.uploadFile(await openDraft(request), receiveFile),

    addStoredFile: async (request: DraftRequest, fileId: string) =>
      files.addStoredFile(await openDraft(request), fileId),

    async deleteChat(ownerId: string, chatId: string) {
      if (!(await deleteChats(isOwnChat(ownerId, chatId)))) throw createNotFoundRefusal();
    },

    async createSnapshot(ownerId: string, chatId: string) {
      await assertChatQuota(ownerId);
      return db.transaction((tx) => createSnapshot(tx, ownerId, chatId));
    },

    async deleteSnapshot(userId: string, id: string) {
      await requireRole(db, userId, { id, kind: 'snapshot', role: 'owner' });
      await deleteChats(eq(chats.id, id));
    },

    async deleteAccount(this: void, userId: string) {
      await deleteChats(eq(chats.ownerId, userId));
      // The attachments that remain are in other users' projects.
      await files.deleteAttachments(eq(attachments.ownerId, userId));
      await db.delete(users).where(eq(users.id, userId));
    },

    async deleteEmptyChats() {
      const isOld = lt(chats.updatedAt, offsetFromNow(-limits.unsentLifetimeMs));
      const isEmpty = and(eq(chats.kind, 'chat'), isNull(chats.leafId), not(hasContent(db)));
      await db.delete(chats).where(and(isEmpty, isNull(chats.importId), isOld));
    },
  };
}
