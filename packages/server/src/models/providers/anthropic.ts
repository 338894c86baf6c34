import { anthropicModelCapabilities, createAnthropic } from '@ai-sdk/anthropic';
import { z } from 'zod';
import { reasoningEfforts } from '../facts.ts';
import {
  getClientSettings,
  fetchJson,
  ignoreInvalid,
  tokenCount,
  type Endpoint,
  type Provider,
} from './provider.ts';

const support = ignoreInvalid(z.object({ supported: z.boolean() }));

const listing = z.object({
  data: z.array(
    z.object({
      id: z.string(),
      display_name: ignoreInvalid(z.string()),
      max_input_tokens: tokenCount,
      max_tokens: tokenCount,
      capabilities: ignoreInvalid(
        z.object({
          image_input: support,
          thinking: ignoreInvalid(
            z.object({
              supported: z.boolean(),
              types: ignoreInvalid(z.object({ adaptive: support })),
            }),
          ),
        }),
      ),
    }),
  ),
});

export const anthropic: Provider = {
  label: 'Anthropic',
  defaultBaseUrl: 'https://api.anthropic.com/v1',
  defaultFacts: { vision: true, tools: true, contextTokens: 200_000, maxImages: 100 },
  // The SDK's default output limit plus a long prompt may exceed the context window.
  requiresOutputLimit: true,
  supportsToolResultImages: () => true,

  async listModels(endpoint, signal) {
    const headers = { 'x-api-key': endpoint.apiKey, 'anthropic-version': '2023-06-01' };
    const { data } = await fetchJson(addApiVersion(endpoint), 'models?limit=1000', listing, {
      headers,
      signal,
    });
    return data.map(({ capabilities: { image_input: imageInput, thinking } = {}, ...model }) => ({
      id: model.id,
      label: model.display_name,
      vision: imageInput?.supported,
      contextTokens: model.max_input_tokens,
      maxOutputTokens: model.max_tokens,
      reasoningEfforts: thinking && (thinking.supported ? [...reasoningEfforts] : []),
      hasAdaptiveThinking: thinking?.types?.adaptive?.supported,
    }));
  },

  connect(endpoint, model, { hasAdaptiveThinking, reasoningEffort: effort }) {
    const isAdaptive =
      hasAdaptiveThinking ??
      anthropicModelCapabilities(model)?.endpoints.messages.capabilities.reasoning?.adaptive;
    // Adaptive models return no reasoning text unless a summary is requested. For other models, the
    // SDK converts the effort to a token budget.
    const options = isAdaptive
      ? { thinking: { type: 'adaptive', display: 'summarized' }, effort }
      : {};
    return {
      languageModel: createAnthropic(getClientSettings(addApiVersion(endpoint)))(model),
      getProviderOptions: () => ({ anthropic: options }),
      cacheMark: { anthropic: { cacheControl: { type: 'ephemeral' } } },
    };
  },
};

/** Anthropic's clients expect the base URL without the API version, and the AI SDK with it. */
const addApiVersion = (endpoint: Endpoint) => ({
  ...endpoint,
  baseUrl: endpoint.baseUrl.replace(/(\/v1)?$/, '/v1'),
});
