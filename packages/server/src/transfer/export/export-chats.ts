import { and, eq, gt, or } from 'drizzle-orm';
import { Readable } from 'node:stream';
import { hasRole, isChatOfOwner } from '../../auth/access.ts';
import { hasContent } from '../../chats/queries.ts';
import type { Orm } from '../../db/database.ts';
import { chats, type Chat } from '../../db/schema/chats.ts';
import { isAvailable } from '../../files/attachments/find.ts';
import type { TransferContext } from '../context.ts';
import { chatFileName, projectFileName } from '../formats/satchel-schema.ts';
import { toMarkdown } from './markdown.ts';
import {
  loadChatContent,
  toChatRecord,
  toPortableName,
  toProjectRecord,
  type ChatContent,
} from './records.ts';
import type { ZipEntry } from './zip.ts';

const pageSize = 50;

export const getExportName = ({ createdAt, title }: Chat) =>
  toPortableName(`${createdAt.toISOString().slice(0, 10)} ${title.replaceAll('.', ' ')}`).trim();

/** Pages through the projects of `ownerId`, and their chats that have a message, draft or file. */
export async function* iterateChats(db: Orm, ownerId: string) {
  const isExported = or(
    and(eq(chats.kind, 'project'), hasRole(ownerId, 'owner')),
    and(isChatOfOwner(ownerId), hasContent(db)),
  );
  for (let after: string | undefined; ;) {
    const page: Chat[] = await db
      .select()
      .from(chats)
      .where(and(isExported, after ? gt(chats.id, after) : undefined))
      .orderBy(chats.id)
      .limit(pageSize);
    yield* page;
    if (page.length < pageSize) return;
    after = page.at(-1)?.id;
  }
}

/** Yields a directory of entries for each chat or project, lazily, so that memory use is bounded. */
export async function* generateExportEntries(
  context: TransferContext,
  chosen: AsyncIterable<Chat> | Chat[],
): AsyncGenerator<ZipEntry> {
  // The database loads the next chats while the current one is compressed.
  const contents: AsyncIterable<ChatContent | undefined> = Readable.from(chosen).map(
    (chat: Chat) => loadChatContent(context, chat),
    { concurrency: 2 },
  );
  for await (const content of contents) {
    if (!content) continue;
    const { chat } = content;
    const directory = `${getExportName(chat)} ${chat.id.slice(0, 8)}`;

    for (const file of content.files) {
      const { attachment, path } = file;
      if (!path || !isAvailable(attachment)) continue;
      if (!(await context.files.isStored(attachment.file))) file.path = null;
      else {
        const body = await context.files.openContent(attachment);
        yield { name: `${directory}/${path}`, time: attachment.createdAt, body };
      }
    }

    const createEntry = (name: string, body: string) => ({
      name: `${directory}/${name}`,
      time: chat.updatedAt,
      body,
    });
    if (chat.kind === 'project') {
      yield createEntry(projectFileName, JSON.stringify(toProjectRecord(content), null, 2));
      continue;
    }
    const record = toChatRecord(content);
    yield createEntry(chatFileName, JSON.stringify(record, null, 2));
    yield createEntry('chat.md', toMarkdown(record));
  }
}
