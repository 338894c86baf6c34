import {
  checkAlternation,
  checkDataUrl,
  checkText,
  enforceRule,
  signature,
  formatSse,
  tokens,
} from './mock.ts';

const createDeltaChunk = (delta, more = {}) => ({
  id: 'chat',
  model: 'mock',
  choices: [{ index: 0, delta, ...more }],
});

const usage = {
  prompt_tokens: tokens.input,
  completion_tokens: tokens.output,
  total_tokens: tokens.input + tokens.output,
  prompt_tokens_details: { cached_tokens: tokens.cached },
};

/** Enforces the turn order of strict chat templates, which Ollama's API shares. */
export function checkTurns(messages) {
  const turns = messages.filter(({ role }, index) => index > 0 || role !== 'system');
  const calls = turns.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id));
  enforceRule(
    `${calls}` === `${turns.flatMap((turn) => turn.tool_call_id ?? [])}`,
    'each tool call needs one result',
  );
  // Tool results and the images that follow them count as one turn.
  const roles = turns
    .filter(({ role }, index) => role === 'assistant' || turns[index - 1]?.role !== 'tool')
    .map(({ role }) => (role === 'tool' ? 'user' : role));
  checkAlternation(roles);
}

function checkMessages(messages) {
  checkTurns(messages);
  return messages.flatMap(({ role, content, tool_calls }) => {
    if (tool_calls && !content) return [];
    return [content].flat().flatMap((part) => {
      if (part.type !== 'image_url') return checkText(part.text ?? part) ?? [];
      enforceRule(role === 'user', 'image URLs are only allowed for messages with role user');
      return [checkDataUrl(part.image_url.url)];
    });
  });
}

function* generateChunks({ text, tool, input }, id) {
  if (text) yield formatSse(createDeltaChunk({ content: text }));
  if (!tool) return;
  const createCall = (fields) =>
    formatSse(createDeltaChunk({ tool_calls: [{ index: 0, ...fields }] }));
  yield createCall({ id: `call_${id}`, type: 'function', function: { name: tool, arguments: '' } });
  yield createCall({ function: { arguments: JSON.stringify(input) } });
}

const shared = {
  error: (code, message) => ({ error: { code, message } }),
  formatFinalEvents: ({ tool }) =>
    `${formatSse(createDeltaChunk({}, { finish_reason: tool ? 'tool_calls' : 'stop' }))}data: [DONE]\n\n`,
};

/**
 * The dialect of llama.cpp's listing, with the strict field and id validation of hosted services.
 */
export const compatible = {
  ...shared,
  kind: 'openai-compatible',
  basePath: '/v1',
  chatPath: /^\/v1\/chat\/completions$/,

  lookUp: (path) =>
    ({
      '/v1/models': {
        data: [{ id: 'team/local:Q4', owned_by: 'llamacpp', meta: { n_ctx_train: 131_072 } }],
      },
      '/props': {
        modalities: { vision: true },
        chat_template_caps: { supports_tools: true },
        default_generation_settings: { n_ctx: 24_576 },
      },
    })[path],

  validateRequest({ messages, model }) {
    for (const message of messages) {
      const { tool_call_id: id } = message;
      enforceRule(
        !id || /^(call_\d+|[a-z0-9]{9})$/i.test(id),
        'a tool call id from elsewhere must be 9 letters or digits',
      );
      if (model.includes('deepseek'))
        enforceRule(
          message.role !== 'assistant' || typeof message.reasoning_content === 'string',
          'The `reasoning_content` in the thinking mode must be passed back to the API.',
        );
      else enforceRule(!message.reasoning_content, 'property reasoning_content is unsupported');
    }
    return checkMessages(messages);
  },

  *generateEvents(answer, { stream_options }, id) {
    if (answer.reasoning)
      yield formatSse(createDeltaChunk({ reasoning_content: answer.reasoning }));
    yield* generateChunks(answer, id);
    if (stream_options?.include_usage) yield formatSse({ choices: [], usage });
  },

  formatErrorEvent: (message) =>
    formatSse({ error: { code: 503, type: 'unavailable_error', message } }),
};

const defineRoutedModel = (id, input_modalities, output_modalities, supported_parameters) => ({
  id,
  context_length: 1_000_000,
  top_provider: { context_length: 200_000, max_completion_tokens: null },
  architecture: { input_modalities, output_modalities },
  supported_parameters,
});

export const openrouter = {
  ...shared,
  kind: 'openrouter',
  basePath: '/api/v1',
  chatPath: /^\/api\/v1\/chat\/completions$/,

  lookUp: (path) =>
    path === '/api/v1/models' && {
      data: [
        defineRoutedModel(
          'anthropic/claude-sonnet-4.6',
          ['text', 'image'],
          ['text'],
          ['tools', 'reasoning'],
        ),
        defineRoutedModel('acme/writer:free', ['text'], ['text'], ['temperature']),
        defineRoutedModel('acme/painter', ['text'], ['image'], []),
      ],
    },

  validateRequest({ messages, session_id = '' }) {
    enforceRule(session_id.length <= 256, 'session_id is too long');
    enforceRule(
      JSON.stringify(messages).split('"cache_control"').length <= 5,
      'at most 4 blocks may have cache_control',
    );
    for (const detail of messages.flatMap((message) => message.reasoning_details ?? [])) {
      enforceRule(detail.signature === signature, 'invalid signature in thinking block');
    }
    return checkMessages(messages);
  },

  *generateEvents(answer, _, id) {
    yield ': OPENROUTER PROCESSING\n\n';
    const createDetail = (fields) => ({
      reasoning_details: [
        { type: 'reasoning.text', format: 'anthropic-claude-v1', index: 0, ...fields },
      ],
    });
    if (answer.reasoning) {
      yield formatSse(
        createDeltaChunk({
          reasoning: answer.reasoning,
          ...createDetail({ text: answer.reasoning }),
        }),
      );
      yield formatSse(createDeltaChunk(createDetail({ signature })));
    }
    yield* generateChunks(answer, id);
    yield formatSse({ ...createDeltaChunk({}), usage });
  },

  formatErrorEvent: (message) =>
    formatSse({
      ...createDeltaChunk({ content: '' }, { finish_reason: 'error' }),
      error: { code: 502, message },
    }),
};
