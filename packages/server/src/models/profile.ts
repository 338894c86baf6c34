import { wrapLanguageModel } from 'ai';
import {
  filterEfforts,
  mergeFacts,
  type ListedFacts,
  type ModelFacts,
  type ReasoningEffort,
  type Restrictions,
} from './facts.ts';
import { getKnownFacts } from './known-models/index.ts';
import type { ConnectedModel, ModelProfile } from './model.ts';
import { providers } from './providers/index.ts';
import { requireFinishReasonMiddleware } from './require-finish-reason.ts';
import type { Connection } from './setup.ts';

/** A model of a connection, with its facts by source. */
export interface ModelEntry {
  connection: Connection;
  /** The provider's model id. */
  model: string;
  /** The facts from the owner's override, falling back to the connection's `models`. */
  declared: ModelFacts;
  discovered: ListedFacts | undefined;
  restrictions: Restrictions;
}

/**
 * Some servers silently ignore unsupported images and tools, but reject a prompt that is too long.
 */
const defaultFacts = {
  vision: false,
  tools: false,
  contextTokens: 32_768,
  maxOutputTokens: 8192,
  maxImages: 20,
  reasoningEfforts: [],
};

/** Caps the output reserve, which reduces the token budget of files and history. */
const longestAnswerTokens = 32_000;

export const getModelId = ({ connection, model }: Pick<ModelEntry, 'connection' | 'model'>) =>
  `${connection.id}/${model}`;

function collectFacts({ connection, model, declared, discovered }: ModelEntry) {
  const provider = providers[connection.kind];
  const known = getKnownFacts(model, connection.baseUrl);
  // Ignores the catalog's `contextTokens`, which may require more memory than the server has.
  if (provider.allocatesWindow) delete known.contextTokens;
  return mergeFacts(provider.defaultFacts, known, discovered, declared);
}

/** Whether `vision` or `tools` of `modelEntry` is a default, because no source declares it. */
export function hasUnknownFacts(modelEntry: ModelEntry) {
  const { vision, tools } = collectFacts(modelEntry);
  return vision === undefined || tools === undefined;
}

export function buildProfile(modelEntry: ModelEntry, hasViewer: boolean): ModelProfile {
  const { connection, model, declared, restrictions } = modelEntry;
  const facts = { ...defaultFacts, ...collectFacts(modelEntry) };
  const contextTokens = Math.min(facts.contextTokens, restrictions.contextTokens ?? Infinity);
  return {
    id: getModelId(modelEntry),
    label: facts.label || model,
    vision: restrictions.vision ?? facts.vision,
    tools: restrictions.tools ?? facts.tools,
    hasViewer,
    contextTokens,
    maxOutputTokens: Math.min(
      declared.maxOutputTokens ?? Math.min(facts.maxOutputTokens, longestAnswerTokens),
      declared.maxOutputTokens && !restrictions.contextTokens
        ? Infinity
        : Math.floor(contextTokens / 4),
    ),
    maxImages: Math.min(facts.maxImages, restrictions.maxImages ?? Infinity),
    reasoningEfforts: filterEfforts(restrictions.reasoningEfforts ?? facts.reasoningEfforts),
    supportsToolResultImages: providers[connection.kind].supportsToolResultImages?.(model) ?? false,
  };
}

/** Creates a callable model. `requestedEffort` is ignored unless the model supports it. */
export function connectModel(
  modelEntry: ModelEntry,
  hasViewer: boolean,
  requestedEffort?: ReasoningEffort,
): ConnectedModel {
  const { connection, model, declared, discovered } = modelEntry;
  const provider = providers[connection.kind];
  const profile = buildProfile(modelEntry, hasViewer);
  const reasoning = profile.reasoningEfforts.find((effort) => effort === requestedEffort);
  const { languageModel, ...options } = provider.connect(connection, model, {
    // Uses the unrestricted `contextTokens`: a restriction reduces the prompt, but must not reduce
    // the window that Ollama allocates.
    contextTokens: collectFacts(modelEntry).contextTokens ?? defaultFacts.contextTokens,
    hasAdaptiveThinking: discovered?.hasAdaptiveThinking,
    reasoningEffort: reasoning,
  });
  const hasOutputLimit = provider.requiresOutputLimit ?? declared.maxOutputTokens !== undefined;
  return {
    ...options,
    profile,
    languageModel: wrapLanguageModel({
      model: languageModel,
      middleware: requireFinishReasonMiddleware,
    }),
    callSettings: {
      maxOutputTokens: hasOutputLimit ? profile.maxOutputTokens : undefined,
      reasoning,
    },
  };
}
