import { and, gt, inArray, sql } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { apiKeys, sessions } from '../db/schema/auth.ts';
import { createSlots } from '../runtime/concurrency.ts';
import { createUnauthorizedRefusal, isValidApiKey, type Caller } from './authenticate.ts';

export type StreamGuard = ReturnType<typeof createStreamGuard>;

/** Limits each user's open streams, and ends those whose session or API key is no longer valid. */
export function createStreamGuard(db: Orm, maxStreamsPerUser: number, shutdownSignal: AbortSignal) {
  const slots = createSlots(
    `You have ${maxStreamsPerUser} streams open. Close some first.`,
    maxStreamsPerUser,
  );
  const callers = new Map<AbortController, Caller>();

  return {
    /** Runs a subscription. If the server ends it, it throws a refusal with the reason. */
    async *guardStream<Item>(
      caller: Caller,
      requestSignal: AbortSignal | undefined,
      subscribe: (signal: AbortSignal) => AsyncIterable<Item>,
    ) {
      using _slot = slots.acquire(caller.user.id);
      const revocation = new AbortController();
      const serverSignal = AbortSignal.any([shutdownSignal, revocation.signal]);
      callers.set(revocation, caller);
      try {
        for await (const item of subscribe(
          AbortSignal.any([serverSignal, requestSignal ?? serverSignal]),
        )) {
          revocation.signal.throwIfAborted();
          yield item;
        }
        serverSignal.throwIfAborted();
      } finally {
        callers.delete(revocation);
      }
    },

    closeUserStreams(this: void, userId: string) {
      for (const [revocation, { user }] of callers)
        if (user.id === userId) revocation.abort(createUnauthorizedRefusal());
    },

    /**
     * Closes streams with revoked credentials. Polling the database also detects expiry and changes
     * by other processes.
     */
    async closeRevokedStreams(this: void) {
      const streams = [...callers];
      if (!streams.length) return;
      const ids = [...new Set(streams.map(([, { credentialId }]) => credentialId))];
      const rows = await db
        .select({ id: sql<string>`${sessions.id}` })
        .from(sessions)
        .where(and(inArray(sessions.id, ids), gt(sessions.expiresAt, sql`now()`)))
        .union(
          db
            .select({ id: sql<string>`${apiKeys.id}` })
            .from(apiKeys)
            .where(and(inArray(apiKeys.id, ids), isValidApiKey)),
        );
      const validIds = new Set(rows.map(({ id }) => id));
      for (const [revocation, { credentialId }] of streams)
        if (!validIds.has(credentialId)) revocation.abort(createUnauthorizedRefusal());
    },
  };
}
