import { reasoningEfforts, type ModelFacts } from '../facts.ts';
import { formatModelName, parseModelName, type ModelName } from './model-name.ts';

/** Keyed by `formatModelName`. Every model in the table supports tool calls. */
export type KnownModelTable = Record<
  string,
  [
    input: 'text' | 'image',
    weights: 'open' | 'closed',
    contextTokens: number,
    maxOutputTokens: number,
    /** The initial letters of the model's reasoning efforts. */
    efforts: string,
  ]
>;

export interface KnownModel extends ModelFacts {
  /** If true, the model's context window depends on its server's configuration. */
  hasOpenWeights?: boolean;
}

const visionWordPattern = /^(v|vlm?|vision|llava|pixtral|.+vlm?)$/;

/** Returns a function that finds a model in `table` by any of its provider-specific names. */
export function createModelLookup(table: KnownModelTable) {
  const models = new Map(Object.entries(table).map(([name, row]) => [name, parseRow(row)]));
  const families = Map.groupBy(models, ([name]) => name.replace(/:.*/, ''));

  /**
   * Finds the model family of `words`. A size that the table lacks inherits the capabilities common
   * to all listed sizes.
   */
  function findFamily(words: string[]): KnownModel | undefined {
    const members = families.get(words.join('-'));
    return members && { tools: true, vision: members.every(([, { vision }]) => vision) };
  }

  /**
   * Removes trailing `words` until a model matches, since dates and fine-tune names are suffixes.
   */
  function findLongestPrefix({ words, size }: ModelName) {
    for (let length = words.length; length > 0; length--) {
      const prefix = words.slice(0, length);
      // A name without its version would match another generation.
      const isSpecific = length > 1 || !/\d/.test(words[1] ?? '');
      const model =
        (size && models.get(formatModelName({ words: prefix, size }))) ||
        (isSpecific && (models.get(prefix.join('-')) ?? findFamily(prefix)));
      if (model) return model;
    }
    return undefined;
  }

  return (id: string): KnownModel => {
    const name = parseModelName(id);
    const exact = models.get(formatModelName(name));
    if (exact) return exact;
    const hasVisionWord = name.words.some((word) => visionWordPattern.test(word));
    return {
      ...findLongestPrefix(name),
      ...(name.size && { hasOpenWeights: true }),
      ...(hasVisionWord && { vision: true }),
    };
  };
}

function parseRow(row: KnownModelTable[string]): KnownModel {
  const [input, weights, contextTokens, maxOutputTokens, efforts] = row;
  return {
    vision: input === 'image',
    tools: true,
    contextTokens,
    maxOutputTokens,
    reasoningEfforts: reasoningEfforts.filter((effort) => efforts.includes(effort.charAt(0))),
    hasOpenWeights: weights === 'open',
  };
}
