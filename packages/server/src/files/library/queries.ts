import { and, desc, eq, exists, inArray, isNull, ne, or, sql, type Column } from 'drizzle-orm';
import { hasRole } from '../../auth/access.ts';
import { listedChatTitle } from '../../db/chat-title.ts';
import type { Orm } from '../../db/database.ts';
import { chats } from '../../db/schema/chats.ts';
import { attachments, files } from '../../db/schema/files.ts';
import { parseId } from '../../runtime/ids.ts';
import { requireRow } from '../../runtime/refusals.ts';
import { isAvailable, selectAttachmentsWhere } from '../attachments/find.ts';

const pageSize = 50;

export const isOwnFile = (ownerId: string, fileId: string) =>
  and(eq(files.id, parseId(fileId)), eq(files.ownerId, ownerId));

/** Returns the attachment that represents a stored file: the latest one with the file's name. */
export async function findFileAttachment(db: Orm, ownerId: string, fileId: string) {
  const rows = (await selectAttachmentsWhere(db, isOwnFile(ownerId, fileId))).filter(isAvailable);
  const attachment = rows.findLast(({ name, file }) => name === file.name) ?? rows.at(-1);
  return requireRow([attachment && { ...attachment, name: attachment.file.name }]);
}

/** Lists a page of the files of `ownerId`. `query` matches any name under which one is attached. */
export async function listFiles(
  db: Orm,
  ownerId: string,
  options: { query: string; order: 'recent' | 'size'; cursor?: number | null },
) {
  const { query, order } = options;
  const offset = options.cursor ?? 0;
  const containsQuery = (name: Column) => sql`strpos(lower(${name}), lower(${query})) > 0`;
  const isUsable = and(
    ne(attachments.state, 'storing'),
    or(isNull(attachments.expiresAt), sql`${attachments.expiresAt} > now()`),
  );
  const isMatch = exists(
    db
      .select({ id: attachments.id })
      .from(attachments)
      .where(
        and(
          eq(attachments.fileId, files.id),
          isUsable,
          or(containsQuery(files.name), containsQuery(attachments.name)),
        ),
      ),
  );
  const { id, name, mediaType, size, createdAt } = files;
  const rows = await db
    .select({ id, name, mediaType, size, createdAt })
    .from(files)
    .where(and(eq(files.ownerId, ownerId), isMatch))
    .orderBy(desc(order === 'size' ? size : createdAt), id)
    .offset(offset)
    .limit(pageSize + 1);
  const page = rows.slice(0, pageSize);

  const fileIds = page.map((file) => file.id);
  const uses = await db
    .selectDistinct({
      fileId: attachments.fileId,
      id: chats.id,
      kind: chats.kind,
      title: listedChatTitle,
    })
    .from(attachments)
    .innerJoin(chats, eq(chats.id, attachments.chatId))
    .where(and(inArray(attachments.fileId, fileIds), isUsable, hasRole(ownerId, 'reader')))
    .orderBy(listedChatTitle);
  const usesByFile = Map.groupBy(uses, ({ fileId }) => fileId);
  return {
    files: page.map((file) => ({
      ...file,
      createdAt: file.createdAt.toISOString(),
      /** The chats, projects and snapshots that contain the file. */
      uses: (usesByFile.get(file.id) ?? []).map(({ id, kind, title }) => ({ id, kind, title })),
    })),
    nextCursor: rows.length > pageSize ? offset + pageSize : null,
  };
}
