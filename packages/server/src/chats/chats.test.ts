import { expect, test } from 'vitest';
import { getRefusalReason } from '../../test/user.ts';
import { getRequestText } from '../../test/provider.ts';
import { createLogText } from '../../test/samples.ts';
import { startSatchelForFile, startSatchelForTest } from '../../test/satchel.ts';
import { joinTextParts } from '../db/message-parts.ts';

const server = startSatchelForFile();
const getBranchTexts = async (chat) =>
  (await chat.get()).messages.map(({ parts }) => joinTextParts(parts));

test('edits and regenerations are branches, and files stay with their message', async () => {
  const { trpc, createChat } = server.user;
  const chat = await createChat();
  const [kept, dropped] = [
    await chat.upload('kept.txt', 'kept words'),
    await chat.upload('dropped.txt', 'dropped words'),
  ];
  const first = await chat.sendAndWait({ text: 'First.', attachmentIds: [kept, dropped] }, 'One.');
  await chat.sendAndWait('More.', 'Two.');

  const edit = await chat.sendAndWait(
    { text: 'Edited.', attachmentIds: [kept], replaces: first.messageId },
    'Three.',
  );
  expect(getRequestText(edit.request)).toContain('kept words');
  expect(getRequestText(edit.request)).not.toMatch(/dropped words|First\./);

  server.provider.script.push('Four.');
  const { replyId } = await trpc.messages.regenerate.mutate({
    chatId: chat.id,
    replyId: edit.reply.id,
    model: 'mock/seeing',
  });
  expect(await chat.waitForReply(replyId)).toMatchObject({ siblingIds: [edit.reply.id, replyId] });
  expect(await getBranchTexts(chat)).toEqual(['Edited.', 'Four.']);

  await trpc.chats.selectBranch.mutate({ chatId: chat.id, messageId: first.messageId });
  expect(await getBranchTexts(chat)).toEqual(['First.', 'One.', 'More.', 'Two.']);
  expect((await chat.remove(dropped)).status).toBe(409);
});

test('a repeated send is one message, even at the same moment', async () => {
  const chat = await server.user.createChat();
  const input = {
    text: 'Once.',
    attachmentIds: [await chat.upload('a.txt', 'once')],
    clientMessageId: 'mine-1',
  };
  const [first, ...others] = await Promise.all([
    chat.send(input),
    chat.send(input),
    chat.send(input),
  ]);
  await chat.waitForReply(first.replyId);

  expect([...others, await chat.send(input)]).toEqual([first, first, first]);
  expect(await getBranchTexts(chat)).toEqual(['Once.', 'Done.']);
});

test('only a listed name is a command', async () => {
  const chat = await server.user.createChat();
  expect((await server.user.trpc.commands.query()).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['new', 'model', 'help']),
  );
  expect(await getRefusalReason(chat.send({ text: '/new' }))).toBe('bad_request');
  for (const text of ['/etc/hosts is wrong', '/help/me', '/newer'])
    expect(getRequestText((await chat.sendAndWait(text)).request)).toContain(text);
});

test('the list has the chats that hold anything, latest first, in pages', async () => {
  const { trpc, createChat } = await server.signUp();
  await createChat();
  for (const text of ['One', 'Two', `Three ${createLogText(9)}`])
    await (await createChat()).sendAndWait(text);
  const first = await trpc.chats.list.query({ limit: 2 });
  const second = await trpc.chats.list.query({ limit: 2, cursor: first.nextCursor });

  expect([...first.chats, ...second.chats].map(({ title }) => title)).toEqual([
    expect.stringMatching(/^Three Day 0.{40,48}…$/),
    'Two',
    'One',
  ]);
  expect(second.nextCursor).toBeNull();
});

test("search finds a user's own chats by messages, file names and file text, in any script", async () => {
  const user = await server.signUp();
  const [talk, files] = [await user.createChat(), await user.createChat()];
  await talk.sendAndWait('Where is the Café?', 'Рядом с вокзалом.');
  await files.sendAndWait({
    text: 'Here.',
    attachmentIds: [
      await files.upload('100%_budget.txt', `${createLogText(300)}\n会议室的钥匙在前台`),
    ],
  });
  const searchChats = (query, who = user) => who.trpc.chats.search.query({ query });

  expect(await searchChats('cafe')).toMatchObject([
    { id: talk.id, match: { snippet: 'Where is the Café?' } },
  ]);
  expect(await searchChats('вокзал')).toMatchObject([{ id: talk.id }]);
  expect(await searchChats('100%_bud')).toMatchObject([
    { id: files.id, match: { attachment: { name: '100%_budget.txt' } } },
  ]);
  expect(await searchChats('钥匙')).toMatchObject([
    { id: files.id, match: { snippet: expect.stringContaining('钥匙') } },
  ]);
  for (const query of ['钥匙 cafe', "'); -- & | !", ''])
    expect(await searchChats(query)).toEqual([]);
  expect(await searchChats('cafe', server.user)).toEqual([]);
});

test("the model is told the user's instructions and date", async () => {
  const user = await server.signUp();
  await user.trpc.account.setInstructions.mutate({ instructions: 'Answer in verse.' });
  const chat = await user.createChat();
  // These two time zones are 26 hours apart, so their dates always differ.
  for (const timeZone of ['Etc/GMT+12', 'Pacific/Kiritimati'])
    await chat.sendAndWait({ text: 'Hi.', timeZone });
  const { request } = await chat.sendAndWait({ text: 'Hi.', timeZone: 'Pacific/Kiritimati' });

  expect(getRequestText(request, 'system')).toContain('Answer in verse.');
  expect(getRequestText(request, 'user').match(/\[Date: \d{4}-\d\d-\d\d\]/g)).toHaveLength(2);
});

test('a title model names a chat, once one is chosen', async () => {
  const titled = await startSatchelForTest({
    provider: server.provider,
    models: { ...server.provider.models, titleModel: 'mock/bare' },
  });
  const chat = await (await titled.signUp()).createChat();
  await chat.sendAndWait('Hello there.', 'Hi.', '"A greeting."');
  await expect.poll(async () => (await chat.get()).title).toBe('A greeting');
});

test('with no model, the Offline reader lists the files and quotes them', async () => {
  const offline = await startSatchelForTest({ models: undefined });
  const user = await offline.signUp();
  const chat = await user.createChat();
  const { defaultModel: model } = await user.trpc.models.list.query();
  const id = await chat.upload(
    'log.txt',
    `${createLogText(4000)}\nThe anchor was lost near Bergen.`,
  );
  const { reply } = await chat.sendAndWait({
    model,
    text: 'Where was the anchor lost?',
    attachmentIds: [id],
  });

  expect(reply.text).toMatch(/not a language model[^]*log\.txt[^]*near Bergen[^]*connect a model/);
  expect(reply.text).toContain(`(attachment:${id}#${(await chat.getAttachment(id)).sectionCount})`);
  expect(offline.provider.requests).toEqual([]);
});

test('returning to a version returns to the branch that was read there', async () => {
  const chat = await server.user.createChat();
  const selectBranch = async ({ messageId }) => {
    await server.user.trpc.chats.selectBranch.mutate({ chatId: chat.id, messageId });
    return (await chat.get()).messages.at(-1).id;
  };
  const root = await chat.sendAndWait('Root');
  const older = await chat.sendAndWait('Older');
  await chat.sendAndWait({ text: 'Newer', replaces: older.messageId });
  await selectBranch(older);
  await chat.sendAndWait({ text: 'Other root', replaces: root.messageId });
  expect(await selectBranch(root)).toBe(older.reply.id);
});

test('/compact passes on its words, and is refused in an empty chat', async () => {
  const chat = await server.user.createChat();
  await expect(chat.send({ text: '/compact' })).rejects.toThrow('nothing to summarise');
  await chat.sendAndWait('Invoice 17 is open.');
  for (const focus of ['keep the invoice numbers', 'drop the dates']) {
    const { request } = await chat.sendAndWait(`/compact ${focus}`);
    expect(getRequestText(request, 'system')).toContain(focus);
  }
});
