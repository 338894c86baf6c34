import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntil } from './timing.ts';

const maxLossMs = 2000;
const wordIntervalMs = 100;

export const longReplyPrompt = 'Write until the server is killed.';

/** Builds the mock model's steps for `longReplyPrompt`, which stream text for one minute. */
export const buildLongReply = () =>
  Array.from({ length: 600 }, (_, index) => [
    sleep(wordIntervalMs * index, undefined, { ref: false }),
    `word${index} `,
  ]).flat();

/**
 * Kills `server` while it streams a reply to `caller`. Returns a function that verifies the stored
 * reply once a server has recovered it, and returns the milliseconds of text that were lost.
 */
export async function killDuringReply(server, caller) {
  const tryCall = (call) => waitUntil(`${call} succeeds`, () => call().catch(() => false));
  const chat = await tryCall(() => caller.createChat());
  const { replyId } = await tryCall(() =>
    chat.send({ text: longReplyPrompt, clientMessageId: chat.id }),
  );
  const snapshots = [];
  let text = '';
  const subscription = caller.trpc.messages.watch.subscribe(
    { chatId: chat.id, replyId },
    {
      onData({ data }) {
        if (data.type === 'end') return;
        text += data.text + data.parts.map((part) => part.text).join('');
        if (text) snapshots.push({ length: text.length, time: performance.now() });
      },
    },
  );
  await waitUntil(
    'the reply outlasts the allowed loss',
    () => snapshots.at(-1)?.time - snapshots[0]?.time > maxLossMs + 500,
  );
  const killTime = performance.now();
  await server.stop('SIGKILL');
  subscription.unsubscribe();

  return async () => {
    const reply = await chat.waitForReply(replyId);
    assert.equal(reply.status, 'stopped');
    assert(reply.failure, 'An interrupted reply is stored as stopped by its user.');
    assert(text.startsWith(reply.text) || reply.text.startsWith(text), 'The stored text differs.');
    const firstLost = snapshots.find(({ length }) => length > reply.text.length);
    const lossMs = Math.max(0, Math.round(killTime - (firstLost?.time ?? killTime)));
    assert(lossMs <= maxLossMs, `A kill lost the last ${lossMs} ms of a reply.`);
    return lossMs;
  };
}
