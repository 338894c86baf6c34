import { and, eq } from 'drizzle-orm';
import { addAbortListener } from 'node:events';
import { PassThrough } from 'node:stream';
import { chats, messages } from '../db/schema/chats.ts';
import type { Change } from '../cluster/events.ts';
import type { ReplyContext } from './context.ts';
import { subscribeToReply, type ReplyUpdate } from './reply-updates.ts';

export type UserEvent =
  /** Sent first, and whenever events may have been missed. The client should reload its state. */
  | { type: 'sync' }
  /** After `reply-started`, that reply's updates are streamed from its beginning. */
  | Change
  | { type: 'reply'; chatId: string; replyId: string; update: ReplyUpdate };

/** Streams all events in the chats of `userId`, so that their tabs can share one connection. */
export async function* subscribeToUserEvents(
  context: ReplyContext,
  userId: string,
  signal: AbortSignal,
) {
  const queue = new PassThrough({ objectMode: true });
  const pushEvent = (event: UserEvent) => void (queue.writable && queue.write(event));
  const relayedReplyIds = new Set<string>();
  const unsubscribed = new AbortController();

  async function relayReply({ chatId, replyId }: { chatId: string; replyId: string }) {
    if (relayedReplyIds.has(replyId)) return;
    relayedReplyIds.add(replyId);
    pushEvent({ type: 'reply-started', chatId, replyId });
    for await (const { update } of subscribeToReply(context, replyId, {
      signal: unsubscribed.signal,
    }))
      pushEvent({ type: 'reply', chatId, replyId, update });
    relayedReplyIds.delete(replyId);
  }

  async function synchronizeClient() {
    pushEvent({ type: 'sync' });
    const streaming = await context.db
      .select({ chatId: messages.chatId, replyId: messages.id })
      .from(messages)
      .innerJoin(chats, eq(chats.id, messages.chatId))
      .where(and(eq(messages.status, 'streaming'), eq(chats.ownerId, userId)));
    await Promise.all(streaming.map(relayReply));
  }

  // After a failure the client reconnects, and receives a `sync` event first.
  const runInBackground = (work: Promise<void>) =>
    void work.catch((error: Error) => queue.destroy(error));
  using _changes = context.events.subscribe(`user:${userId}`, (change) =>
    change.type === 'reply-started' ? runInBackground(relayReply(change)) : pushEvent(change),
  );
  using _reconnects = context.events.subscribe('reconnected', () =>
    runInBackground(synchronizeClient()),
  );
  using _abort = addAbortListener(signal, () => queue.end());
  runInBackground(synchronizeClient());
  try {
    yield* queue as AsyncIterable<UserEvent>;
  } finally {
    unsubscribed.abort();
  }
}
