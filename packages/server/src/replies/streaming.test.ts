import { expect, test } from 'vitest';
import { getRefusalReason } from '../../test/user.ts';
import { pendingForever, getRequestText } from '../../test/provider.ts';
import { startSatchelForFile } from '../../test/satchel.ts';

const server = startSatchelForFile({ plugins: {} });

function subscribeToUpdates(chat, replyId, lastEventId = undefined) {
  const seen = { text: '', id: lastEventId, end: undefined };
  const { unsubscribe } = server.user.trpc.messages.watch.subscribe(
    { chatId: chat.id, replyId, lastEventId },
    {
      onData({ id, data }) {
        seen.id = id;
        if (data.type === 'end') seen.end = data;
        else seen.text += data.text + data.parts.map((part) => part.text).join('');
      },
    },
  );
  return Object.assign(seen, { unsubscribe });
}

test('a reply goes on without a watcher, and is resumed with no gap or repeat', async () => {
  const chat = await server.user.createChat();
  const [second, last] = [Promise.withResolvers(), Promise.withResolvers()];
  server.provider.script.push(['One, ', second.promise, 'two, ', last.promise, 'three.']);
  const { replyId } = await chat.send({ text: 'Count.' });

  const before = subscribeToUpdates(chat, replyId);
  await expect.poll(() => before.text).toBe('One, ');
  before.unsubscribe();
  second.resolve();
  const after = subscribeToUpdates(chat, replyId, before.id);
  await expect.poll(() => after.text).toBe('two, ');
  last.resolve();

  await expect
    .poll(() => after.end)
    .toMatchObject({
      status: 'done',
      parts: [{ type: 'text', text: 'One, two, three.' }],
      usage: { inputTokens: 12, outputTokens: 3, cacheReadTokens: 8 },
    });
});

test('a stopped reply keeps its text and frees the chat, while other chats go on', async () => {
  const [chat, other] = [await server.user.createChat(), await server.user.createChat()];
  server.provider.script.push(['Half of it', pendingForever]);
  const { replyId } = await chat.send({ text: 'Go.' });
  const seen = subscribeToUpdates(chat, replyId);
  await expect.poll(() => seen.text).toBe('Half of it');

  expect(await getRefusalReason(chat.send({ text: 'Again.' }))).toBe('chat_busy');
  expect((await other.sendAndWait('Meanwhile.')).reply.status).toBe('done');
  await server.user.trpc.messages.stop.mutate({ chatId: chat.id });

  expect(await chat.waitForReply(replyId)).toMatchObject({ status: 'stopped', text: 'Half of it' });
  expect(getRequestText((await chat.sendAndWait('Go on.')).request, 'assistant')).toBe(
    'Half of it',
  );
});

test('one stream tells a user of all their replies, and nobody else', async () => {
  const stranger = await server.signUp();
  const [own, others] = [[], []];
  const streams = [
    server.user.trpc.events.subscribe(undefined, { onData: (event) => own.push(event) }),
    stranger.trpc.events.subscribe(undefined, { onData: (event) => others.push(event) }),
  ];
  await expect.poll(() => [own, others]).toEqual([[{ type: 'sync' }], [{ type: 'sync' }]]);

  const { reply } = await (
    await server.user.createChat()
  ).sendAndWait('Hello.', [{ reasoning: 'Hm.' }, 'Hi.']);

  await expect
    .poll(() => own.find(({ update }) => update?.type === 'end'))
    .toMatchObject({
      replyId: reply.id,
      update: {
        parts: [
          { type: 'reasoning', text: 'Hm.' },
          { type: 'text', text: 'Hi.' },
        ],
      },
    });
  expect(others).toEqual([{ type: 'sync' }]);
  for (const stream of streams) stream.unsubscribe();
});

test('a temporary failure is retried, and a lasting one says why', async () => {
  const chat = await server.user.createChat();
  expect((await chat.sendAndWait('First.', { status: 503 }, 'Back.')).reply.text).toBe('Back.');

  const { reply } = await chat.sendAndWait('Second.', [
    'Half',
    { error: 'The upstream went away.' },
  ]);
  expect(reply).toMatchObject({ status: 'failed', text: 'Half' });
  expect(reply.failure.message).toContain('The upstream went away.');

  const { request } = await chat.sendAndWait('Third.');
  expect(getRequestText(request, 'assistant')).toBe('Back.\nHalf\n\n[This reply failed.]');
});

test('with no plugins it is a text chat', async () => {
  const chat = await server.user.createChat();
  const { request } = await chat.sendAndWait('Hello.');

  expect(request.tools).toBeUndefined();
  expect(getRequestText(request, 'system')).not.toMatch(/file/i);
  expect(await server.user.trpc.attachments.settings.query()).toMatchObject({
    enabled: false,
    types: [],
  });
  expect(await chat.tryUpload('a.txt', 'text')).toMatchObject({
    status: 415,
    reason: 'unsupported_type',
  });
});
