import { expect, test } from 'vitest';
import { getRequestText } from '../../test/provider.ts';
import { createLogText, faultInjectionPlugins } from '../../test/samples.ts';
import { startSatchelForFile } from '../../test/satchel.ts';
import { countTokens } from '../text/tokens.ts';

const server = startSatchelForFile({
  pluginsUrl: faultInjectionPlugins,
  limits: { maxReplySteps: 4 },
});
const search = { tool: 'search_attachments', input: { query: 'sea' } };

test("a bad call, and a file that is another chat's or unsent, are ordinary results", async () => {
  const [chat, other] = [await server.user.createChat(), await server.user.createChat()];
  const [foreign, unsent] = [
    await other.upload('a.txt', 'sea secret'),
    await chat.upload('b.txt', 'sea secret'),
  ];
  await other.sendAndWait({ attachmentIds: [foreign] });
  const createReadCall = (attachmentId) => ({ tool: 'read_attachment', input: { attachmentId } });
  const { reply, request } = await chat.sendAndWait('Go.', [
    createReadCall(foreign),
    createReadCall(unsent),
    createReadCall('../x'),
    createReadCall(7),
    { tool: 'constructor', input: {} },
    search,
  ]);

  expect(reply.status).toBe('done');
  expect(reply.parts.filter(({ failed }) => failed)).toHaveLength(5);
  expect(getRequestText(request)).not.toContain('secret');
});

test('steps are bounded, and the last one must answer', async () => {
  const chat = await server.user.createChat();
  const { reply, requests } = await chat.sendAndWait('Go.', ...Array(9).fill(search));

  expect(requests.map((request) => request.tool_choice)).toEqual(['auto', 'auto', 'auto', 'none']);
  expect(reply.parts.at(-1)).toMatchObject({ kind: 'step_limit' });
});

test('a stop in the middle of a tool call spoils no later turn', async () => {
  const chat = await server.user.createChat();
  server.provider.script.splice(0, Infinity, { tool: 'stall', input: {} });
  const { replyId } = await chat.send({ text: 'Go.' });
  await expect
    .poll(async () => (await chat.get()).messages[1].parts)
    .toMatchObject([{ type: 'tool-call' }]);
  await server.user.trpc.messages.stop.mutate({ chatId: chat.id });
  expect((await chat.waitForReply(replyId)).status).toBe('stopped');

  const { request } = await chat.sendAndWait('Never mind.');
  expect(request.messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'tool',
    'assistant',
    'user',
  ]);
  const bare = await chat.sendAndWait({ model: 'mock/bare', text: 'And you?' });
  expect(bare.request.messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'user',
    'assistant',
    'user',
  ]);
});

test('tool results never push a request past a small window', async () => {
  const chat = await server.user.createChat();
  const attachmentId = await chat.upload('log.txt', createLogText(5000));
  const reads = [9, 19, 29].map((from) =>
    Array(3).fill({ tool: 'read_attachment', input: { attachmentId, from } }),
  );
  const { reply, requests } = await chat.sendAndWait(
    { model: 'mock/tiny', attachmentIds: [attachmentId] },
    ...reads,
  );

  expect(reply.status).toBe('done');
  for (const request of requests)
    expect(countTokens(JSON.stringify(request.tools) + getRequestText(request))).toBeLessThan(6400);
});

test('an echoed block reaches neither the screen nor the next request', async () => {
  const chat = await server.user.createChat();
  const attachmentIds = [await chat.upload('a.txt', 'the file')];
  const { reply } = await chat.sendAndWait({ attachmentIds }, [
    'Yes. <attach',
    'ment name="a.txt">the fi',
    'le</attachm',
    'ent>Done.',
  ]);

  expect(reply.text).toBe('Yes. Done.');
  expect(getRequestText((await chat.sendAndWait('Thanks.')).request, 'assistant')).toBe(
    'Yes. Done.',
  );
});
