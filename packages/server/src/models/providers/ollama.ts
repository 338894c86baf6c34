import { z } from 'zod';
import { filterEfforts } from '../facts.ts';
import { isChatModel } from '../known-models/model-name.ts';
import { createCompatibleEmbedder } from './compatible-embedder.ts';
import { createOllamaChatModel } from './ollama-chat.ts';
import {
  fetchJson,
  ignoreInvalid,
  names,
  tokenCount,
  type Endpoint,
  type Provider,
} from './provider.ts';

const listing = z.object({ models: z.array(z.object({ name: z.string() })) });

const details = z.object({
  capabilities: names,
  /** The Modelfile's parameters, one on each line. */
  parameters: ignoreInvalid(z.string()),
  remote_host: ignoreInvalid(z.string()),
  thinking: ignoreInvalid(z.object({ values: z.array(z.unknown()) })),
  model_info: ignoreInvalid(z.record(z.string(), z.unknown())),
});

/** Ollama allocates memory for the whole context window when it loads a model. */
const maxLocalContextTokens = 32_768;

export const ollama: Provider = {
  label: 'Ollama',
  defaultBaseUrl: 'http://127.0.0.1:11434',
  defaultFacts: { maxImages: 10 },
  allocatesWindow: true,

  async listModels(endpoint, signal) {
    const { models } = await fetchJson(toNativeEndpoint(endpoint), 'api/tags', listing, { signal });
    const described = await Promise.all(
      models.map(({ name }) => fetchModelFacts(toNativeEndpoint(endpoint), name, signal)),
    );
    return described.filter((model) => model !== undefined);
  },

  connect: (endpoint, model, { contextTokens }) => ({
    languageModel: createOllamaChatModel(toNativeEndpoint(endpoint), model, contextTokens),
    getProviderOptions: () => ({}),
  }),

  connectEmbedder: (endpoint, model) =>
    createCompatibleEmbedder(
      { ...endpoint, baseUrl: `${toNativeEndpoint(endpoint).baseUrl}/v1` },
      model,
    ),
};

async function fetchModelFacts(endpoint: Endpoint, id: string, signal: AbortSignal) {
  const request = { method: 'POST', body: JSON.stringify({ model: id }), signal };
  // An error for one model must not fail the whole listing.
  const shown = await fetchJson(endpoint, 'api/show', details, request).catch(() => undefined);
  const { capabilities, thinking, model_info: info = {} } = shown ?? {};
  if (!(capabilities?.includes('completion') ?? isChatModel(id))) return undefined;
  const family = String(info['general.architecture']);
  const trainedTokens = tokenCount.parse(info[`${family}.context_length`]);
  const configuredTokens = Number(/^num_ctx +(\d+)$/m.exec(shown?.parameters ?? '')?.[1]);
  const isCloud =
    Boolean(shown?.remote_host) ||
    /[:-]cloud$/.test(id) ||
    new URL(endpoint.baseUrl).host === 'ollama.com';
  const maxTokens = configuredTokens || (isCloud ? Infinity : maxLocalContextTokens);
  const levels = capabilities?.includes('thinking') === false ? [] : thinking?.values;
  return {
    id,
    vision: capabilities?.includes('vision'),
    tools: capabilities?.includes('tools'),
    contextTokens: trainedTokens && Math.min(trainedTokens, maxTokens),
    maxImages: family === 'mllama' ? 1 : undefined,
    reasoningEfforts: levels && filterEfforts(levels),
  };
}

/** Strips a trailing `/v1` or `/api`, which users copy from other clients' settings. */
const toNativeEndpoint = (endpoint: Endpoint) => ({
  ...endpoint,
  baseUrl: endpoint.baseUrl.replace(/(?<!\/)\/(v1|api)$/, ''),
});
