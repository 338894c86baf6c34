import { addAbortListener, EventEmitter } from 'node:events';
import type { Channel } from '../db/database.ts';

const retryMs = 1000;
/** Bounds the delay that a lost event causes. */
export const pollIntervalMs = 2000;

type AttachmentChange = 'added' | 'updated' | 'removed';

/** An invalidation event for a user's clients. */
export type Change =
  | { type: 'chat'; chatId: string; deleted?: boolean }
  | { type: 'attachment'; chatId: string; attachmentId: string; change: AttachmentChange }
  /** `isRevoked` means that the user can no longer read the project, or that it was deleted. */
  | { type: 'project'; projectId: string; isRevoked?: boolean }
  /** Files were deleted, so the user's storage usage has fallen. */
  | { type: 'storage' }
  | { type: 'reply-started'; chatId: string; replyId: string }
  /** `fraction` is how much of the export has been read, from 0 to 1. */
  | {
      type: 'import';
      importId: string;
      imported: number;
      alreadyPresent: number;
      skipped: number;
      fraction: number;
      done: boolean;
    };

interface Topics {
  [user: `user:${string}`]: Change;
  /** The reply has new content or has ended. */
  [reply: `reply:${string}`]: null;
  /** Requests to the server that generates the reply. */
  [writer: `writer:${string}`]: 'stop' | 'subscribed';
  /** The owner of a chat has answered a request to approve a tool call. */
  [chat: `approval:${string}`]: null;
  /** The ids of files to evict from caches. */
  'files-deleted': string[];
  /** The id of a user whose sessions and API keys have all been deleted. */
  'credentials-revoked': string;
  /** Events from other servers may have been missed. */
  reconnected: null;
}

export type EventBus = Awaited<ReturnType<typeof createEventBus>>;

/**
 * Publishes events on this server and, through `channel`, on the others. Payloads contain only ids,
 * so they fit NOTIFY's size limit, and a lost event only delays a database read.
 */
export async function createEventBus(
  serverId: string,
  channel: Channel | undefined,
  shutdownSignal: AbortSignal,
) {
  const emitter = new EventEmitter().setMaxListeners(0);
  let retryTimer: NodeJS.Timeout | undefined;
  await channel?.listen(
    (message) => {
      const [senderId, topic, payload] = JSON.parse(message) as [string, string, unknown];
      if (senderId !== serverId) emitter.emit(topic, payload);
    },
    () => emitter.emit('reconnected', null),
  );

  /**
   * Other servers cannot detect a failed send, so a resynchronization event is sent to them later.
   */
  function broadcast(topic: keyof Topics, payload: unknown) {
    channel?.send(JSON.stringify([serverId, topic, payload])).catch(() => {
      if (shutdownSignal.aborted) return;
      retryTimer ??= setTimeout(() => {
        retryTimer = undefined;
        broadcast('reconnected', null);
      }, retryMs).unref();
    });
  }

  function publish<Topic extends keyof Topics>(topic: Topic, payload: Topics[Topic]) {
    emitter.emit(topic, payload);
    broadcast(topic, payload);
  }

  function subscribe<Topic extends keyof Topics>(
    topic: Topic,
    listener: (payload: Topics[Topic]) => void,
  ): Disposable {
    emitter.on(topic, listener);
    return { [Symbol.dispose]: () => void emitter.off(topic, listener) };
  }

  return {
    publish,
    subscribe,

    publishLocalEvent<Topic extends keyof Topics>(topic: Topic, payload: Topics[Topic]) {
      emitter.emit(topic, payload);
    },

    publishAttachmentChange(
      { id, chatId, ownerId }: { id: string; chatId: string; ownerId: string },
      change: AttachmentChange,
    ) {
      publish(`user:${ownerId}`, { type: 'attachment', chatId, attachmentId: id, change });
    },

    /**
     * Yields immediately, then after each event on `topic` or after `pollIntervalMs`, until
     * `signal` aborts.
     */
    async *watchTopic(topic: keyof Topics, signal: AbortSignal) {
      let changed = Promise.withResolvers<void>();
      using _subscription = subscribe(topic, () => changed.resolve());
      using _listener = addAbortListener(signal, () => changed.resolve());
      while (!signal.aborted) {
        changed = Promise.withResolvers();
        yield;
        using _timer = setTimeout(changed.resolve, pollIntervalMs);
        await changed.promise;
      }
    },
  };
}
