import { and, eq, sql } from 'drizzle-orm';
import type { ChatService } from '../chats/service.ts';
import type { EventBus } from '../cluster/events.ts';
import type { Orm } from '../db/database.ts';
import { chats } from '../db/schema/chats.ts';
import { attachments } from '../db/schema/files.ts';
import { describeForClients, type AttachmentView } from '../files/attachments/describe.ts';
import { selectAttachmentsWhere } from '../files/attachments/find.ts';
import type { ReceiveFile } from '../files/ingest.ts';
import type { AttachmentTarget, FileService } from '../files/service.ts';
import type { Registry } from '../plugins/registry.ts';
import { bindContext } from '../runtime/bind-context.ts';
import { parseId } from '../runtime/ids.ts';
import { createNotFoundRefusal, requireRow } from '../runtime/refusals.ts';
import {
  authorizeProject,
  listMembers,
  publishProjectChange,
  removeMember,
  setMember,
} from './members.ts';

export type ProjectService = ReturnType<typeof createProjectService>;

interface FileRequest {
  projectId: string;
  signal?: AbortSignal;
}

/** Changes to projects. A project is a row of `chats`, and its files are that row's attachments. */
export function createProjectService(dependencies: {
  db: Orm;
  events: EventBus;
  chats: ChatService;
  files: FileService;
  registry: Registry;
}) {
  const { db, events, chats: chatService, files, registry } = dependencies;
  const publishChange = (projectId: string) => publishProjectChange({ db, events }, projectId);

  /** The file belongs to `userId`. If the project has it under that name, nothing is added. */
  async function addFile(
    userId: string,
    { projectId, signal }: FileRequest,
    attachFile: (target: AttachmentTarget) => Promise<AttachmentView>,
  ) {
    await authorizeProject(db, userId, projectId, 'editor');
    const chat = { id: projectId, ownerId: userId };
    const { id, name, fileId } = await attachFile({ chat, state: 'sent', signal });
    const isSameFile = and(
      eq(attachments.chatId, projectId),
      eq(attachments.name, name),
      sql`${attachments.fileId} = ${fileId}`,
    );
    const first = requireRow(await selectAttachmentsWhere(db, isSameFile));
    if (first.id === id) await publishChange(projectId);
    else await files.deleteAttachments(eq(attachments.id, id));
    return describeForClients(registry, first);
  }

  return {
    ...bindContext({ db, events }, { listMembers, setMember, removeMember }),

    async createProject(ownerId: string, input: { name: string; instructions?: string }) {
      await chatService.assertChatQuota(ownerId);
      const { name: title, instructions } = input;
      const values = { kind: 'project', ownerId, title, instructions } as const;
      const project = requireRow(await db.insert(chats).values(values).returning({ id: chats.id }));
      await publishChange(project.id);
      return project;
    },

    async updateProject(
      userId: string,
      {
        projectId,
        name,
        instructions,
      }: { projectId: string; name?: string; instructions?: string },
    ) {
      await authorizeProject(db, userId, projectId, 'editor');
      await db
        .update(chats)
        .set({ title: name, instructions, updatedAt: sql`now()` })
        .where(eq(chats.id, projectId));
      await publishChange(projectId);
    },

    /** The project's chats remain, outside any project. */
    async deleteProject(userId: string, projectId: string) {
      await authorizeProject(db, userId, projectId, 'owner');
      await chatService.deleteChats(eq(chats.id, projectId));
    },

    uploadFile: (userId: string, request: FileRequest, receiveFile: ReceiveFile) =>
      addFile(userId, request, (target) => files.uploadFile(target, receiveFile)),

    addStoredFile: (userId: string, request: FileRequest & { fileId: string }) =>
      addFile(userId, request, (target) => files.addStoredFile(target, request.fileId)),

    async removeFile(userId: string, input: { projectId: string; attachmentId: string }) {
      const { id } = await authorizeProject(db, userId, input.projectId, 'editor');
      const isMatch = and(
        eq(attachments.chatId, id),
        eq(attachments.id, parseId(input.attachmentId)),
      );
      if (!(await files.deleteAttachments(isMatch))) throw createNotFoundRefusal();
      await publishChange(id);
    },

    /** Deletes a file of `ownerId` everywhere, and notifies the projects that contained it. */
    async deleteStoredFile(ownerId: string, fileId: string) {
      for (const projectId of await files.deleteFile(ownerId, fileId))
        await publishChange(projectId);
    },
  };
}
