import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startMockForTest } from '../../test/providers/catalog.ts';
import {
  createVllm,
  defineServer,
  groq,
  mistral,
} from '../../test/providers/compatible-servers.ts';
import { createGreyPng, enforceRule } from '../../test/providers/mock.ts';
import { ollama } from '../../test/providers/ollama.ts';
import { startSatchel, startSatchelForTest } from '../../test/satchel.ts';
import { exportAs, importAs } from '../../test/transfer.ts';
import { createCaller } from '../../test/user.ts';

let server, owner;
beforeAll(async () => {
  server = await startSatchel();
  owner = await server.signUpOwner();
});
afterAll(() => server.close());

/** Connects a mock of `dialect`, and opens a chat with its model `name`. */
async function openChat(dialect, name, connectionFields = {}) {
  const mock = await startMockForTest(dialect);
  await owner.trpc.models.saveConnection.mutate({
    ...mock.connection,
    id: 'x',
    ...connectionFields,
  });
  onTestFinished(() => owner.trpc.models.removeConnection.mutate({ id: 'x' }));
  const chat = await owner.createChat();
  const model = `x/${name}`;

  async function runTurn({ imageCount = 0, ...input } = {}) {
    const attachmentIds = input.attachmentIds ?? [];
    for (let index = 0; index < imageCount; index++)
      attachmentIds.push(await chat.upload(`${index}.png`, createGreyPng(32 + index)));
    mock.requests.length = 0;
    const { replyId } = await chat.send({ model, text: 'Hello', ...input, attachmentIds });
    const { status, parts } = await chat.waitForReply(replyId);
    const notices = parts.flatMap(({ kind, limit }) =>
      kind ? `${kind} ${limit ?? ''}`.trim() : [],
    );
    return { status, notices, requestCount: mock.requests.length };
  }
  const getProfile = async (caller = owner) =>
    (await caller.trpc.models.list.query()).models.find(({ id }) => id === model);
  return { mock, chat, model, runTurn, getProfile };
}

const firstTry = { status: 'done', notices: [], requestCount: 1 };
const createLongText = (lineCount) =>
  'The tide came in, and the tide went out.\n'.repeat(lineCount);

test('a default vLLM server answers, and every server remembers its limits', async () => {
  const name = 'Qwen/Qwen3-VL-8B-Instruct-AWQ';
  const { chat, runTurn, getProfile } = await openChat(createVllm(name, 1), name);
  expect(await runTurn({ imageCount: 2 })).toEqual({
    status: 'done',
    notices: ['tools_refused', 'image_count_refused 1'],
    requestCount: 3,
  });
  expect(await runTurn()).toEqual(firstTry);

  const second = await startSatchelForTest({
    db: server.db,
    storage: server.storage,
    origin: server.url,
  });
  expect(await getProfile(createCaller(second, owner.headers))).toMatchObject({
    vision: true,
    tools: false,
    maxImages: 1,
  });
  await second.close();

  const member = await server.signUp();
  const { chatIds } = await importAs(member, await exportAs(owner, chat.id));
  expect((await member.openChat(chatIds[0]).get()).messages[1].parts).toContainEqual({
    type: 'notice',
    kind: 'image_count_refused',
    limit: 1,
  });
});

test('a refusal restricts a declared fact, until the owner changes the model', async () => {
  const models = [{ id: 'a', vision: true, tools: true, contextTokens: 50_000 }];
  const { mock, model, runTurn, getProfile } = await openChat(createVllm('a', 0), 'a', { models });
  expect((await runTurn({ imageCount: 1 })).notices).toEqual(['tools_refused', 'vision_refused']);
  expect(JSON.stringify(mock.requests.at(-1).body)).toContain('0.png');
  expect(await getProfile()).toMatchObject({ vision: false, tools: false });

  await owner.trpc.models.updateModel.mutate({ id: model, facts: { tools: true } });
  expect(await getProfile()).toMatchObject({ vision: true, tools: true });
});

test('a fourth image does not break a chat on Groq', async () => {
  const { mock, runTurn } = await openChat(groq, 'qwen/qwen3.8-27b');
  expect(await runTurn({ imageCount: 3 })).toEqual(firstTry);
  expect(await runTurn({ imageCount: 1 })).toEqual({
    status: 'done',
    notices: ['image_count_refused 3', 'images_evicted'],
    requestCount: 2,
  });
  expect(mock.requests[1].pictures).toHaveLength(1);
  expect(await runTurn()).toEqual(firstTry);
});

test('a refusal after a tool call keeps the images of that tool', async () => {
  const { mock, chat, runTurn } = await openChat(groq, 'qwen/qwen3.8-27b');
  const attachmentId = await chat.upload('wide.png', createGreyPng(80));
  mock.script.push({ tool: 'look_at_attachment', input: { attachmentId, question: 'What?' } });
  expect((await runTurn({ attachmentIds: [attachmentId], imageCount: 2 })).status).toBe('done');
  expect(mock.requests.map(({ pictures }) => pictures?.length)).toEqual([3, undefined, 1]);
});

test('Mistral gets at most eight images, and none of the fields that it forbids', async () => {
  const { mock, runTurn } = await openChat(mistral, 'mistral-small-latest');
  expect(await runTurn({ imageCount: 9 })).toMatchObject({
    status: 'done',
    notices: ['image_count_refused 8'],
  });
  expect(mock.requests.at(-1).pictures).toHaveLength(8);
  expect((await runTurn({ model: 'x/zai-glm-5-3' })).status).toBe('done');
});

test('Mistral gets the images of a tool after an assistant turn', async () => {
  const { mock, chat, runTurn } = await openChat(mistral, 'mistral-small-latest');
  const attachmentId = await chat.upload('wide.png', createGreyPng(80));
  mock.script.push({ tool: 'look_at_attachment', input: { attachmentId, question: 'What?' } });
  expect((await runTurn({ attachmentIds: [attachmentId] })).status).toBe('done');
  expect(mock.requests.at(-1).pictures).toHaveLength(2);
});

test.each([
  ['Kimi', 'Your request exceeded model token limit: 12000 (requested: 20000)', 12_000],
  ['Qwen', 'Range of input length should be [1, 12000]', 12_000],
  ['Z.ai', 'Prompt too long', expect.any(Number)],
])('a file is refitted to the real window of %s', async (_, message, contextTokens) => {
  const dialect = defineServer([{ id: 'a' }], ({ tokenCount }) =>
    enforceRule(tokenCount <= 12_000, message),
  );
  const { chat, runTurn, getProfile } = await openChat(dialect, 'a');
  const attachmentIds = [await chat.upload('tides.txt', createLongText(4000))];
  expect(await runTurn({ attachmentIds })).toEqual({
    status: 'done',
    notices: [expect.stringMatching(/^window_refused \d+$/)],
    requestCount: 2,
  });
  expect(await getProfile()).toMatchObject({ contextTokens });
  expect(await runTurn()).toEqual(firstTry);
});

test('a repeated refusal fails the reply, and makes the next request smaller', async () => {
  const dialect = defineServer([{ id: 'a' }], ({ tokenCount }) =>
    enforceRule(tokenCount <= 4500, 'Prompt too long'),
  );
  const { chat, runTurn } = await openChat(dialect, 'a');
  const attachmentIds = [await chat.upload('tides.txt', createLongText(4000))];
  expect(await runTurn({ attachmentIds })).toMatchObject({ status: 'failed', requestCount: 2 });
  expect(await runTurn()).toEqual(firstTry);
});

test('a proxy’s limit on the request size is met with fewer images, or else less text', async () => {
  const { mock, chat, runTurn } = await openChat(groq, 'qwen/qwen3.8-27b');
  const tooLarge = { status: 413, message: 'Request Entity Too Large' };
  mock.script.push(tooLarge);
  const attachmentIds = [await chat.upload('tides.txt', createLongText(2000))];
  expect(await runTurn({ attachmentIds })).toMatchObject({
    status: 'done',
    notices: [expect.stringContaining('window_refused')],
  });
  mock.script.push(tooLarge);
  expect(await runTurn({ imageCount: 2 })).toMatchObject({
    status: 'done',
    notices: ['image_count_refused 1'],
  });
});

test('an overflow shrinks the prompt for Ollama, and not its window', async () => {
  const { mock, chat, runTurn } = await openChat(ollama, 'hf.co/team/seer:8b');
  mock.script.push({ status: 400, message: 'the input length exceeds the context length' });
  const attachmentIds = [await chat.upload('tides.txt', createLongText(4000))];
  expect((await runTurn({ attachmentIds })).status).toBe('done');
  const [refused, accepted] = mock.requests.map(({ body }) => body);
  expect(JSON.stringify(accepted).length).toBeLessThan(JSON.stringify(refused).length);
  expect(accepted.options.num_ctx).toBe(32_768);
});

test('a refused reasoning effort is no longer offered', async () => {
  const dialect = defineServer([{ id: 'gpt-oss-20b' }], ({ reasoning_effort }) =>
    enforceRule(reasoning_effort !== 'low', 'reasoning_effort "low" is not supported'),
  );
  const { runTurn, getProfile } = await openChat(dialect, 'gpt-oss-20b');
  expect((await runTurn({ reasoningEffort: 'low' })).notices).toEqual(['effort_refused']);
  expect((await getProfile()).reasoningEfforts).toEqual(['medium', 'high']);
  expect(await runTurn({ reasoningEffort: 'low' })).toEqual(firstTry);
});

test('a refusal of what the request did not contain changes nothing', async () => {
  const { mock, runTurn, getProfile } = await openChat(groq, 'qwen/qwen3.8-27b');
  const before = await getProfile();
  for (const message of ['image input is not supported', 'Too many images', 'Prompt too long']) {
    mock.script = Array(3).fill({ status: 400, message });
    expect((await runTurn()).status).toBe('failed');
  }
  expect(await getProfile()).toEqual(before);
});
