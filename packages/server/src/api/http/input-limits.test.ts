import { expect, test } from 'vitest';
import { startSatchelForFile } from '../../../test/satchel.ts';
import { getRefusalReason } from '../../../test/user.ts';

const server = startSatchelForFile({ limits: { maxChats: 3 } });

test('an input with too many values is refused before validation, but punctuation in text is not', async () => {
  const chat = await server.user.createChat();
  await expect(chat.send({ text: 'Hi.', attachmentIds: Array(1_900_000).fill(1) })).rejects.toThrow(
    'more than 10000 values',
  );
  expect((await chat.sendAndWait('\\",[{'.repeat(10_000))).reply.status).toBe('done');
});

test('a batch takes five heavy queries', async () => {
  const { id: chatId } = await server.user.createChat();
  const input = encodeURIComponent(JSON.stringify({ ...Array(7).fill({ chatId }) }));
  const results = await (
    await server.user.http(`/api/trpc/${Array(7).fill('chats.get')}?batch=1&input=${input}`)
  ).json();
  expect(results.map(({ error }) => error?.data.reason)).toEqual([
    ...Array(5),
    'bad_request',
    'bad_request',
  ]);
});

test('a user has a limited number of chats', async () => {
  const user = await server.signUp();
  for (let count = 0; count < 3; count++) await user.createChat();
  expect(await getRefusalReason(user.createChat())).toBe('quota_exceeded');
});
