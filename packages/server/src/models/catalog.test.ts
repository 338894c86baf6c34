import { generateText, streamText } from 'ai';
import { afterEach, expect, test, vi } from 'vitest';
import { anthropic } from '../../test/providers/anthropic.ts';
import {
  createTestCatalog,
  createMemoryStore,
  startMockForTest,
} from '../../test/providers/catalog.ts';
import { compatible, openrouter } from '../../test/providers/chat-completions.ts';
import { deepseek, llamaCppRouter, lmStudio } from '../../test/providers/compatible-servers.ts';
import { google } from '../../test/providers/google.ts';
import { defineOllamaModel, ollama } from '../../test/providers/ollama.ts';
import { openai } from '../../test/providers/openai.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function expireListings() {
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 3_600_000);
}

const summarizeModel = ({ id, vision, tools, contextTokens }) =>
  [id.replace(/^.*?\//, ''), vision && 'vision', tools && 'tools', contextTokens]
    .filter(Boolean)
    .join(' ');

const createListing = (data) => ({ ...compatible, lookUp: () => ({ data }) });

test.each([
  [
    anthropic,
    [
      'claude-opus-4-7 vision tools 1000000',
      'claude-unreleased vision tools 200000',
      'claude-3-haiku-20240307 vision tools 200000',
    ],
  ],
  [
    openai,
    [
      'gpt-5.5 vision tools 272000',
      'gpt-4o vision tools 128000',
      'gpt-6-astra-healthcare vision tools 1050000',
      'gpt-5.6-cyber vision tools 272000',
      'gpt-5.4-pro vision tools 1050000',
    ],
  ],
  [
    google,
    [
      'gemini-3.5-flash vision tools 1048576',
      'gemini-2.5-flash vision tools 1048576',
      'gemma-3-27b-it vision 131072',
    ],
  ],
  [openrouter, ['anthropic/claude-sonnet-4.6 vision tools 200000', 'acme/writer:free 200000']],
  [ollama, ['hf.co/team/seer:8b vision tools 32768', 'small:1b 4096']],
  [compatible, ['team/local:Q4 vision tools 24576']],
  [deepseek, ['deepseek-next vision 1048576']],
  [lmStudio, ['acme/loaded vision tools 20000', 'acme/unloaded vision 8192']],
  [llamaCppRouter, ['running vision tools 12288', 'idle vision 16384']],
  [createListing([{ id: 'qwen3:8b', owned_by: 'library' }]), ['qwen3:8b tools 8192']],
  [
    createListing([{ id: 'gemma-4-31b-it', capabilities: { vision: false } }]),
    ['gemma-4-31b-it tools 32768'],
  ],
  [
    createListing([
      { id: 'unheard-of', context_length: 'many' },
      { id: 'Qwen/Qwen2.5-VL-7B', max_model_len: 16_384 },
      { id: 'hosted', max_context_length: 64_000, capabilities: { function_calling: true } },
      { id: 'nomic-embed-text' },
      { id: 'vectors', type: 'embedding' },
    ]),
    ['unheard-of 32768', 'Qwen/Qwen2.5-VL-7B vision tools 16384', 'hosted tools 64000'],
  ],
])('lists the chat models of $0.kind with what they can do', async (dialect, expected) => {
  const { connection } = await startMockForTest(dialect);
  const { models, problems, defaultModel } = await createTestCatalog({
    connections: [connection],
  }).list();
  expect(models.map(summarizeModel)).toEqual(expected);
  expect([problems, defaultModel]).toEqual([[], models[0].id]);
});

test.each([
  ['local:8b', {}, 32_768],
  [
    'local:8b',
    { parameters: 'top_k                          20\nnum_ctx                        65536' },
    65_536,
  ],
  ['local:8b', { parameters: 'num_ctx                        8192' }, 8192],
  ['large:120b-cloud', {}, 262_144],
  ['renamed:latest', { remote_host: 'https://ollama.example' }, 262_144],
])('Ollama’s %s with %j has a window of %i', async (name, fields, expected) => {
  const shown = defineOllamaModel('llama', 262_144, ['completion'], fields);
  const getRouteResponse = (path) => (path === '/api/tags' ? { models: [{ name }] } : shown);
  const { connection } = await startMockForTest({ ...ollama, lookUp: getRouteResponse });
  const { models } = await createTestCatalog({ connections: [connection] }).list();
  expect(models[0].contextTokens).toBe(expected);
});

test('Ollama is never asked to allocate the catalog’s window', async () => {
  const getRouteResponse = (path) => path === '/api/tags' && { models: [{ name: 'llama4:scout' }] };
  const { connection } = await startMockForTest({ ...ollama, lookUp: getRouteResponse });
  const { models } = await createTestCatalog({ connections: [connection] }).list();
  expect(models.map(summarizeModel)).toEqual(['llama4:scout vision tools 32768']);
});

test('a restriction lapses when the listing changes', async () => {
  const entry = { id: 'a', max_model_len: 16_384 };
  const { connection } = await startMockForTest(createListing([entry]));
  const store = createMemoryStore();
  const createCatalog = () => createTestCatalog({ connections: [connection] }, { store });
  const getContextWindow = async () => (await createCatalog().list()).models[0].contextTokens;
  await createCatalog().restrictModel('openai-compatible/a', { contextTokens: 9000 });
  expect(await getContextWindow()).toBe(9000);
  entry.max_model_len = 65_536;
  expect(await getContextWindow()).toBe(65_536);
});

test('lists nothing when nothing is set up', async () => {
  expect(await createTestCatalog({}).list()).toEqual({
    models: [],
    defaultModel: undefined,
    problems: [],
  });
});

test('offers only declared models, and asks nothing about those declared in full', async () => {
  const mock = await startMockForTest(ollama);
  const models = [
    { id: 'own', vision: false, tools: true, contextTokens: 100_000, maxOutputTokens: 500 },
  ];
  const catalog = createTestCatalog({ connections: [{ ...mock.connection, models }] });
  expect((await catalog.list()).models.map(summarizeModel)).toEqual(['own tools 100000']);
  expect((await catalog.resolve('ollama/own')).model.callSettings).toEqual({
    maxOutputTokens: 500,
  });
  for (const id of ['ollama/small:1b', 'other/own', 'ollama', '', 'constructor']) {
    await expect(catalog.resolve(id)).rejects.toMatchObject({ reason: 'unknown_model' });
  }
  expect(mock.lookups).toEqual([]);
});

test('fills in what a declaration leaves out', async () => {
  const { connection } = await startMockForTest(ollama);
  const models = [{ id: 'hf.co/team/seer:8b', tools: false }];
  const listed = await createTestCatalog({ connections: [{ ...connection, models }] }).list();
  expect(listed.models.map(summarizeModel)).toEqual(['hf.co/team/seer:8b vision 32768']);
});

test('asks once, and keeps a model as it was through an outage and a restart', async () => {
  const mock = await startMockForTest(openrouter);
  const [config, store, id] = [
    { connections: [mock.connection] },
    createMemoryStore(),
    'openrouter/acme/writer:free',
  ];
  const catalog = createTestCatalog(config, { store });
  const [{ model }, { models }] = await Promise.all([catalog.resolve(id), catalog.list()]);
  await catalog.resolve(id);
  expect(mock.lookups).toHaveLength(1);

  mock.down = 503;
  expireListings();
  const problems = [
    { connectionId: 'openrouter', message: 'The provider answered 503: Down for now' },
  ];
  await expect.poll(() => catalog.list()).toMatchObject({ models, problems });
  for (const server of [catalog, createTestCatalog(config, { store })]) {
    expect((await server.resolve(id)).model.profile).toEqual(model.profile);
  }
});

test('keeps what it knew of a model when only its details fail', async () => {
  let hasDetails = true;
  const findProfile = (path, body) =>
    (hasDetails || path === '/api/tags') && ollama.lookUp(path, body);
  const { connection } = await startMockForTest({ ...ollama, lookUp: findProfile });
  const store = createMemoryStore();
  const getProfile = async () =>
    (await createTestCatalog({ connections: [connection] }, { store }).resolve('ollama/small:1b'))
      .model.profile;
  const before = await getProfile();
  hasDetails = false;
  expect(await getProfile()).toEqual(before);
});

test('does not wait for a stale listing to be renewed', async () => {
  const mock = await startMockForTest(createListing([{ id: 'a' }]));
  const catalog = createTestCatalog({ connections: [mock.connection] });
  await catalog.list();
  expireListings();
  await catalog.resolve('openai-compatible/a');
  expect(mock.lookups).toHaveLength(1);
  await expect.poll(() => mock.lookups).toHaveLength(2);
});

test('says why a provider that never answered has no models, and recovers', async () => {
  const mock = await startMockForTest(anthropic);
  const catalog = createTestCatalog({ connections: [mock.connection] });
  mock.down = 503;
  const id = 'anthropic/claude-opus-4-7';
  await expect(catalog.resolve(id)).rejects.toMatchObject({
    reason: 'unavailable',
    message: expect.stringContaining('Down for now'),
  });
  mock.down = undefined;
  expireListings();
  expect((await catalog.resolve(id)).model.profile.label).toBe('Claude Opus 4.7');
});

test('has a viewer and a titler only where usable ones were chosen', async () => {
  const { connection } = await startMockForTest(ollama);
  const [seeing, blind] = ['ollama/hf.co/team/seer:8b', 'ollama/small:1b'];
  const chosen = await createTestCatalog({
    connections: [connection],
    viewerModel: seeing,
    titleModel: blind,
  }).resolve(blind);
  expect([
    chosen.model.profile.hasViewer,
    chosen.viewer.profile.id,
    chosen.titleModel.profile.id,
  ]).toEqual([true, seeing, blind]);

  const catalog = createTestCatalog({
    connections: [connection],
    viewerModel: blind,
    defaultModel: 'gone/model',
  });
  expect(await catalog.resolve(blind)).toMatchObject({ viewer: undefined, titleModel: undefined });
  expect(await catalog.list()).toMatchObject({
    defaultModel: seeing,
    problems: [{ connectionId: 'gone' }, { message: expect.stringContaining('vision') }],
  });
});

test.each([anthropic, openai, google, openrouter])(
  'never lends the environment’s key to a connection of $kind',
  async (dialect) => {
    for (const name of ['ANTHROPIC', 'OPENAI', 'GOOGLE_GENERATIVE_AI', 'OPENROUTER'])
      vi.stubEnv(`${name}_API_KEY`, 'for-elsewhere');
    const mock = await startMockForTest(dialect);
    const connection = { ...mock.connection, apiKey: undefined, models: [{ id: 'any' }] };
    const { model } = await createTestCatalog({ connections: [connection] }).resolve(
      `${dialect.kind}/any`,
    );
    await streamText({
      model: model.languageModel,
      prompt: 'Hello',
      maxOutputTokens: 9,
      onError() {},
    }).consumeStream();
    expect([...mock.lookups, ...mock.requests].map(({ key }) => key ?? '')).toEqual(['', '']);
  },
);

test('has an Ollama model answer without a stream too', async () => {
  const formatFinalChunk = () =>
    JSON.stringify({ message: { content: 'Whole.' }, done: true, eval_count: 2 });
  const { connection } = await startMockForTest({
    ...ollama,
    generateEvents: () => [],
    formatFinalEvents: formatFinalChunk,
  });
  const connections = [{ ...connection, baseUrl: `${connection.baseUrl}/v1` }];
  const { model } = await createTestCatalog({ connections }).resolve('ollama/small:1b');
  const { text, usage } = await generateText({ model: model.languageModel, prompt: 'Hello' });
  expect([text, usage.outputTokens]).toEqual(['Whole.', 2]);
});
