import { createOpenAI } from '@ai-sdk/openai';
import { APICallError, wrapLanguageModel, type LanguageModelMiddleware } from 'ai';
import { z } from 'zod';
import { isChatModel } from '../known-models/model-name.ts';
import { createOpenAITranscriber } from './openai-transcriber.ts';
import { getClientSettings, fetchJson, type Provider } from './provider.ts';

const listing = z.object({
  data: z.array(z.object({ id: z.string(), created: z.number().catch(0) })),
});

/**
 * Matches listed models that the Responses API does not serve, or serves only with OpenAI's
 * built-in tools.
 */
const notForResponses = /instruct|search|computer-use|^(babbage|davinci)/;
const reasoningModelPattern = /^(o\d|gpt-([5-9]|\d\d))(?!.*-chat)/;

/** Whether `id` is a version with an optional tier name, such as `gpt-5.5` or `gpt-6-sol`. */
const isGeneralPurpose = (id: string) =>
  /^gpt-[\d.]+o?(-(?!pro|codex|cyber|mini|nano)[a-z]+)?$/.test(id);

/** Requests a reasoning summary, which OpenAI refuses for unverified organisations. */
const reasoningSummaryMiddleware: LanguageModelMiddleware = {
  async wrapStream({ model, params, doStream }) {
    const openai = { ...params.providerOptions?.openai, reasoningSummary: 'auto' };
    try {
      return await model.doStream({ ...params, providerOptions: { openai } });
    } catch (error) {
      if (!APICallError.isInstance(error) || !error.responseBody?.includes('reasoning.summary'))
        throw error;
      return doStream();
    }
  },
};

export const openai: Provider = {
  label: 'OpenAI',
  defaultBaseUrl: 'https://api.openai.com/v1',
  defaultFacts: { vision: true, tools: true, contextTokens: 128_000, maxImages: 50 },
  supportsToolResultImages: () => true,

  async listModels(endpoint, signal) {
    const { data } = await fetchJson(endpoint, 'models', listing, { signal });
    // The first model is the default, so recent general-purpose models are sorted first.
    return data
      .filter(({ id }) => isChatModel(id) && !notForResponses.test(id))
      .sort((a, b) => +isGeneralPurpose(b.id) - +isGeneralPurpose(a.id) || b.created - a.created)
      .map(({ id }) => ({ id }));
  },

  connect: (endpoint, model) => ({
    languageModel: wrapLanguageModel({
      model: createOpenAI(getClientSettings(endpoint)).responses(model),
      middleware: reasoningModelPattern.test(model) ? [reasoningSummaryMiddleware] : [],
    }),
    // With `store: false`, the SDK requests encrypted reasoning, which can be replayed.
    getProviderOptions: (cacheKey) => ({ openai: { store: false, promptCacheKey: cacheKey } }),
  }),

  connectTranscriber: createOpenAITranscriber,

  connectEmbedder: (endpoint, model) =>
    createOpenAI(getClientSettings(endpoint)).embeddingModel(model),
};
