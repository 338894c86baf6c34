import type { ModelFacts } from '../facts.ts';
import { createModelLookup } from './lookup.ts';
import { knownModelTable } from './table.generated.ts';

const findKnownModel = createModelLookup(knownModelTable);

/** Limits by host that a provider documents but omits from its model listing. */
const factsByHost = new Map<string, ModelFacts>([
  ['api.groq.com', { maxImages: 3 }],
  ['api.mistral.ai', { maxImages: 8 }],
]);

/** Returns the catalog facts of `model` at `baseUrl`, without a request to its provider. */
export function getKnownFacts(model: string, baseUrl: string): ModelFacts {
  const { hasOpenWeights, contextTokens, ...facts } = findKnownModel(model);
  const { protocol, host } = new URL(baseUrl);
  const isSelfHosted = hasOpenWeights && protocol === 'http:';
  return { ...facts, ...(!isSelfHosted && { contextTokens }), ...factsByHost.get(host) };
}
