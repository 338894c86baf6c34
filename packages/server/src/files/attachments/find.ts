import { Refusal } from '@satchel/plugin';
import { and, desc, eq, getTableColumns, inArray, ne, or, sql, type SQL } from 'drizzle-orm';
import { requireRole, isChatOfOwner, selectProjectId, type AccessRole } from '../../auth/access.ts';
import type { Orm } from '../../db/database.ts';
import { chats } from '../../db/schema/chats.ts';
import {
  attachments,
  extractions,
  files,
  type Extraction,
  type StoredFile,
} from '../../db/schema/files.ts';
import { parseId } from '../../runtime/ids.ts';
import { requireRow } from '../../runtime/refusals.ts';
import type { ExtractedFile } from '../stored-content.ts';

export interface AttachmentAddress {
  chatId: string;
  attachmentId: string;
}

type AttachmentRow = typeof attachments.$inferSelect & Pick<ExtractedFile, 'entry'>;
/** An attachment that may have expired, in which case it has no file. */
export type AnyAttachment = AttachmentRow & {
  file: StoredFile | null;
  extraction: Extraction | null;
};
export type Attachment = AttachmentRow & { file: StoredFile; extraction: Extraction };

const columns = { ...getTableColumns(attachments), file: files, extraction: extractions };

/** Attachments in the order of their creation, without those that are still being stored. */
export const selectAttachmentsWhere = (db: Orm, condition: SQL | undefined) =>
  db
    .select(columns)
    .from(attachments)
    .leftJoin(files, eq(files.id, attachments.fileId))
    .leftJoin(extractions, eq(extractions.id, attachments.extractionId))
    .where(and(ne(attachments.state, 'storing'), condition))
    .orderBy(attachments.createdAt, attachments.id);

const hasId = (ids: string[] | undefined) => ids && inArray(attachments.id, ids.map(parseId));

const isInChat = (chatId: string, ids?: string[]) =>
  and(eq(attachments.chatId, parseId(chatId)), hasId(ids));

export const selectAttachments = (db: Orm, chatId: string, ids?: string[]) =>
  selectAttachmentsWhere(db, isInChat(chatId, ids));

/** The files that a chat reaches: its own, and those of its project. */
export interface AttachmentScope {
  /** `ownerId` is the user on whose behalf the files are read. */
  chat: { id: string; ownerId: string };
  /** Restricts the chat's own attachments, such as to those of one branch. */
  attachments?: { id: string }[];
  /** Replaces the chat's files with all that `chat.ownerId` has stored, one attachment for each. */
  isLibrary?: boolean;
}

/** Selects the oldest attachment of each file of `ownerId`, preferring one that does not expire. */
const selectLibraryIds = (db: Orm, ownerId: string) =>
  db
    .selectDistinctOn([attachments.fileId], { id: attachments.id })
    .from(attachments)
    .where(and(eq(attachments.ownerId, ownerId), inArray(attachments.state, ['sent', 'unsent'])))
    .orderBy(attachments.fileId, desc(attachments.expiresAt), attachments.createdAt);

/** Matches the attachments `ids`, or all, of `scope`. Each query checks access to the project. */
function isInScope(db: Orm, scope: AttachmentScope, ids?: string[]) {
  const { id: chatId, ownerId } = scope.chat;
  if (scope.isLibrary)
    return and(inArray(attachments.id, selectLibraryIds(db, ownerId)), hasId(ids));
  const isOwn = isInChat(
    chatId,
    scope.attachments?.map(({ id }) => id),
  );
  const isInProject = eq(attachments.chatId, selectProjectId(db, ownerId, chatId));
  return and(or(isOwn, isInProject), hasId(ids));
}

export const selectScopeAttachments = (db: Orm, scope: AttachmentScope, ids?: string[]) =>
  selectAttachmentsWhere(db, isInScope(db, scope, ids));

export type AttachmentProgress = Awaited<ReturnType<typeof selectScopeProgress>>[number];

/** Selects only the progress of the available attachments, which is cheap for a large project. */
export function selectScopeProgress(db: Orm, scope: AttachmentScope, ids?: string[]) {
  const { id, status, failure, sectionsRead, tokens } = extractions;
  return db
    .select({
      id: attachments.id,
      chatId: attachments.chatId,
      extraction: { id, status, failure, sectionsRead, tokens },
    })
    .from(attachments)
    .innerJoin(extractions, eq(id, attachments.extractionId))
    .where(
      and(
        isInScope(db, scope, ids),
        ne(attachments.state, 'storing'),
        sql`coalesce(${attachments.expiresAt} > now(), true)`,
      ),
    )
    .orderBy(attachments.createdAt, attachments.id);
}

/** Finds an attachment of a chat or of its project, if `userId` has `role` where it is attached. */
export async function findAttachment(
  db: Orm,
  userId: string,
  { chatId, attachmentId }: AttachmentAddress,
  role: AccessRole = 'reader',
) {
  const scope = { chat: { id: chatId, ownerId: userId } };
  const attachment = requireRow(await selectScopeAttachments(db, scope, [attachmentId]));
  await requireRole(db, userId, { id: attachment.chatId, role });
  return attachment;
}

/** False as soon as `attachment` expires, even before garbage collection has deleted its file. */
export const isAvailable = (attachment: AnyAttachment): attachment is Attachment =>
  !!attachment.file && !(attachment.expiresAt && attachment.expiresAt <= new Date());

/** Whether the file of a sent attachment was deleted by its owner. */
export const isDeleted = ({ state, fileId }: AttachmentRow) => state === 'sent' && !fileId;

export function requireAvailable(attachment: AnyAttachment): Attachment {
  const { id: attachmentId, name } = attachment;
  if (isAvailable(attachment)) return attachment;
  if (isDeleted(attachment))
    throw new Refusal('gone', `“${name}” has been deleted.`, { name, attachmentId });
  const message = `“${name}” was not sent in time, and has been removed. Upload it again.`;
  throw new Refusal('expired', message, { name, attachmentId });
}

/** Lists the attachments in all chats of `ownerId`, largest first. */
export const listOwnAttachments = (
  db: Orm,
  ownerId: string,
  page: { offset: number; limit: number },
) =>
  db
    .select({ ...columns, chatTitle: chats.title })
    .from(attachments)
    .innerJoin(chats, eq(chats.id, attachments.chatId))
    .innerJoin(files, eq(files.id, attachments.fileId))
    .innerJoin(extractions, eq(extractions.id, attachments.extractionId))
    .where(
      and(
        eq(attachments.ownerId, ownerId),
        isChatOfOwner(ownerId),
        ne(attachments.state, 'storing'),
      ),
    )
    .orderBy(desc(attachments.size), attachments.id)
    .offset(page.offset)
    .limit(page.limit);
