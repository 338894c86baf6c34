import { z } from 'zod';

export const reasoningEfforts = ['low', 'medium', 'high'] as const;
export const reasoningEffortSchema = z.enum(reasoningEfforts);
export type ReasoningEffort = z.infer<typeof reasoningEffortSchema>;

export const labelSchema = z.string().trim().min(1).max(200);

/** The range of each numeric fact. */
export const factRanges = {
  contextTokens: { min: 1024, max: 20_000_000 },
  maxOutputTokens: { min: 1, max: 2_000_000 },
  maxImages: { min: 1, max: 10_000 },
};

const createRangeSchema = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);

/** A model's capabilities, from the owner, the provider or the table of known models. */
export const modelFactsSchema = z.strictObject({
  label: labelSchema.optional(),
  vision: z.boolean().optional(),
  tools: z.boolean().optional(),
  contextTokens: createRangeSchema(factRanges.contextTokens).optional(),
  maxOutputTokens: createRangeSchema(factRanges.maxOutputTokens).optional(),
  maxImages: createRangeSchema(factRanges.maxImages).optional(),
  reasoningEfforts: z.array(reasoningEffortSchema).max(reasoningEfforts.length).optional(),
});

export type ModelFacts = z.infer<typeof modelFactsSchema>;

/** A listing may also report facts that only its provider's adapter uses. */
export interface ListedFacts extends ModelFacts {
  hasAdaptiveThinking?: boolean;
}

/** Upper bounds on a model's facts, learned from its provider's refusals. */
export interface Restrictions extends Pick<
  ModelFacts,
  'contextTokens' | 'maxImages' | 'reasoningEfforts'
> {
  vision?: false;
  tools?: false;
}

/** Merges `sources`; a later defined value overrides an earlier one. */
export const mergeFacts = (...sources: (ListedFacts | undefined)[]): ListedFacts =>
  Object.fromEntries(
    sources
      .flatMap((facts) => Object.entries(facts ?? {}))
      .filter(([, value]) => value !== undefined),
  );

export const isFullyDeclared = ({ vision, tools, contextTokens }: ModelFacts) =>
  [vision, tools, contextTokens].every((fact) => fact !== undefined);

/** Returns the reasoning efforts among a provider's `levels`, in ascending order. */
export const filterEfforts = (levels: readonly unknown[]) =>
  reasoningEfforts.filter((effort) => levels.includes(effort));
