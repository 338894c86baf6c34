import { expect, test } from 'vitest';
import * as plugins from '../../test/fault-injection-plugins.ts';
import { getRequestText, pendingForever } from '../../test/provider.ts';
import { faultInjectionPlugins } from '../../test/samples.ts';
import { startSatchelForFile, startSatchelForTest } from '../../test/satchel.ts';
import { createCaller, getRefusalReason } from '../../test/user.ts';

const server = startSatchelForFile({
  pluginsUrl: faultInjectionPlugins,
  limits: {
    maxReplyFiles: 2,
    maxReplyToolCalls: 5,
    maxResponseLength: 1000,
    maxParallelRepliesPerUser: 2,
    maxChatMessages: 6,
  },
});
const createSendFileCall = (content) => ({ tool: 'send_file', input: { name: 'a.txt', content } });

test('tools reach only the files of the current branch', async () => {
  const chat = await server.user.createChat();
  const [removedId, keptId] = [
    await chat.upload('a.txt', 'code PRIVATE'),
    await chat.upload('b.txt', 'code OPEN'),
  ];
  const { messageId } = await chat.sendAndWait({ attachmentIds: [removedId, keptId] });
  const { request, reply } = await chat.sendAndWait(
    { attachmentIds: [keptId], replaces: messageId },
    [
      { tool: 'search_attachments', input: { query: 'code' } },
      { tool: 'read_attachment', input: { attachmentId: removedId } },
      { tool: 'send_file', input: { attachmentId: removedId } },
    ],
  );

  expect(getRequestText(request, 'tool')).toContain('OPEN');
  expect(getRequestText(request)).not.toContain('PRIVATE');
  expect(reply.parts.filter(({ failed }) => failed)).toHaveLength(2);
});

test.each(['', ' \n'])('the answer %j after a tool call is a failure', async (answer) => {
  const chat = await server.user.createChat();
  const { reply } = await chat.sendAndWait(
    'Go.',
    ['Let me look.', { tool: 'search_attachments', input: { query: 'a' } }],
    [answer],
  );
  expect(reply).toMatchObject({
    status: 'failed',
    failure: { message: 'The model ended without an answer.' },
  });
});

test('a looping reply meets the limits on files, tool calls and length', async () => {
  const sendLoop = async (...script) =>
    (await (await server.user.createChat()).sendAndWait('Go.', ...script)).reply;
  const withFiles = await sendLoop(['1', '2', '3'].map(createSendFileCall));
  expect(withFiles.parts.filter(({ type }) => type === 'attachment')).toHaveLength(2);
  expect(withFiles.parts.find(({ failed }) => failed).output).toContain('up to 2 files');
  expect((await sendLoop([...'123456'].map(createSendFileCall))).failure.message).toContain(
    'more than 5 tool calls',
  );
  expect((await sendLoop([...Array(300).fill('word '), pendingForever])).failure.message).toContain(
    'longer than 1000',
  );
});

test('parallel replies and the messages of a chat are limited', async () => {
  const user = await server.signUp();
  const chats = [await user.createChat(), await user.createChat(), await user.createChat()];
  for (let count = 0; count < 3; count++) await chats[2].sendAndWait('More.');
  expect(await getRefusalReason(chats[2].send({ text: 'More.' }))).toBe('bad_request');

  server.provider.script.push([pendingForever], [pendingForever]);
  for (const chat of chats.slice(0, 2)) await chat.send({ text: 'Go.' });
  expect(await getRefusalReason((await user.createChat()).send({ text: 'Go.' }))).toBe('busy');
});

test('tools, procedures, sniffs and providers time out', async () => {
  const createSniffer = (name, sniff) => ({
    accepts: [{ mediaType: `application/x-${name}`, label: name, extensions: [], sniff }],
    process() {},
  });
  const { signUp, logs } = await startSatchelForTest({
    pluginsUrl: faultInjectionPlugins,
    plugins: {
      ...plugins,
      stalling: createSniffer('stalling', () => pendingForever),
      spinning: createSniffer('spinning', () => {
        for (;;);
      }),
    },
    limits: { toolTimeoutMs: 200, sniffTimeoutMs: 200, providerTimeoutMs: 3000 },
  });
  const user = await signUp();
  const chat = await user.createChat();
  const attachmentId = await chat.upload('a.txt', 'text');
  expect(logs.filter((line) => line.includes('a sniff failed')).length).toBeGreaterThanOrEqual(2);
  await expect(
    user.trpc.attachments.faulty.stall.query({ chatId: chat.id, attachmentId }),
  ).rejects.toThrow('did not finish');

  const { reply } = await chat.sendAndWait('Go.', [
    { tool: 'stall', input: {} },
    { tool: 'spin', input: {} },
  ]);
  expect(reply.parts.filter(({ failed }) => failed).map(({ output }) => output)).toEqual(
    Array(2).fill(expect.stringContaining('did not finish')),
  );
  expect((await chat.sendAndWait('Go.', ['Half', { keepAlive: true }])).reply).toMatchObject({
    status: 'failed',
    text: 'Half',
    failure: { message: 'The provider sent nothing for 3 seconds.' },
  });
});

test('a reply that a shutdown ends is marked as interrupted, and one that the user stops is not', async () => {
  const first = await startSatchelForTest();
  const user = await first.signUp();
  const chats = [await user.createChat(), await user.createChat()];
  for (const chat of chats) {
    first.provider.script.push(['Half', pendingForever]);
    await chat.send({ text: 'Go.' });
    await expect.poll(async () => (await chat.get()).messages[1].parts).toHaveLength(1);
  }
  await user.trpc.messages.stop.mutate({ chatId: chats[0].id });
  await first.satchel.close();

  const { openChat } = createCaller(
    await startSatchelForTest({ db: first.db, origin: first.url }),
    user.headers,
  );
  expect(
    await Promise.all(chats.map(async ({ id }) => (await openChat(id).get()).messages[1])),
  ).toMatchObject([
    { status: 'stopped', failure: null },
    {
      status: 'stopped',
      failure: { message: expect.stringContaining('interrupted') },
      parts: [{ text: 'Half' }],
    },
  ]);
});
