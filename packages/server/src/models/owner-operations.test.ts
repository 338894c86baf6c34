import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { getRefusalReason } from '../../test/user.ts';
import {
  createTestCatalog,
  createMemoryStore,
  startMockForTest,
} from '../../test/providers/catalog.ts';
import { createVllm, defineServer } from '../../test/providers/compatible-servers.ts';
import { mockKey } from '../../test/providers/mock.ts';
import { ollama } from '../../test/providers/ollama.ts';
import { startSatchel } from '../../test/satchel.ts';

const [seeing, blind] = ['ollama/hf.co/team/seer:8b', 'ollama/small:1b'];
let server, owner, models, mock;

beforeAll(async () => {
  server = await startSatchel();
  owner = await server.signUpOwner();
  models = owner.trpc.models;
});
afterAll(() => server.close());

beforeEach(async () => {
  mock = await startMockForTest(ollama);
  await models.saveConnection.mutate(mock.connection);
  return () => models.removeConnection.mutate({ id: 'ollama' });
});

const getProfile = async (id) =>
  (await models.list.query()).models.find((model) => model.id === id);

test('a saved connection answers at once, and no key comes back', async () => {
  const chat = await owner.createChat();
  const { replyId } = await chat.send({ model: blind, text: 'Hello' });
  expect((await chat.waitForReply(replyId)).text).toBe('Done.');

  const settings = await models.settings.query();
  expect(settings.connections).toMatchObject([
    { id: 'mock', source: 'environment', hasKey: true },
    { id: 'ollama', source: 'settings', hasKey: true, models: [{ id: seeing }, { id: blind }] },
  ]);
  expect(JSON.stringify([settings, server.logs])).not.toMatch(
    new RegExp(`${mockKey}|the-provider-key`),
  );
});

test('only the owner has the settings', async () => {
  const member = (await server.signUp()).trpc.models;
  expect(await getRefusalReason(member.settings.query())).toBe('forbidden');
  expect(await getRefusalReason(member.testConnection.mutate(mock.connection))).toBe('forbidden');
});

test('a key stays when it is left out, and goes when it is emptied', async () => {
  const { apiKey, ...keyless } = mock.connection;
  await models.saveConnection.mutate({ ...keyless, label: 'Renamed' });
  expect(await models.testConnection.mutate(keyless)).toEqual({
    ok: true,
    models: ['hf.co/team/seer:8b', 'small:1b'],
    unlisted: [],
  });
  await models.saveConnection.mutate({ ...keyless, apiKey: '' });
  expect((await models.settings.query()).connections[1]).toMatchObject({
    hasKey: false,
    problem: expect.stringContaining('401'),
  });
});

test('a saved key never goes to another address', async () => {
  const other = await startMockForTest(ollama);
  const moved = { ...other.connection, apiKey: undefined };
  expect(await getRefusalReason(models.saveConnection.mutate(moved))).toBe('bad_request');
  for (const id of ['ollama', 'mock']) {
    expect(await getRefusalReason(models.testConnection.mutate({ ...moved, id }))).toBe(
      'bad_request',
    );
  }
  expect(other.lookups).toEqual([]);
});

test('a test says what is wrong, and saves nothing', async () => {
  const result = await models.testConnection.mutate({
    ...mock.connection,
    id: 'new',
    apiKey: 'a-mistyped-key',
  });
  expect(result).toEqual({
    ok: false,
    models: [],
    unlisted: [],
    problem: 'The provider answered 401: Incorrect key: [key]',
  });
  expect((await models.settings.query()).connections).toHaveLength(2);
});

test('the file’s connections are read-only, but their models can be overridden', async () => {
  expect(
    await getRefusalReason(models.saveConnection.mutate({ ...mock.connection, id: 'mock' })),
  ).toBe('bad_request');
  expect(await getRefusalReason(models.removeConnection.mutate({ id: 'mock' }))).toBe(
    'bad_request',
  );
  await models.overrideModel.mutate({ id: 'mock/blind', override: { vision: true } });
  expect(await getProfile('mock/blind')).toMatchObject({ vision: true, contextTokens: 200_000 });
  await models.overrideModel.mutate({ id: 'mock/blind', override: {} });
  expect(await getProfile('mock/blind')).toMatchObject({ vision: false });
});

test('a test does not approve a model that the provider does not list', async () => {
  const declared = [{ id: 'small:1b' }, { id: 'smal:1b' }];
  expect(
    await models.testConnection.mutate({ ...mock.connection, models: declared }),
  ).toMatchObject({
    ok: false,
    unlisted: ['smal:1b'],
  });
});

test('concurrent updates of a model keep each other, and numbers are bounded', async () => {
  const changes = [{ contextTokens: 5000 }, { tools: true }, { maxImages: 2 }];
  await Promise.all(changes.map((facts) => models.updateModel.mutate({ id: blind, facts })));
  expect(await getProfile(blind)).toMatchObject(Object.assign({}, ...changes));
  for (const facts of [{ contextTokens: 1e12 }, { contextTokens: 5 }, { maxImages: 0 }])
    expect(await getRefusalReason(models.updateModel.mutate({ id: blind, facts }))).toBe(
      'bad_request',
    );
});

describe('a test of a model', () => {
  const id = 'unknown/a';
  async function connectProvider(dialect, script) {
    const unknown = Object.assign(await startMockForTest(dialect), { script });
    await models.saveConnection.mutate({ ...unknown.connection, id: 'unknown' });
    onTestFinished(() => models.removeConnection.mutate({ id: 'unknown' }));
  }
  const getSettings = async () => (await models.settings.query()).connections[2].models[0];
  const toolCall = { tool: 'get_code', input: { door: 7 } };

  test.each([
    ['does both', defineServer([{ id: 'a' }]), [toolCall, { text: 'Yellow, green.' }], true],
    ['ignores both', defineServer([{ id: 'a' }]), [{ text: '1234' }, { text: 'Red.' }], false],
    ['refuses both', createVllm('a', 0), [], false],
  ])('fills in the facts of one that %s', async (_, dialect, script, expected) => {
    await connectProvider(dialect, script);
    expect((await getSettings()).hasUnknownFacts).toBe(true);
    const findings = { vision: expected, tools: expected };
    expect(await models.testModel.mutate({ id })).toEqual(findings);
    expect(await getSettings()).toMatchObject({ ...findings, hasUnknownFacts: false });
  });

  test('clears what earlier refusals taught', async () => {
    const refusal = { status: 400, message: 'a does not support tools' };
    await connectProvider(defineServer([{ id: 'a' }]), [refusal, { text: 'Hi.' }, toolCall]);
    await models.updateModel.mutate({ id, facts: { tools: true } });
    const chat = await owner.createChat();
    await chat.waitForReply((await chat.send({ model: id, text: 'Hello' })).replyId);
    expect(await getSettings()).toMatchObject({ tools: false, restrictions: { tools: false } });
    await models.testModel.mutate({ id });
    expect((await getSettings()).tools).toBe(true);
  });

  test('saves nothing if the provider fails', async () => {
    await connectProvider(defineServer([{ id: 'a' }]), [
      toolCall,
      { status: 503, message: 'Busy' },
    ]);
    await expect(models.testModel.mutate({ id })).rejects.toThrow('503: Busy');
    expect((await getSettings()).override).toEqual({});
  });
});

test('an override lifts the cap on Ollama’s window', async () => {
  await models.overrideModel.mutate({ id: seeing, override: { contextTokens: 65_536 } });
  const chat = await owner.createChat();
  await chat.waitForReply((await chat.send({ model: seeing, text: 'Hello' })).replyId);
  expect(mock.requests[0].body.options.num_ctx).toBe(65_536);
});

test('roles are checked, changed one by one, and end with their connection', async () => {
  expect(await getRefusalReason(models.setRoles.mutate({ viewerModel: blind }))).toBe(
    'bad_request',
  );
  expect(await getRefusalReason(models.setRoles.mutate({ titleModel: 'ollama/none' }))).toBe(
    'unknown_model',
  );
  await models.setRoles.mutate({ defaultModel: blind });
  expect(await models.settings.query()).toMatchObject({
    defaultModel: blind,
    viewerModel: 'mock/seeing',
  });

  await models.setRoles.mutate({ viewerModel: seeing });
  await models.removeConnection.mutate({ id: 'ollama' });
  expect(await models.list.query()).toMatchObject({ defaultModel: 'mock/seeing', problems: [] });
  expect(await getProfile('mock/blind')).toMatchObject({ hasViewer: false });
});

test('keys are stored encrypted, and a changed secret is a problem that can be mended', async () => {
  const store = createMemoryStore();
  await createTestCatalog({}, { store }).saveConnection(mock.connection);
  expect(store.json).not.toContain(mockKey);

  const catalog = createTestCatalog({}, { store, secret: 'another secret' });
  const message = expect.stringContaining('SATCHEL_SECRET');
  expect(await catalog.list()).toMatchObject({ models: [], problems: [{ message }] });
  await expect(catalog.resolve(blind)).rejects.toMatchObject({ message });
  await catalog.saveConnection(mock.connection);
  expect((await catalog.list()).models).toHaveLength(2);
});
