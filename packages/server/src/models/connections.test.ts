import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { modelsFromEnvironment } from './connections.ts';

const directory = mkdtempSync(join(tmpdir(), 'satchel-models-'));
afterAll(() => rmSync(directory, { recursive: true }));

function loadWithFile(content, env = {}) {
  const path = join(directory, 'models.json');
  writeFileSync(path, content);
  return modelsFromEnvironment({ SATCHEL_MODELS: path, ...env });
}

const loadConnections = async (env) => (await modelsFromEnvironment(env)).connections;
const createModelsFile = (...connections) => JSON.stringify({ connections });
const work = { id: 'work', kind: 'openai-compatible', baseUrl: 'http://127.0.0.1:8080/v1' };

test('has no connection that nobody set up', async () => {
  expect(
    await loadConnections({ OPENAI_API_KEY: ' ', OLLAMA_HOST: '', SATCHEL_MODELS: '' }),
  ).toEqual([]);
});

test.each([
  [{ OPENAI_API_KEY: 'key\n' }, { kind: 'openai', apiKey: 'key' }],
  [{ OPENAI_API_KEY: 'key', OPENAI_BASE_URL: 'https://api.openai.com/v1' }, { kind: 'openai' }],
  [{ OPENAI_BASE_URL: `${work.baseUrl}/` }, { ...work, id: 'openai' }],
  [
    { ANTHROPIC_API_KEY: 'key', ANTHROPIC_BASE_URL: work.baseUrl },
    { kind: 'anthropic', baseUrl: work.baseUrl },
  ],
  [{ GEMINI_API_KEY: 'key' }, { kind: 'google', apiKey: 'key' }],
  [{ GOOGLE_GENERATIVE_AI_API_KEY: 'key' }, { kind: 'google', apiKey: 'key' }],
  [{ OPENROUTER_API_KEY: 'key' }, { kind: 'openrouter' }],
  [{ OLLAMA_HOST: '0.0.0.0' }, { baseUrl: 'http://127.0.0.1:11434' }],
  [{ OLLAMA_HOST: ':9000' }, { baseUrl: 'http://127.0.0.1:9000' }],
  [{ OLLAMA_HOST: '[::1]' }, { baseUrl: 'http://[::1]:11434' }],
  [{ OLLAMA_HOST: 'gpu/ollama' }, { baseUrl: 'http://gpu:11434/ollama' }],
  [{ OLLAMA_HOST: 'https://gpu.example/' }, { baseUrl: 'https://gpu.example' }],
])('reads %j', async (env, connection) => {
  expect(await loadConnections(env)).toMatchObject([connection]);
});

test('puts the file first, and lets it take a variable’s id', async () => {
  const file = { viewerModel: 'work/a/b:c', connections: [work, { ...work, id: 'openai' }] };
  const config = await loadWithFile(JSON.stringify(file), {
    OPENAI_API_KEY: 'a',
    GEMINI_API_KEY: 'b',
  });
  expect(config).toEqual({
    ...file,
    connections: [...file.connections, { id: 'google', kind: 'google', apiKey: 'b' }],
  });
});

test.each(['utf8', 'utf16le'] as const)(
  'reads a file in %s with a byte order mark',
  async (encoding) => {
    expect(
      await loadWithFile(Buffer.from(`\uFEFF${createModelsFile(work)}\r\n`, encoding)),
    ).toEqual({
      connections: [work],
    });
  },
);

test.each([
  ['{"connections": [{"apiKey": hunter2}]}', /not valid JSON/],
  ['{"connections": [],\n}', /not valid JSON \(line 2/],
  [createModelsFile({ ...work, kind: 'llama' }), /connections\[0\]\.kind/],
  [createModelsFile({ ...work, baseUrl: undefined }), /needs the address/],
  [createModelsFile({ ...work, baseUrl: 'localhost:8080' }), /starts with http/],
  [createModelsFile({ ...work, baseUrl: 'http://me:hunter2@localhost' }), /user name, password/],
  [createModelsFile({ ...work, apiKey: 'hunter2\nhunter2' }), /one line/],
  [createModelsFile({ ...work, id: 'a/b' }), /connections\[0\]\.id/],
  [createModelsFile({ ...work, models: [{ id: 'a', vison: true }] }), /vison/],
  [createModelsFile(work, work), /same id/],
  ['{"viewerModel": "seeing"}', /connection\/model/],
])('says what is wrong with %s, and quotes no secret', async (content, message) => {
  const error = await loadWithFile(content).catch((error) => error);
  expect(error.message).toMatch(message);
  expect(error.message).toContain('models.json (SATCHEL_MODELS)');
  expect(error.message).not.toContain('hunter2');
});

test('names a missing file and a bad variable', async () => {
  await expect(loadConnections({ SATCHEL_MODELS: join(directory, 'none') })).rejects.toThrow(
    /Cannot read.*ENOENT/,
  );
  await expect(loadConnections({ OPENAI_BASE_URL: 'gpu' })).rejects.toThrow(/OPENAI_BASE_URL/);
});
