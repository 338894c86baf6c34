import { strict as assert } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDeployment } from './deployment.ts';
import { measureDuration, waitUntil } from './timing.ts';

const [userCount, chatsEach] = [10, 20];
const words = Array.from({ length: 100 }, (_, index) => `word${index} `);
const wordMs = 50;

/** Streams 200 concurrent replies from one server. With two servers, subscribers use the other. */
export async function runReplyTrial(options) {
  // Replies pause after the first word until every subscriber has received it, so that all 200 are
  // concurrent.
  const allBegun = Promise.withResolvers();
  const buildReplySteps = () =>
    words.flatMap((word, index) => [word, allBegun.promise.then(() => sleep(wordMs * index))]);
  await using deployment = await startDeployment({ ...options, answerTo: buildReplySteps });
  using subscriptions = new DisposableStack();

  async function startReply([writer, subscriber = writer]) {
    const { id: chatId, send } = await writer.createChat();
    const { replyId } = await send({ text: 'Go.' });
    const received = { text: '' };
    function onData({ data }) {
      if (data.type === 'end') received.end = data;
      else received.text += data.text + data.parts.map(({ text }) => text).join('');
    }
    subscriptions.adopt(
      subscriber.trpc.messages.watch.subscribe({ chatId, replyId }, { onData }),
      (it) => it.unsubscribe(),
    );
    return received;
  }

  const callers = await Promise.all(Array.from({ length: userCount }, deployment.signUp));
  let receivedReplies;
  const allBegunMs = await measureDuration(async () => {
    receivedReplies = await Promise.all(
      callers.flatMap((caller) => Array(chatsEach).fill(caller)).map(startReply),
    );
    await waitUntil('all replies have begun', () => receivedReplies.every(({ text }) => text));
  });
  allBegun.resolve();
  const allEndedMs = await measureDuration(() =>
    waitUntil('all replies have ended', () => receivedReplies.every(({ end }) => end)),
  );

  for (const { text, end } of receivedReplies) {
    assert.deepEqual([end.status, end.parts], ['done', [{ type: 'text', text: words.join('') }]]);
    assert(words.join('').startsWith(text));
  }
  const lagMs = allEndedMs - wordMs * (words.length - 1);
  return {
    replies: receivedReplies.length,
    allBegunMs,
    lagMs,
    serverMB: await deployment.servers[0].readMemoryMb(),
  };
}
