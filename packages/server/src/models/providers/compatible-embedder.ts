import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { getClientSettings, type Endpoint } from './provider.ts';

/** Creates a model for the `/embeddings` route of an OpenAI-compatible server. */
export const createCompatibleEmbedder = (endpoint: Endpoint, model: string) =>
  createOpenAICompatible({ ...getClientSettings(endpoint), name: 'compatible' }).embeddingModel(
    model,
  );
