import {
  createModelLookup,
  type KnownModelTable,
} from '../../packages/server/src/models/known-models/lookup.ts';
import type { SourceModel } from './source.ts';

/**
 * Lists the names that vLLM, llama.cpp, LM Studio and Ollama use for a Hugging Face `repository`.
 */
function listLocalNames(repository: string) {
  const [publisher, name = ''] = repository.split('/');
  const ollamaName = name
    .toLowerCase()
    .replace(/-(instruct|it)\b|-a\d+b/g, '')
    .replace(/^([a-z]+)-(?=\d)/, '$1')
    .replace(/-(?=[\d.]+[bt]\b)/, ':');
  return [
    repository,
    `${repository}-AWQ`,
    `RedHatAI/${name}-FP8-dynamic`,
    `mlx-community/${name}-4bit`,
    `unsloth/${name}-GGUF:UD-Q4_K_XL`,
    `/models/${name}-Q4_K_M.gguf`,
    `${publisher}_${name}-IQ4_XS-00001-of-00002.gguf`,
    `${name.toLowerCase()}@q8_0`,
    ollamaName.includes(':') ? ollamaName : `${ollamaName}:latest`,
    `${ollamaName}${ollamaName.includes(':') ? '-' : ':'}q4_K_M`,
  ];
}

/**
 * Counts the open-weight `models` whose vision and tool support `table` resolves under every local
 * name.
 */
export function measureRecognition(table: KnownModelTable, models: SourceModel[]) {
  const findKnownModel = createModelLookup(table);
  const missedNames = models
    .filter(({ provider }) => provider === 'huggingface')
    .map(({ id, input }) =>
      listLocalNames(id).filter((name) => {
        const { vision, tools } = findKnownModel(name);
        return !tools || vision !== input.includes('image');
      }),
    );
  return {
    modelCount: missedNames.length,
    recognizedCount: missedNames.filter((names) => !names.length).length,
    missedNames: missedNames.flat(),
  };
}
