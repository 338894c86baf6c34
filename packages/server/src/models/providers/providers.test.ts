import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { anthropic } from '../../../test/providers/anthropic.ts';
import { compatible, openrouter } from '../../../test/providers/chat-completions.ts';
import { google } from '../../../test/providers/google.ts';
import {
  createGreyPng,
  mockKey,
  signature,
  startMock,
  tokens,
} from '../../../test/providers/mock.ts';
import { ollama } from '../../../test/providers/ollama.ts';
import { openai } from '../../../test/providers/openai.ts';
import { startSatchelForFile } from '../../../test/satchel.ts';

const dialects = [anthropic, openai, google, openrouter, ollama, compatible];
const mocks = Object.fromEntries(
  await Promise.all(dialects.map(async (dialect) => [dialect.kind, await startMock(dialect)])),
);
const all = Object.values(mocks);

const models = {
  anthropic: 'anthropic/claude-opus-4-7',
  openai: 'openai/gpt-5.5',
  google: 'google/gemini-3.5-flash',
  openrouter: 'openrouter/anthropic/claude-sonnet-4.6',
  ollama: 'ollama/hf.co/team/seer:8b',
  compatible: 'openai-compatible/team/local:Q4',
  olderGoogle: 'google/gemini-2.5-flash',
};

const deepseek = {
  ...mocks['openai-compatible'].connection,
  id: 'deepseek',
  models: [
    {
      id: 'deepseek-reasoner',
      vision: false,
      tools: true,
      contextTokens: 64_000,
      reasoningEfforts: ['low'],
    },
  ],
};
mocks.deepseek = mocks['openai-compatible'];

const server = startSatchelForFile({
  models: { connections: [...all.map((mock) => mock.connection), deepseek] },
});

afterEach(() => expect(all.flatMap((mock) => mock.broken.splice(0))).toEqual([]));
afterAll(() => all.forEach((mock) => mock.close()));

/** Sends a message, and returns its reply with the requests that the mock received. */
async function runTurn(chat, model, input, ...script) {
  const mock = mocks[model.split('/')[0]];
  mock.requests.length = 0;
  mock.script = script;
  const { replyId } = await chat.send({ model, text: 'Hello', ...input });
  const reply = await chat.waitForReply(replyId);
  const requests = [...mock.requests];
  return { reply, requests, body: requests.at(-1)?.body };
}

/** Runs a reply with reasoning, an image tool call and an answer. */
async function runImageToolCall(model) {
  const chat = await server.user.createChat();
  const attachmentId = await chat.upload('square.png', createGreyPng(64));
  const input = { attachmentId, question: 'What is it?' };
  const first = await runTurn(
    chat,
    model,
    { text: '', attachmentIds: [attachmentId] },
    { reasoning: 'Let me look.', tool: 'look_at_attachment', input },
    { reasoning: 'It is dark.', text: 'A black square.' },
  );
  return { chat, ...first };
}

describe.each(Object.entries(models))('%s', (name, model) => {
  test('sees an image, reasons, calls a tool and goes on', async () => {
    const { chat, reply, requests } = await runImageToolCall(model);
    expect(reply).toMatchObject({ status: 'done', text: 'A black square.' });
    expect(reply.parts.map(({ type, text }) => text ?? type)).toEqual([
      'Let me look.',
      'tool-call',
      'tool-result',
      'It is dark.',
      'A black square.',
    ]);
    expect(requests.map(({ pictures }) => pictures.length)).toEqual([1, 2]);
    expect(reply.usage).toMatchObject({
      inputTokens: 2 * tokens.input,
      outputTokens: 2 * tokens.output,
      cacheReadTokens: 2 * tokens.cached,
    });
    const isSigned = !['ollama', 'compatible'].includes(name);
    expect(JSON.stringify(requests[1].body).includes(signature)).toBe(isSigned);

    const second = await runTurn(chat, model, {});
    expect(second.reply).toMatchObject({ status: 'done', text: 'Done.' });
    expect(second.requests[0].pictures).toEqual(requests[0].pictures);
  });

  test('keeps what came before a failure in mid-stream, says why, and goes on', async () => {
    const chat = await server.user.createChat();
    const { reply, requests } = await runTurn(
      chat,
      model,
      {},
      { reasoning: 'Hm.', text: 'Half an', failure: 'The model is overloaded.' },
    );
    expect(reply).toMatchObject({ status: 'failed', text: 'Half an' });
    expect(reply.failure).toEqual({
      kind: 'temporary',
      message: expect.stringMatching(/(^|: )The model is overloaded\.$/),
    });
    expect(requests).toHaveLength(1);
    const next = await runTurn(chat, model, { text: 'Continue' });
    expect(next.reply.status).toBe('done');
    expect(JSON.stringify(next.body)).toMatch(/Half an.*\[This reply failed\.\]/);
  });

  test('fails a reply whose connection breaks, even while it only reasons', async () => {
    const chat = await server.user.createChat();
    const { reply } = await runTurn(chat, model, {}, { reasoning: 'Well', cut: true });
    expect(reply).toMatchObject({ status: 'failed', failure: { kind: 'temporary' } });
    expect((await runTurn(chat, model, {})).reply.status).toBe('done');
  });

  test('does not take a stream that just stops for a whole answer', async () => {
    const { reply } = await runTurn(
      await server.user.createChat(),
      model,
      {},
      { text: 'Half an', unfinished: true },
    );
    expect(reply).toMatchObject({
      status: 'failed',
      text: 'Half an',
      failure: { kind: 'temporary' },
    });
  });

  test('retries what is temporary', async () => {
    const script = [
      { failure: 'Overloaded' },
      { status: 429, message: 'Slow down' },
      { status: 503, message: 'Busy' },
    ];
    const { reply, requests } = await runTurn(await server.user.createChat(), model, {}, ...script);
    expect(reply.failure).toBeNull();
    expect(reply.text).toBe('Done.');
    expect(requests).toHaveLength(4);
  });

  test('reports a refused key once, without the key', async () => {
    const { reply, requests } = await runTurn(
      await server.user.createChat(),
      model,
      {},
      { status: 401, message: `Bad key ${mockKey}` },
    );
    expect(reply.failure).toEqual({
      kind: 'permanent',
      message: 'The provider answered 401: Bad key [key]',
    });
    expect(requests).toHaveLength(1);
  });

  test('hands its history to every other provider, without its signatures', async () => {
    const { chat } = await runImageToolCall(model);
    for (const other of [...Object.values(models), 'ollama/small:1b'].filter(
      (id) => id !== model,
    )) {
      const { reply, body } = await runTurn(chat, other, {});
      expect(reply.failure?.message ?? reply.status, other).toBe('done');
      expect(JSON.stringify(body)).toContain('A black square.');
      expect(JSON.stringify(body)).not.toContain(signature);
    }
  });
});

const findCacheMarks = (value) => JSON.stringify(value).split('"cache_control"').length - 1;

test('Anthropic gets cache marks, an output limit, and a tool’s image in its result', async () => {
  const { chat, reply, body } = await runImageToolCall(models.anthropic);
  expect(body.messages.at(-1).content[0].content.map(({ type }) => type)).toEqual([
    'text',
    'image',
  ]);
  expect(reply.usage.cacheWriteTokens).toBe(60);
  const next = (await runTurn(chat, models.anthropic, {})).body;
  expect([next.system, ...next.messages].map(findCacheMarks)).toEqual([1, 0, 0, 1, 0, 1]);
  expect(next.max_tokens).toBe(32_000);
});

test('OpenAI stores nothing and gets a cache key for the chat', async () => {
  const chat = await server.user.createChat();
  const { body } = await runTurn(chat, 'openai/gpt-4o', {});
  expect(body).toMatchObject({ store: false, prompt_cache_key: chat.id });
  expect(body.reasoning).toBeUndefined();
});

test('OpenAI answers an organisation that may not see reasoning', async () => {
  const message = 'Your organization must be verified to generate reasoning summaries.';
  const refusal = { status: 400, body: { error: { message, param: 'reasoning.summary' } } };
  const { reply, body } = await runTurn(await server.user.createChat(), models.openai, {}, refusal);
  expect(reply.status).toBe('done');
  expect(body.reasoning?.summary).toBeUndefined();
});

test('OpenRouter gets a session, no compression, and marks only where they are needed', async () => {
  const chat = await server.user.createChat();
  const { body } = await runTurn(chat, models.openrouter, {});
  expect(body).toMatchObject({
    session_id: chat.id,
    plugins: [{ id: 'context-compression', enabled: false }],
  });
  expect(findCacheMarks(body)).toBe(2);
  expect(findCacheMarks((await runTurn(chat, 'openrouter/acme/writer:free', {})).body)).toBe(0);
});

test.each([
  [models.ollama, 32_768],
  ['ollama/small:1b', 4096],
])('Ollama loads %s with the window that requests are fitted to', async (model, window) => {
  const { body } = await runTurn(await server.user.createChat(), model, {});
  const listed = (await server.user.trpc.models.list.query()).models.find(({ id }) => id === model);
  expect([body.options.num_ctx, listed.contextTokens]).toEqual([window, window]);
});

test('a compatible server that needs its reasoning back gets it', async () => {
  const call = { reasoning: 'Let me search.', tool: 'search_attachments', input: { query: 'it' } };
  const { reply, body } = await runTurn(
    await server.user.createChat(),
    'deepseek/deepseek-reasoner',
    {},
    call,
  );
  expect(reply.status).toBe('done');
  expect(body.messages.at(-2).reasoning_content).toBe('Let me search.');
});

test('DeepSeek gets reasoning on every assistant turn, also on those of another model', async () => {
  const chat = await server.user.createChat();
  await runTurn(chat, models.anthropic, {});
  const { reply, body } = await runTurn(chat, 'deepseek/deepseek-reasoner', {});
  expect(reply.status).toBe('done');
  expect(body.messages.at(-2)).toMatchObject({ role: 'assistant', reasoning_content: '' });
});

test('Anthropic’s listing turns on adaptive thinking for a model that its SDK does not know', async () => {
  const chat = await server.user.createChat();
  const script = { reasoning: 'Hm.', text: 'Yes.' };
  const { reply } = await runTurn(chat, 'anthropic/claude-unreleased', {}, script);
  expect(reply.parts.map(({ text }) => text)).toEqual(['Hm.', 'Yes.']);
});

test.each([
  [models.anthropic, (body) => body.output_config?.effort],
  ['anthropic/claude-unreleased', (body) => body.output_config?.effort],
  [models.openai, (body) => body.reasoning?.effort],
  [models.google, (body) => body.generationConfig.thinkingConfig.thinkingLevel],
  [models.openrouter, (body) => body.reasoning?.effort],
  [models.ollama, (body) => body.think],
  ['deepseek/deepseek-reasoner', (body) => body.reasoning_effort],
])('%s gets a reasoning effort only when one is chosen', async (model, getEffort) => {
  const chat = await server.user.createChat();
  const { reply, body } = await runTurn(chat, model, { reasoningEffort: 'low' });
  expect([reply.status, getEffort(body)]).toEqual(['done', 'low']);
  expect(getEffort((await runTurn(chat, model, {})).body)).toBeUndefined();
});

test('a model without reasoning efforts is sent none', async () => {
  const chat = await server.user.createChat();
  const { reply, body } = await runTurn(chat, 'ollama/small:1b', { reasoningEffort: 'high' });
  expect([reply.status, body.think]).toEqual(['done', undefined]);
});
