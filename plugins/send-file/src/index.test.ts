import { describePluginContract } from '@satchel/plugin/testing';
import { expect, test } from 'vitest';
import { getRequestText } from '../../../packages/server/test/provider.ts';
import { startSatchelForFile } from '../../../packages/server/test/satchel.ts';
import { sendFilePlugin } from './index.ts';

describePluginContract(sendFilePlugin());

const server = startSatchelForFile({
  acceptedMediaTypes: ['text/plain', 'text/csv'],
  limits: { maxFileBytes: 100 },
});
const createToolCall = (input) => ({ tool: 'send_file', input });
const listAttachments = (reply) => reply.parts.filter(({ type }) => type === 'attachment');

test('a new file reaches the user, and the model can use its id', async () => {
  const chat = await server.user.createChat();
  const { reply, request } = await chat.sendAndWait(
    'A table, please.',
    createToolCall({ name: '../totals.csv', content: 'a,b\n1,ö\n' }),
  );
  const [file] = listAttachments(reply);

  expect(await chat.getAttachment(file.id)).toMatchObject({
    name: 'totals.csv',
    state: 'sent',
    authorId: null,
    expiresAt: null,
  });
  expect(await (await chat.download(file.id)).text()).toBe('a,b\n1,ö\n');
  expect(getRequestText(request, 'tool')).toContain(file.id);
  expect(
    listAttachments(
      (await chat.sendAndWait('Again.', createToolCall({ attachmentId: file.id }))).reply,
    ),
  ).toEqual([file]);
});

test("it passes the checks of an upload, and cannot take another chat's file", async () => {
  const [chat, other] = [await server.user.createChat(), await server.user.createChat()];
  const foreign = await other.upload('a.txt', 'text');
  await other.sendAndWait({ attachmentIds: [foreign] });
  const calls = [
    { name: 'a.txt', content: 'x'.repeat(101) },
    { name: 'a.json', content: '{}' },
    { attachmentId: foreign },
    {},
  ];
  const { reply, request } = await chat.sendAndWait('Go.', calls.map(createToolCall));

  expect([reply.status, listAttachments(reply)]).toEqual(['done', []]);
  expect(getRequestText(request, 'tool')).toMatch(
    /larger than 100 bytes.*\n.*not accepted.*\n.*No such chat or file.*\n.*Give a name/,
  );
});
