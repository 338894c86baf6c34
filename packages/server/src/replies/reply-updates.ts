import { eq } from 'drizzle-orm';
import { setTimeout as sleep } from 'node:timers/promises';
import { pollIntervalMs } from '../cluster/events.ts';
import { stripSignatures, type Part } from '../db/message-parts.ts';
import { messages, type MessageStatus, type ReplyFailure, type Usage } from '../db/schema/chats.ts';
import type { ReplyContext } from './context.ts';

/** A subscriber's offset in a reply. */
export type ReplyCursor = [partCount: number, lastTextLength: number];

export type ReplyUpdate =
  /** Append `text` to the last part, then add `parts`. */
  | { type: 'progress'; text: string; parts: Part[] }
  /** The whole reply as it is stored. */
  | {
      type: 'end';
      status: MessageStatus;
      parts: Part[];
      failure: ReplyFailure | null;
      usage: Usage | null;
    };

/** Tokens that arrive within `frameMs` are batched into one update. */
const frameMs = 20;

function getPartText(parts: Part[], index: number) {
  const part = parts[index];
  return part && 'text' in part ? part.text : '';
}

/**
 * Streams a reply from the cursor `from` to its end. Each update is the difference between the
 * cursor and the current parts, in memory or at the last checkpoint, so no log is needed to resume.
 */
export async function* subscribeToReply(
  { db, events, activeReplies }: ReplyContext,
  replyId: string,
  { from = [0, 0], signal }: { from?: ReplyCursor; signal: AbortSignal },
): AsyncGenerator<{ cursor: ReplyCursor; update: ReplyUpdate }> {
  let cursor = from;
  let notifiedAt = -Infinity;
  for await (const _ of events.watchTopic(`reply:${replyId}`, signal)) {
    let parts = activeReplies.get(replyId)?.parts;
    if (!parts) {
      const { status, failure, usage } = messages;
      const [row] = await db
        .select({ status, failure, usage, parts: messages.parts })
        .from(messages)
        .where(eq(messages.id, replyId));
      if (row?.status !== 'streaming') {
        // The row is missing if the chat was deleted.
        const end = row ?? { status: 'stopped', parts: [], failure: null, usage: null };
        yield { cursor, update: { type: 'end', ...end, parts: stripSignatures(end.parts) } };
        return;
      }
      parts = row.parts;
      if (performance.now() - notifiedAt > pollIntervalMs) {
        events.publish(`writer:${replyId}`, 'subscribed');
        notifiedAt = performance.now();
      }
    }

    const [partCount, lastTextLength] = cursor;
    const text = getPartText(parts, partCount - 1).slice(lastTextLength);
    const newParts = structuredClone(stripSignatures(parts.slice(partCount)));
    if (text || newParts.length) {
      cursor = [parts.length, getPartText(parts, parts.length - 1).length];
      yield { cursor, update: { type: 'progress', text, parts: newParts } };
    }
    await sleep(frameMs);
  }
}
