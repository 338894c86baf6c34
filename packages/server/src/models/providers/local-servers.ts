import { z } from 'zod';
import { filterEfforts, type ModelFacts } from '../facts.ts';
import { fetchJson, flag, ignoreInvalid, names, tokenCount, type Endpoint } from './provider.ts';

interface Entry {
  id: string;
  owned_by?: string;
  /** Present only in llama.cpp's router mode. */
  status?: { value: string };
}

const llamaCppProps = z.object({
  modalities: ignoreInvalid(z.object({ vision: flag })),
  chat_template_caps: ignoreInvalid(
    z.object({ supports_tools: flag, reasoning_effort_levels: names }),
  ),
  default_generation_settings: ignoreInvalid(z.object({ n_ctx: tokenCount })),
});

const lmStudioListing = z.object({
  models: z.array(
    z.object({
      key: z.string(),
      max_context_length: tokenCount,
      capabilities: ignoreInvalid(z.object({ vision: flag, trained_for_tool_use: flag })),
      loaded_instances: z
        .array(z.object({ id: z.string(), config: z.object({ context_length: tokenCount }) }))
        .catch([]),
    }),
  ),
});

/**
 * The fallback window size for a server that may have loaded a small window and truncates prompts
 * silently.
 */
const cautiousContextTokens = 8192;

/** Returns the facts that llama.cpp and LM Studio report outside `/v1/models`, by model id. */
export async function fetchLocalServerFacts(
  endpoint: Endpoint,
  entries: Entry[],
  signal: AbortSignal,
): Promise<Map<string, ModelFacts>> {
  const root = { ...endpoint, baseUrl: endpoint.baseUrl.replace(/\/v1$/, '') };
  switch (entries[0]?.owned_by) {
    case 'llamacpp': {
      const loaded = entries.filter(({ status }) => !status || status.value === 'loaded');
      return new Map(
        await Promise.all(loaded.map((each) => fetchLlamaCppFacts(root, each, signal))),
      );
    }
    case 'organization_owner':
      return new Map(await fetchLmStudioFacts(root, signal));
    // Ollama's `/v1` endpoint, which does not report the context window.
    case 'library':
      return new Map(entries.map(({ id }) => [id, { contextTokens: cautiousContextTokens }]));
    default:
      return new Map();
  }
}

async function fetchLlamaCppFacts(root: Endpoint, { id }: Entry, signal: AbortSignal) {
  // Disables `autoload`, since by default a router loads the queried model.
  const path = `props?${new URLSearchParams({ model: id, autoload: 'false' })}`;
  const props = await fetchJson(root, path, llamaCppProps, { signal }).catch(() => undefined);
  const levels = props?.chat_template_caps?.reasoning_effort_levels;
  const facts: ModelFacts = {
    vision: props?.modalities?.vision,
    tools: props?.chat_template_caps?.supports_tools,
    contextTokens: props?.default_generation_settings?.n_ctx,
    reasoningEfforts: levels && filterEfforts(levels),
  };
  return [id, facts] as const;
}

async function fetchLmStudioFacts(root: Endpoint, signal: AbortSignal) {
  const { models } = await fetchJson(root, 'api/v1/models', lmStudioListing, { signal }).catch(
    () => ({ models: [] }),
  );
  return models.flatMap(({ key, max_context_length = Infinity, capabilities, loaded_instances }) =>
    // A loaded instance often has the model's key as its id, and then replaces the first entry.
    [
      { id: key, config: { context_length: Math.min(max_context_length, cautiousContextTokens) } },
      ...loaded_instances,
    ].map(({ id, config }): [string, ModelFacts] => [
      id,
      {
        vision: capabilities?.vision,
        tools: capabilities?.trained_for_tool_use,
        contextTokens: config.context_length,
      },
    ]),
  );
}
