import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { isOwnOrDeadServer } from '../../cluster/heartbeat.ts';
import { asyncCommit } from '../../db/database.ts';
import { attachments, extractions, type Extraction } from '../../db/schema/files.ts';
import type { FileContext } from '../context.ts';
import { collectGarbage } from '../garbage-collection.ts';

export type ExtractionChange = PgUpdateSetSource<typeof extractions>;
export type Leases = ReturnType<typeof createLeases>;

/** A server writes an extraction only while the row has its `serverId` and the id is active here. */
export function createLeases(context: FileContext) {
  const { db, serverId } = context;
  /**
   * An id is added before its row is written, so that recovery never claims an active extraction.
   */
  const activeIds = new Set<string>();

  /** Discards the upload of extraction `id` if it was never committed, and releases the lease. */
  async function abandonLease({ id, ownerId }: Pick<Extraction, 'id' | 'ownerId'>, isLeased?: SQL) {
    await db.transaction(async (tx) => {
      const released = await tx
        .update(extractions)
        .set({ serverId: null })
        .where(and(eq(extractions.id, id), isLeased))
        .returning({ id: extractions.id });
      const isStoring = and(eq(attachments.extractionId, id), eq(attachments.state, 'storing'));
      if (released.length) await tx.delete(attachments).where(isStoring);
    });
    await collectGarbage(context, ownerId);
  }

  return {
    activeIds,

    async release(id: string, change: ExtractionChange = {}) {
      const isOwn = and(eq(extractions.id, id), eq(extractions.serverId, serverId));
      await db
        .update(extractions)
        .set({ ...change, serverId: null })
        .where(isOwn)
        .returning(asyncCommit)
        .finally(() => activeIds.delete(id));
    },

    /** Never throws, since `recover` repeats the cleanup after an outage. */
    async abandon(extraction: Pick<Extraction, 'id' | 'ownerId'>) {
      await abandonLease(extraction, eq(extractions.serverId, serverId)).catch(() => {});
      activeIds.delete(extraction.id);
    },

    /**
     * Releases the leases of dead servers, and those that this server abandoned during an outage.
     */
    async recover(this: void) {
      const isLeased = and(
        isNotNull(extractions.serverId),
        isOwnOrDeadServer(db, extractions.serverId, serverId),
      );
      const { id, ownerId } = extractions;
      for (const row of await db.select({ id, ownerId }).from(extractions).where(isLeased))
        if (!activeIds.has(row.id)) await abandonLease(row, isLeased);
    },
  };
}
