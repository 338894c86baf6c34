import { client, hasErrorReason } from '#lib/client.ts';
import { applyReplyUpdate, type Part, type UserEvent, type ReplyUpdate } from '@satchel/client';

/** The accumulated parts of a reply, so that a tab opened mid-stream gets the full text. */
export interface ReplySnapshot {
  type: 'reply';
  chatId: string;
  replyId: string;
  parts: Part[];
  end?: Extract<ReplyUpdate, { type: 'end' }>;
}

export type TabEvent =
  | Exclude<UserEvent, { type: 'reply' }>
  | ReplySnapshot
  /** Applies until the next `sync` event. */
  | { type: 'connection-lost' }
  | { type: 'signed-out' };

/** Whether an event reports extraction progress, which affects only one attachment. */
export const isAttachmentUpdate = (
  event: TabEvent,
): event is Extract<TabEvent, { type: 'attachment' }> & { change: 'updated' } =>
  event.type === 'attachment' && event.change === 'updated';

type Listener = (event: TabEvent) => void;

// A disconnection shorter than `graceMs` is not reported.
const graceMs = 2500;

const openChannel = (userId: string) => new BroadcastChannel(`events of ${userId}`);

/** Sends `event` to all of the user's tabs, including this one. */
export const broadcastToTabs = (userId: string, event: TabEvent) =>
  openChannel(userId).postMessage(event);

/**
 * Browsers allow six HTTP/1.1 connections per origin, so the tab that holds a Web Lock runs the
 * event stream and relays it to the other tabs.
 */
export function subscribeToUserEvents(userId: string, listener: Listener, signal: AbortSignal) {
  const channel = openChannel(userId);
  channel.onmessage = ({ data }: MessageEvent<TabEvent>) => listener(data);
  signal.addEventListener('abort', () => channel.close());
  if (!navigator.locks) return subscribeWhileVisible(userId, listener, signal);

  function relayEvent(event: TabEvent) {
    channel.postMessage(event);
    listener(event);
  }
  navigator.locks
    .request(channel.name, { signal }, () => runEventStream(userId, relayEvent, signal))
    .catch(() => {});
}

/**
 * The fallback for insecure contexts, which lack Web Locks: only visible tabs open an event stream.
 */
function subscribeWhileVisible(userId: string, listener: Listener, signal: AbortSignal) {
  let visibility: AbortController | undefined;
  function updateSubscription() {
    visibility?.abort();
    visibility = new AbortController();
    if (!document.hidden)
      void runEventStream(userId, listener, AbortSignal.any([signal, visibility.signal]));
  }
  document.addEventListener('visibilitychange', updateSubscription, { signal });
  updateSubscription();
}

function runEventStream(userId: string, emit: Listener, signal: AbortSignal) {
  const replies = new Map<string, Part[]>();
  let disconnectTimer: ReturnType<typeof setTimeout> | undefined;

  function onData(event: UserEvent) {
    clearTimeout(disconnectTimer);
    disconnectTimer = undefined;
    if (event.type === 'reply-started') replies.delete(event.replyId);
    if (event.type !== 'reply') return emit(event);

    const { update, ...address } = event;
    const parts = applyReplyUpdate(replies.get(event.replyId) ?? [], update);
    if (update.type === 'end') replies.delete(event.replyId);
    else replies.set(event.replyId, parts);
    emit({ ...address, parts, end: update.type === 'end' ? update : undefined });
  }

  /** The client retries transient errors itself, so `error` ended the stream. */
  async function onError(error: unknown) {
    if (!hasErrorReason('unauthorized', error)) return emit({ type: 'connection-lost' });
    // A password change ends this browser's session too, but replaces its cookie with a new one.
    const status = await client.account.status.query().catch(() => undefined);
    if (status && status.person?.id !== userId) emit({ type: 'signed-out' });
    else if (!signal.aborted) stream = subscribeToEvents();
  }

  const subscribeToEvents = () =>
    client.events.subscribe(undefined, {
      onData,
      onError: (error) => void onError(error),
      onConnectionStateChange({ error }) {
        if (error) disconnectTimer ??= setTimeout(emit, graceMs, { type: 'connection-lost' });
      },
    });
  let stream = subscribeToEvents();
  return new Promise<void>((resolve) =>
    signal.addEventListener('abort', () => {
      clearTimeout(disconnectTimer);
      resolve(stream.unsubscribe());
    }),
  );
}
