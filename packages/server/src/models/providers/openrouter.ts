import { createOpenRouter } from '@openrouter/ai-sdk-provider';
import { createCompatibleEmbedder } from './compatible-embedder.ts';
import { openaiCompatible } from './openai-compatible.ts';
import { getClientSettings, type Provider } from './provider.ts';

const explicitCachePattern = /^~?(anthropic|qwen)\//;

export const openrouter: Provider = {
  label: 'OpenRouter',
  defaultBaseUrl: 'https://openrouter.ai/api/v1',
  // Some upstream providers reject more than 8 images.
  defaultFacts: { maxImages: 8 },
  listModels: (endpoint, signal) => openaiCompatible.listModels(endpoint, signal),

  connect: (endpoint, model, { reasoningEffort: effort }) => ({
    languageModel: createOpenRouter({
      ...getClientSettings(endpoint),
      compatibility: 'strict',
    }).chat(model),
    getProviderOptions: (cacheKey) => ({
      openrouter: {
        // Routes a chat to the upstream provider that has its prompt cache.
        session_id: cacheKey,
        // By default OpenRouter silently removes the middle of a prompt for a small model.
        plugins: [{ id: 'context-compression', enabled: false }],
        reasoning: effort && { effort },
      },
    }),
    cacheMark: explicitCachePattern.test(model)
      ? { openrouter: { cacheControl: { type: 'ephemeral' } } }
      : undefined,
  }),

  connectEmbedder: createCompatibleEmbedder,
};
