import { reasoningEfforts } from '../../packages/server/src/models/facts.ts';
import type { KnownModelTable } from '../../packages/server/src/models/known-models/lookup.ts';
import {
  formatModelName,
  isChatModel,
  parseModelName,
} from '../../packages/server/src/models/known-models/model-name.ts';
import type { SourceModel } from './source.ts';

/** Providers that serve only published weights. */
const openWeightProviders = ['huggingface', 'together', 'nvidia', 'groq', 'cerebras', 'baseten'];
/**
 * Model vendors, whose entries take precedence over resellers'. All their reasoning models accept a
 * reasoning effort.
 */
const makers = ['anthropic', 'google', 'openai'];

/**
 * Whether `id` is a canonical model name. Bedrock ids include regions and revisions, and router ids
 * identify no model.
 */
const isOwnName = ({ provider, id }: SourceModel) =>
  provider !== 'amazon-bedrock' && !/\/routers\/|^(openrouter\/|auto$)/.test(id);

/**
 * Returns the lower median of `values`, since providers report different facts for the same model.
 */
function getMedian(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;
}

/** OpenAI's window of 400,000 tokens includes 128,000 that only output may use. */
const getInputTokens = ({ id, contextWindow }: SourceModel) =>
  contextWindow === 400_000 && /gpt|chat-latest/.test(id) ? 272_000 : contextWindow;

function buildRow(allOffers: SourceModel[], hasSize: boolean): KnownModelTable[string] {
  const ownOffers = allOffers.filter(({ provider }) => makers.includes(provider));
  const offers = ownOffers.length ? ownOffers : allOffers;
  const withLevels = offers.filter(
    ({ thinkingLevelMap, provider }) => thinkingLevelMap ?? makers.includes(provider),
  );
  const efforts = reasoningEfforts.filter((effort) =>
    getMedian(
      withLevels.map((offer) => +(offer.reasoning && offer.thinkingLevelMap?.[effort] !== null)),
    ),
  );
  const isOpen = hasSize || offers.some(({ provider }) => openWeightProviders.includes(provider));
  return [
    getMedian(offers.map(({ input }) => +input.includes('image'))) ? 'image' : 'text',
    isOpen ? 'open' : 'closed',
    getMedian(offers.map(getInputTokens)),
    getMedian(offers.map(({ maxTokens }) => maxTokens)),
    efforts.map((effort) => effort.charAt(0)).join(''),
  ];
}

export function buildTable(models: SourceModel[]): KnownModelTable {
  const offersByName = Map.groupBy(
    models.filter((model) => isOwnName(model) && isChatModel(model.id)),
    ({ id }) => formatModelName(parseModelName(id)),
  );
  return Object.fromEntries(
    [...offersByName]
      .map(([name, offers]) => [name, buildRow(offers, name.includes(':'))] as const)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}
