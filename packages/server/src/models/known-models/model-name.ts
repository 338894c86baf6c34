/** A model's name without its publisher, file format, quantization and spelling. */
export interface ModelName {
  /** The tokens of the name, such as `['qwen', '3', 'vl']`. */
  words: string[];
  /** The parameter count, such as `30b`. */
  size: string | undefined;
}

/** A directory or publisher, also as the `publisher_` of a GGUF file, or a fine-tune's `ft:`. */
const prefixPattern = /^(.*[/\\])?(ft:|[a-z-]+_(?=[a-z]))?(meta-(?=llama)|nvidia-)?/;
const quantizationPattern =
  /(?<![a-z\d])(i?q\d(_[a-z\d]{1,3})*|(nv|mx)?fp\d+|b?f(16|32)|int\d|w\da\d+|\d-?bit)(?![a-z\d])/g;
/** A minor version that is written as `4-5`, `4_5` or `4p5`. */
const minorVersionPattern = /(?<![\d.])(\d)[-_p](\d)(?![\da-z.])/g;
const tokenPattern = /[ae]?[\d.]+[bte](?![a-z])|(?<![a-z])[a-z]\d+(\.\d+)*|\d+(\.\d+)*|[a-z]+/g;
const sizePattern = /^e?[\d.]+[bt]$/;
/** Formats, tags, and the active parameters and experts, which most names omit. */
const noisePattern =
  /^(instruct|it|latest|gguf|awq|gptq|mlx|bnb|qat|ud|hf|cloud|free|batch|a[\d.]+b|\d+e)$/;

export function parseModelName(id: string): ModelName {
  const tokens =
    id
      .toLowerCase()
      .replace(/[/\\]+$|-\d{5}-of-\d{5}/, '')
      .replace(prefixPattern, '')
      .replace(quantizationPattern, '')
      .replace(minorVersionPattern, '$1.$2')
      .match(tokenPattern) ?? [];
  return {
    words: tokens.filter((token) => !sizePattern.test(token) && !noisePattern.test(token)),
    size: tokens.find((token) => sizePattern.test(token)),
  };
}

export const formatModelName = ({ words, size }: ModelName) =>
  words.join('-') + (size ? `:${size}` : '');

const nonChatModelPattern =
  /embed|rerank|moderation|whisper|transcri|dall-e|imagen|realtime|nano-banana|stable-diffusion|\b(tts|speech|audio|live|image|video|sora|veo|lyria|flux|bge|e5)\b/i;

/** A heuristic on the name `model`, for listings that mix chat models with other model types. */
export const isChatModel = (model: string) => !nonChatModelPattern.test(model);
