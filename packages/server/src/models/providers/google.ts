import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { z } from 'zod';
import { isChatModel } from '../known-models/model-name.ts';
import {
  getClientSettings,
  fetchJson,
  ignoreInvalid,
  tokenCount,
  type Provider,
} from './provider.ts';

const listing = z.object({
  models: z
    .array(
      z.object({
        name: z.string(),
        displayName: ignoreInvalid(z.string()),
        inputTokenLimit: tokenCount,
        outputTokenLimit: tokenCount,
        supportedGenerationMethods: z.array(z.string()).catch([]),
      }),
    )
    .default([]),
});

const reasoningModelPattern = /^gemini-(?!1\.|2\.0)/;
const isGemini3OrLater = /^gemini-([3-9]|\d\d)/;

export const google: Provider = {
  label: 'Google Gemini',
  defaultBaseUrl: 'https://generativelanguage.googleapis.com/v1beta',
  defaultFacts: { vision: true },
  supportsToolResultImages: (model) => isGemini3OrLater.test(model),

  async listModels(endpoint, signal) {
    const headers = { 'x-goog-api-key': endpoint.apiKey };
    const { models } = await fetchJson(endpoint, 'models?pageSize=1000', listing, {
      headers,
      signal,
    });
    return models
      .filter((model) => model.supportedGenerationMethods.includes('generateContent'))
      .filter(({ name }) => isChatModel(name) && !/computer-use|deep-research/.test(name))
      .map((model) => ({
        id: model.name.replace(/^models\//, ''),
        label: model.displayName,
        // Google's API does not support tools for Gemma 1 to 3, although other servers do.
        tools: !/gemma-[1-3]/.test(model.name),
        contextTokens: model.inputTokenLimit,
        maxOutputTokens: model.outputTokenLimit,
      }));
  },

  connect: (endpoint, model) => ({
    languageModel: createGoogleGenerativeAI(getClientSettings(endpoint))(model),
    getProviderOptions: () => ({
      google: reasoningModelPattern.test(model)
        ? { thinkingConfig: { includeThoughts: true } }
        : {},
    }),
  }),

  connectEmbedder: (endpoint, model) =>
    createGoogleGenerativeAI(getClientSettings(endpoint)).embeddingModel(model),
};
