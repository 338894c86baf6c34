import { randomUUID } from 'node:crypto';
import type { Orm } from '../../db/database.ts';
import { attachments } from '../../db/schema/files.ts';
import type { AnyAttachment } from './find.ts';

/**
 * Attaches the files of `sources` to `chatId` too, and returns the new ids by source id. The caller
 * has locked their owner in `tx`, and then loaded them.
 */
export async function copyAttachments(tx: Orm, sources: AnyAttachment[], chatId: string) {
  const newIds = new Map<string, string>();
  for (const source of sources) {
    const id = randomUUID();
    await tx.insert(attachments).values({ ...source, id, chatId });
    newIds.set(source.id, id);
  }
  return newIds;
}
