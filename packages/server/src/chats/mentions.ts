import { eq } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import type { Part } from '../db/message-parts.ts';
import { attachments } from '../db/schema/files.ts';
import { selectAttachments } from '../files/attachments/find.ts';

// Citations, tool steps and summaries refer to an attachment by its id, inside their text.
const idPattern = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** Selects the files of `projectId` whose ids occur in `messages`. */
export async function selectMentionedProjectFiles(
  db: Orm,
  projectId: string | undefined,
  messages: { parts: Part[] }[],
) {
  if (!projectId) return [];
  const mentionedIds = new Set(JSON.stringify(messages.map(({ parts }) => parts)).match(idPattern));
  const fileIds = await db
    .select({ id: attachments.id })
    .from(attachments)
    .where(eq(attachments.chatId, projectId));
  return selectAttachments(
    db,
    projectId,
    fileIds.flatMap(({ id }) => (mentionedIds.has(id) ? id : [])),
  );
}

/** Replaces each id that occurs in the strings of `value` and is a key of `newIds`. */
export function remapIds<Value>(value: Value, newIds: ReadonlyMap<unknown, string>) {
  if (!newIds.size) return value;
  const json = JSON.stringify(value, (_key, item: unknown) =>
    typeof item === 'string' ? item.replace(idPattern, (id) => newIds.get(id) ?? id) : item,
  );
  return JSON.parse(json) as Value;
}
