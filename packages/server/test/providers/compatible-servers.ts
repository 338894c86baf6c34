// Mock dialects of OpenAI-compatible servers, each with a specific listing and specific errors.
import { compatible } from './chat-completions.ts';
import { enforceRule } from './mock.ts';

/** Estimates the token count of `messages`, at four characters per token. */
const estimateTokens = (messages) =>
  Math.ceil(JSON.stringify(messages).replace(/base64,[^"]*/g, '').length / 4);

/**
 * Defines a server that lists `models`, and applies `check` to each request and its image count.
 */
export const defineServer = (models, check = () => {}) => ({
  ...compatible,
  lookUp: (path) => path === '/v1/models' && { data: models },
  validateRequest(body) {
    const images = compatible.validateRequest(body);
    check({ ...body, imageCount: images.length, tokenCount: estimateTokens(body.messages) });
    return images;
  },
});

/**
 * Simulates vLLM started without tool flags and with `--limit-mm-per-prompt` set to `maxImages`.
 */
export const createVllm = (id, maxImages) =>
  defineServer([{ id, owned_by: 'vllm', max_model_len: 65_536 }], ({ tools, imageCount }) => {
    enforceRule(
      !tools,
      '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set',
    );
    enforceRule(
      imageCount <= maxImages,
      `At most ${maxImages} image(s) may be provided in one prompt.`,
    );
  });

export const groq = defineServer(
  [{ id: 'qwen/qwen3.8-27b', context_window: 131_072 }],
  ({ imageCount }) =>
    enforceRule(imageCount <= 3, 'Too many images provided. This model supports up to 3 images'),
);

const createForbiddenFieldError = (...loc) => ({
  object: 'error',
  message: {
    detail: [{ type: 'extra_forbidden', loc, msg: 'Extra inputs are not permitted', input: 'x' }],
  },
});

export const mistral = {
  ...defineServer(
    ['mistral-small-latest', 'zai-glm-5-3'].map((id) => ({ id, max_context_length: 131_072 })),
    ({ imageCount, stream_options, messages }) => {
      enforceRule(!stream_options, 'body.stream_options');
      enforceRule(!messages.some((each) => 'reasoning_content' in each), 'body.reasoning_content');
      enforceRule(
        !messages
          .map(({ role }) => role)
          .join()
          .includes('tool,user'),
        "Unexpected role 'user' after role 'tool'",
      );
      enforceRule(imageCount <= 8, 'Total number of images exceeds the maximum allowed of 8.');
    },
  ),
  error: (_, message) =>
    message.startsWith('body.')
      ? createForbiddenFieldError(...message.split('.'))
      : { object: 'error', message },
};

export const deepseek = defineServer([
  {
    id: 'deepseek-next',
    context_window: 1_048_576,
    input_modalities: ['text', 'image'],
    output_modalities: ['text'],
    effort: { supported_levels: ['low', 'high', 'max'] },
  },
]);

export const lmStudio = {
  ...compatible,
  lookUp: (path) =>
    ({
      '/v1/models': {
        data: ['acme/loaded', 'acme/unloaded'].map((id) => ({
          id,
          owned_by: 'organization_owner',
        })),
      },
      '/api/v1/models': {
        models: [
          {
            key: 'acme/loaded',
            max_context_length: 262_144,
            capabilities: { vision: true, trained_for_tool_use: true },
            loaded_instances: [{ id: 'acme/loaded', config: { context_length: 20_000 } }],
          },
          {
            key: 'acme/unloaded',
            max_context_length: 131_072,
            capabilities: { vision: true, trained_for_tool_use: false },
            loaded_instances: [],
          },
        ],
      },
    })[path],
};

export const llamaCppRouter = {
  ...compatible,
  lookUp(path, _, query) {
    if (path === '/props')
      return (
        query.get('model') === 'running' &&
        query.get('autoload') === 'false' && { chat_template_caps: { supports_tools: true } }
      );
    const shared = { owned_by: 'llamacpp', architecture: { input_modalities: ['text', 'image'] } };
    return {
      data: [
        { ...shared, id: 'running', status: { value: 'loaded' }, meta: { n_ctx: 12_288 } },
        { ...shared, id: 'idle', status: { value: 'unloaded' }, context_length: 16_384 },
      ],
    };
  },
};
