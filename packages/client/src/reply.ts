import type { Part, ReplyUpdate, SatchelRouter } from '@satchel/server';
import type { TRPCClient } from '@trpc/client';
import { toSatchelError } from './error.ts';

export interface ReplyOptions {
  chatId: string;
  replyId: string;
  /** Unsubscribes. Generation continues until `messages.stop`. */
  signal?: AbortSignal;
}

// 16 attempts take about one minute, which covers a server restart but lets a script exit if the
// server is down.
const maxAttempts = 16;

const getMessageText = (parts: Part[]) =>
  parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n\n');

/**
 * Yields a reply's updates through its `end` update, with no gap or duplicate after a reconnect.
 * `added` is the new answer text, excluding reasoning and tool calls.
 */
export async function* streamReply(
  { messages }: TRPCClient<SatchelRouter>,
  { chatId, replyId, signal }: ReplyOptions,
): AsyncGenerator<ReplyUpdate & { added: string }, void> {
  let parts: Part[] = [];
  const updates = messages.watch.subscribe(
    { chatId, replyId },
    { signal, context: { maxAttempts } },
  );
  try {
    for await (const { data: update } of updates) {
      const previousLength = getMessageText(parts).length;
      parts = applyReplyUpdate(parts, update);
      yield { ...update, added: getMessageText(parts).slice(previousLength) };
      if (update.type === 'end') return;
    }
  } catch (error) {
    throw toSatchelError(error, signal);
  }
  throw toSatchelError(undefined, signal);
}

/** Returns `parts` with `update` applied. Unchanged parts retain their object identity. */
export function applyReplyUpdate(parts: readonly Part[], update: ReplyUpdate): Part[] {
  if (update.type === 'end') return update.parts;
  const last = parts.at(-1);
  const extendedParts =
    update.text && last && 'text' in last
      ? parts.with(-1, { ...last, text: last.text + update.text })
      : parts;
  return [...extendedParts, ...update.parts];
}
