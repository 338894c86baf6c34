import type { ModelTraits } from '@satchel/plugin';
import type { LanguageModel, streamText } from 'ai';
import type { ReasoningEffort } from './facts.ts';

/** The facts of a model that are needed to build a request. */
export interface ModelProfile extends ModelTraits {
  /** The model id, in the form `connection/model`. */
  id: string;
  label: string;
  contextTokens: number;
  maxOutputTokens: number;
  maxImages: number;
  /** The efforts that a user may choose from, if any. */
  reasoningEfforts: ReasoningEffort[];
  /** The provider's API accepts images inside a tool result. */
  supportsToolResultImages: boolean;
}

type ProviderOptions = NonNullable<Parameters<typeof streamText>[0]['providerOptions']>;

/** A model that is ready to be called. */
export interface ConnectedModel {
  profile: ModelProfile;
  languageModel: LanguageModel;
  /** Options for a request. Requests with the same `cacheKey` share a prefix. */
  getProviderOptions(cacheKey: string): ProviderOptions;
  /** Set on the system prompt and the last two user turns, if the provider's caching is opt-in. */
  cacheMark?: ProviderOptions;
  /** Settings that are spread into every model call. */
  callSettings: { maxOutputTokens?: number; reasoning?: ReasoningEffort };
}
