import { z } from 'zod';
import { filterEfforts, mergeFacts, reasoningEfforts, type ModelFacts } from '../facts.ts';
import { isChatModel } from '../known-models/model-name.ts';
import { createCompatibleChatModel } from './compatible-chat.ts';
import { createCompatibleEmbedder } from './compatible-embedder.ts';
import { fetchLocalServerFacts } from './local-servers.ts';
import { createOpenAITranscriber } from './openai-transcriber.ts';
import { fetchJson, flag, ignoreInvalid, names, tokenCount, type Provider } from './provider.ts';

const modalities = { input_modalities: names, output_modalities: names };

/**
 * The OpenAI schema defines only `id`. The other fields are extensions of OpenRouter, vLLM,
 * llama.cpp, DeepSeek, Groq, Mistral and Together.
 */
const entry = z.object({
  id: z.string(),
  name: ignoreInvalid(z.string()),
  owned_by: ignoreInvalid(z.string()),
  type: ignoreInvalid(z.string()),
  status: ignoreInvalid(z.object({ value: z.string() })),
  context_length: tokenCount,
  context_window: tokenCount,
  max_context_length: tokenCount,
  max_model_len: tokenCount,
  max_output_tokens: tokenCount,
  meta: ignoreInvalid(z.object({ n_ctx: tokenCount })),
  top_provider: ignoreInvalid(
    z.object({ context_length: tokenCount, max_completion_tokens: tokenCount }),
  ),
  ...modalities,
  architecture: ignoreInvalid(z.object(modalities)),
  supported_parameters: names,
  effort: ignoreInvalid(z.object({ supported_levels: z.array(z.string()) })),
  capabilities: ignoreInvalid(
    z.object({ completion_chat: flag, vision: flag, function_calling: flag }),
  ),
});

type Entry = z.infer<typeof entry>;

const listing = z.union([
  z.array(entry),
  z.object({ data: z.array(entry) }).transform(({ data }) => data),
]);

export const openaiCompatible: Provider = {
  label: 'OpenAI-compatible',
  defaultBaseUrl: '',
  defaultFacts: {},

  async listModels(endpoint, signal) {
    const entries = (await fetchJson(endpoint, 'models', listing, { signal })).filter(isChatEntry);
    const localFacts = await fetchLocalServerFacts(endpoint, entries, signal);
    return entries.map((model) => ({
      id: model.id,
      ...mergeFacts(extractFacts(model), localFacts.get(model.id)),
    }));
  },

  connect: (endpoint, model) => ({
    languageModel: createCompatibleChatModel(endpoint, model),
    getProviderOptions: () => ({}),
  }),

  connectTranscriber: createOpenAITranscriber,
  connectEmbedder: createCompatibleEmbedder,
};

function extractFacts(model: Entry): ModelFacts {
  const { supported_parameters: parameters, capabilities, top_provider: topProvider } = model;
  const levels =
    model.effort?.supported_levels ??
    (parameters && (parameters.includes('reasoning') ? reasoningEfforts : []));
  return {
    label: model.name,
    vision:
      (model.architecture ?? model).input_modalities?.includes('image') ?? capabilities?.vision,
    tools: parameters?.includes('tools') ?? capabilities?.function_calling,
    contextTokens:
      model.meta?.n_ctx ??
      topProvider?.context_length ??
      model.max_model_len ??
      model.context_length ??
      model.context_window ??
      model.max_context_length,
    maxOutputTokens: topProvider?.max_completion_tokens ?? model.max_output_tokens,
    reasoningEfforts: levels && filterEfforts(levels),
  };
}

function isChatEntry(model: Entry) {
  const outputs = (model.architecture ?? model).output_modalities;
  return outputs
    ? outputs.join() === 'text'
    : (model.capabilities?.completion_chat ??
        (isChatModel(model.id) && isChatModel(model.type ?? '')));
}
