import type { EmbeddingModelV4, LanguageModelV4, TranscriptionModelV4 } from '@ai-sdk/provider';
import { createStatusCodeErrorResponseHandler } from '@ai-sdk/provider-utils';
import { z } from 'zod';
import type { ListedFacts, ModelFacts, ReasoningEffort } from '../facts.ts';
import type { ConnectedModel } from '../model.ts';

export interface Endpoint {
  baseUrl: string;
  /**
   * An empty string if there is no key. With undefined, the SDKs would send the key from the
   * environment.
   */
  apiKey: string;
}

export interface ListedModel extends ListedFacts {
  id: string;
}

interface ConnectOptions extends Pick<ListedFacts, 'hasAdaptiveThinking'> {
  contextTokens: number;
  /** The reasoning effort, for an SDK that does not map the `reasoning` call setting. */
  reasoningEffort: ReasoningEffort | undefined;
}

/** The adapter for one kind of connection. */
export interface Provider {
  label: string;
  defaultBaseUrl: string;
  /** The facts of a model for which no other source has any. */
  defaultFacts: ModelFacts;
  /** Whether the server allocates the context window size that a request specifies. */
  allocatesWindow?: true;
  /** Every request must state `maxOutputTokens`. */
  requiresOutputLimit?: true;
  supportsToolResultImages?(model: string): boolean;
  /** Lists the provider's chat models, with the facts that it reports. */
  listModels(endpoint: Endpoint, signal: AbortSignal): Promise<ListedModel[]>;
  connect(
    endpoint: Endpoint,
    model: string,
    options: ConnectOptions,
  ): Omit<ConnectedModel, 'profile' | 'callSettings'> & { languageModel: LanguageModelV4 };
  connectEmbedder?(endpoint: Endpoint, model: string): EmbeddingModelV4;
  connectTranscriber?(endpoint: Endpoint, model: string): TranscriptionModelV4;
}

/** Makes a listing field optional, so that one invalid value does not fail the whole listing. */
export const ignoreInvalid = <Schema extends z.ZodType>(schema: Schema) =>
  schema.optional().catch(undefined);

export const tokenCount = ignoreInvalid(z.int().positive());
export const flag = ignoreInvalid(z.boolean());
export const names = ignoreInvalid(z.array(z.string()));

export const getBearerHeaders = ({ apiKey }: Endpoint): Record<string, string> =>
  apiKey ? { authorization: `Bearer ${apiKey}` } : {};

/** Redacts `apiKey` from error responses, which some servers echo and all members can see. */
export function createRedactingFetch({ apiKey }: Endpoint): typeof fetch {
  return async (input, init) => {
    const response = await fetch(input, init);
    // An `apiKey` under 8 characters is a placeholder such as "none", which would match ordinary
    // words.
    if (response.ok || apiKey.length < 8) return response;
    return new Response((await response.text()).replaceAll(apiKey, '[key]'), response);
  };
}

/** Returns the settings that every SDK's factory accepts. */
export const getClientSettings = (endpoint: Endpoint) => ({
  baseURL: endpoint.baseUrl,
  apiKey: endpoint.apiKey,
  fetch: createRedactingFetch(endpoint),
});

export async function fetchJson<Output>(
  endpoint: Endpoint,
  path: string,
  schema: z.ZodType<Output>,
  init: RequestInit,
): Promise<Output> {
  const url = new URL(path, `${endpoint.baseUrl}/`).href;
  const response = await createRedactingFetch(endpoint)(url, {
    headers: getBearerHeaders(endpoint),
    ...init,
  });
  if (!response.ok) {
    throw (await createStatusCodeErrorResponseHandler()({ response, url, requestBodyValues: {} }))
      .value;
  }
  const parsed = schema.safeParse(await response.json().catch(() => init.signal?.throwIfAborted()));
  if (!parsed.success) throw new Error('The answer is not a list of models. Check the address.');
  return parsed.data;
}
