import { beforeAll, expect, test } from 'vitest';
import { pendingForever } from '../../test/provider.ts';
import { startSatchelForFile } from '../../test/satchel.ts';
import { getRefusalReason } from '../../test/user.ts';
import { tokenUsage } from '../db/schema/usage.ts';

const server = startSatchelForFile();
let members;
beforeAll(async () => void ({ members } = (await server.signUpOwner()).trpc));

const listTokenRows = async (id) =>
  (await members.usage.query()).tokens.filter(({ userId }) => userId === id);

test('tokens are counted by model and month, whatever happens to the chat', async () => {
  const member = await server.signUp();
  const chat = await member.createChat();
  await chat.sendAndWait({
    text: 'One',
    attachmentIds: [await chat.upload('a.txt', 'Ten bytes.')],
  });
  await chat.sendAndWait('Two');
  await chat.sendAndWait({ text: 'Three', model: 'mock/blind' });
  const month = new Date().toISOString().slice(0, 7);
  const expectedRows = [
    { month, model: 'mock/blind', inputTokens: 12, outputTokens: 3 },
    { month, model: 'mock/seeing', inputTokens: 24, outputTokens: 6 },
  ];
  await expect.poll(() => listTokenRows(member.id)).toMatchObject(expectedRows);
  expect((await members.usage.query()).members[0]).toMatchObject({
    id: member.id,
    storedBytes: 10,
  });

  const body = new FormData();
  body.set('file', await (await member.http('/api/export')).blob(), 'export.zip');
  await chat.delete();
  const imported = await (await member.http('/api/imports', { method: 'POST', body })).json();
  expect(imported.chatIds).toHaveLength(1);
  expect(await listTokenRows(member.id)).toMatchObject(expectedRows);
  await members.remove.mutate({ id: member.id });
  expect(await listTokenRows(null)).toMatchObject(expectedRows);
});

test('a stopped reply is counted by an estimate', async () => {
  const member = await server.signUp();
  const chat = await member.createChat();
  server.provider.script.push(['word '.repeat(80), pendingForever]);
  await chat.send({ text: 'text '.repeat(4000) });
  await expect.poll(async () => JSON.stringify(await chat.get())).toContain('word');
  await member.trpc.messages.stop.mutate({ chatId: chat.id });
  await expect.poll(() => listTokenRows(member.id)).toMatchObject([{ outputTokens: 100 }]);
  expect((await listTokenRows(member.id))[0].inputTokens).toBeGreaterThan(5000);
});

test('a member is limited to the allowed models and to the budget of this month', async () => {
  const { id, trpc, createChat } = await server.signUp();
  const model = 'mock/blind';
  await server.db.orm
    .insert(tokenUsage)
    .values({ userId: id, month: '2020-01-01', model, inputTokens: 1000, outputTokens: 0 });
  await members.setLimits.mutate({ id, allowedModels: [model] });
  await members.setLimits.mutate({ id, monthlyTokenBudget: 15 });
  expect(await trpc.models.list.query()).toMatchObject({
    models: [{ id: model }],
    defaultModel: model,
  });
  const chat = await createChat();
  expect(await getRefusalReason(chat.send({ text: 'One' }))).toBe('unknown_model');

  const { reply } = await chat.sendAndWait({ text: 'One', model });
  await expect.poll(() => trpc.account.details.query()).toMatchObject({ monthlyTokens: 15 });
  await expect(chat.send({ text: 'Two', model })).rejects.toThrow('monthly budget of 15 tokens');
  const regeneration = trpc.messages.regenerate.mutate({
    chatId: chat.id,
    replyId: reply.id,
    model,
  });
  expect(await getRefusalReason(regeneration)).toBe('budget_exceeded');
  expect((await chat.get()).messages).toHaveLength(2);

  await members.setLimits.mutate({ id, allowedModels: null, monthlyTokenBudget: null });
  expect((await chat.sendAndWait('Two')).reply.status).toBe('done');
});
