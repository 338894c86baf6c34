import { expect, test } from 'vitest';
import { getKnownFacts } from './index.ts';
import { formatModelName, parseModelName } from './model-name.ts';
import { knownModelTable } from './table.generated.ts';

const local = 'http://127.0.0.1:8000/v1';
const hosted = 'https://llm.example/v1';

test.each([
  ['Qwen/Qwen3-VL-30B-A3B-Instruct-AWQ', 'qwen-3-vl:30b'],
  ['qwen3-vl:30b-a3b-instruct-q4_K_M', 'qwen-3-vl:30b'],
  ['hf.co/unsloth/gemma-4-26B-A4B-it-GGUF:UD-Q4_K_XL', 'gemma-4:26b'],
  ['C:\\models\\google_gemma-3-27b-it-IQ4_XS-00001-of-00002.gguf', 'gemma-3:27b'],
  ['/models/Meta-Llama-3.1-8B-Instruct.Q8_0.gguf', 'llama-3.1:8b'],
  ['/models/Llama-4-Scout-17B-16E-Instruct/', 'llama-4-scout:17b'],
  ['qwen/qwen3.5-9b@4bit', 'qwen-3.5:9b'],
  ['accounts/fireworks/models/kimi-k2p5', 'kimi-k2.5'],
  ['claude-opus-4-7', 'claude-opus-4.7'],
])('%s is named %s', (id, expected) => {
  expect(formatModelName(parseModelName(id))).toBe(expected);
});

test.each([
  ['gemma4:e4b', true, true],
  ['mistral-small3.2:latest', true, true],
  ['mistralai/Ministral-3-8B-Instruct-2512', true, true],
  ['llama4:scout', true, true],
  ['Qwen2.5-VL-7B-Instruct-GPTQ-Int4', true, true],
  ['qwen2.5vl:7b', true, true],
  ['grok-4.3', true, true],
  ['chat-latest', true, true],
  ['ft:gpt-4.1-2025-04-14:acme::x1', true, true],
  ['qwen3:4b', false, true],
  ['gpt-oss:20b', false, true],
  ['Qwen3.8-2.4T-A95B-FP8', false, true],
  ['llava:13b', true, undefined],
  ['minicpm-v', true, undefined],
  ['gemma2:27b', undefined, undefined],
  ['constructor', undefined, undefined],
  ['', undefined, undefined],
])('%s has vision %s and tools %s', (id, expectedVision, expectedTools) => {
  const { vision, tools } = getKnownFacts(id, local);
  expect([vision, tools]).toEqual([expectedVision, expectedTools]);
});

test('every open-weight model is found under the names of its quantizations', () => {
  const rows = Object.entries(knownModelTable).filter(([, [, weights]]) => weights === 'open');
  expect(rows.length).toBeGreaterThan(50);
  for (const [name, [input]] of rows) {
    const stem = name.replace(':', '-');
    for (const id of [`org/${stem}-AWQ`, `${stem}:q4_K_M`, `/models/${stem}-Q5_K_S.gguf`])
      expect(getKnownFacts(id, local), id).toMatchObject({
        vision: input === 'image',
        tools: true,
      });
  }
});

test('a self-hosted model does not get the window of a hosted one', () => {
  expect(getKnownFacts('gpt-oss-20b', hosted).contextTokens).toBe(131_072);
  expect(getKnownFacts('gpt-oss-20b', local).contextTokens).toBeUndefined();
  expect(getKnownFacts('gpt-4o', local).contextTokens).toBe(128_000);
});

test.each([
  ['https://api.groq.com/openai/v1', 3],
  ['https://api.mistral.ai/v1', 8],
  [hosted, undefined],
])('%s takes %s images', (baseUrl, expected) => {
  expect(getKnownFacts('any', baseUrl).maxImages).toBe(expected);
});
