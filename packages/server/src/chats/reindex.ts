import { eq } from 'drizzle-orm';
import { withAsyncCommit, type Orm } from '../db/database.ts';
import { joinTextParts } from '../db/message-parts.ts';
import { messages } from '../db/schema/chats.ts';
import { buildTsvector } from '../text/terms.ts';

const batchSize = 20;

/** Rebuilds the search terms of some stale messages, and returns how many. */
export const reindexMessages = (db: Orm) =>
  withAsyncCommit(db, async (tx) => {
    const rows = await tx
      .select({ id: messages.id, parts: messages.parts })
      .from(messages)
      .where(eq(messages.hasStaleTerms, true))
      .limit(batchSize)
      .for('no key update', { skipLocked: true });
    for (const { id, parts } of rows) {
      await tx
        .update(messages)
        .set({ terms: buildTsvector(joinTextParts(parts)), hasStaleTerms: false })
        .where(eq(messages.id, id));
    }
    return rows.length;
  });
