import type { ConnectionKind } from './connections.ts';
import { providers } from './providers/index.ts';

const createNativePreset = (kind: ConnectionKind, needsKey: boolean) => {
  const { label, defaultBaseUrl: baseUrl } = providers[kind];
  return { id: kind, kind, label, baseUrl, needsKey };
};

const createCompatiblePreset = (id: string, label: string, baseUrl: string) => ({
  id,
  kind: 'openai-compatible' as const,
  label,
  baseUrl,
  needsKey: baseUrl.startsWith('https:'),
});

/** Default values for the form that adds a connection. */
export const presets = [
  createNativePreset('openai', true),
  createNativePreset('anthropic', true),
  createNativePreset('google', true),
  createNativePreset('openrouter', true),
  createNativePreset('ollama', false),
  createCompatiblePreset('llama-cpp', 'llama.cpp', 'http://127.0.0.1:8080/v1'),
  createCompatiblePreset('lm-studio', 'LM Studio', 'http://127.0.0.1:1234/v1'),
  createCompatiblePreset('vllm', 'vLLM', 'http://127.0.0.1:8000/v1'),
  createCompatiblePreset('mistral', 'Mistral', 'https://api.mistral.ai/v1'),
  createCompatiblePreset('groq', 'Groq', 'https://api.groq.com/openai/v1'),
  createCompatiblePreset('deepseek', 'DeepSeek', 'https://api.deepseek.com/v1'),
  createNativePreset('openai-compatible', false),
];
