import {
  checkAlternation,
  checkImage,
  checkText,
  enforceRule,
  signature,
  formatSse,
  tokens,
} from './mock.ts';

const formatEvent = (type, fields = {}) => formatSse({ type, ...fields }, type);

const errorTypes = {
  401: 'authentication_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

const getBlockIds = (message, type, field) =>
  (message?.content ?? []).filter((block) => block.type === type).map((block) => block[field]);

export const anthropic = {
  kind: 'anthropic',
  basePath: '/v1',
  chatPath: /^\/v1\/messages$/,
  keyHeader: 'x-api-key',
  error: (status, message) => ({
    type: 'error',
    error: { type: errorTypes[status] ?? 'invalid_request_error', message },
  }),

  lookUp: (path) =>
    path === '/v1/models' && {
      has_more: false,
      data: [
        {
          id: 'claude-opus-4-7',
          display_name: 'Claude Opus 4.7',
          max_input_tokens: 1_000_000,
          max_tokens: 128_000,
          capabilities: { image_input: { supported: true } },
        },
        {
          id: 'claude-unreleased',
          capabilities: { thinking: { supported: true, types: { adaptive: { supported: true } } } },
        },
        { id: 'claude-3-haiku-20240307', max_input_tokens: null, capabilities: null },
      ],
    },

  validateRequest({ system = [], messages, max_tokens, tools }) {
    enforceRule(max_tokens > 0, 'max_tokens is required');
    checkAlternation(messages.map(({ role }) => role));
    for (const [index, message] of messages.entries()) {
      const calls = getBlockIds(messages[index - 1], 'tool_use', 'id');
      const leading = message.content.slice(0, calls.length).map((block) => block.tool_use_id);
      enforceRule(message.content.length, 'a message must have content');
      enforceRule(
        `${leading.sort()}` === `${calls.sort()}`,
        'tool results must lead the next message',
      );
      enforceRule(
        calls.every((id) => /^[\w-]+$/.test(id)),
        'tool_use.id does not match its pattern',
      );
      enforceRule(!calls.length || tools?.length, 'tool_use blocks need `tools`');
    }
    const blocks = [...system, ...messages.flatMap(({ content }) => content)].flatMap((block) => [
      block,
      ...(Array.isArray(block.content) ? block.content : []),
    ]);
    enforceRule(
      blocks.filter((block) => block.cache_control).length <= 4,
      'at most 4 blocks may have cache_control',
    );
    for (const block of blocks) {
      if (block.type === 'text') checkText(block.text);
      if (block.type === 'thinking')
        enforceRule(block.signature === signature, 'invalid signature in thinking block');
    }
    const images = blocks.filter(({ type }) => type === 'image');
    enforceRule(images.length <= 100, 'too many images');
    return images.map(({ source }) => {
      enforceRule(source.data.length <= 5_242_880, 'image exceeds 5 MB maximum');
      const bytes = checkImage(source.data, source.media_type);
      const side =
        source.media_type === 'image/png' &&
        Math.max(bytes.readUInt32BE(16), bytes.readUInt32BE(20));
      enforceRule(
        side <= (images.length > 20 ? 2000 : 8000),
        'image dimensions exceed max allowed size',
      );
      return bytes;
    });
  },

  *generateEvents({ reasoning, text, tool, input }, { model, thinking }, id) {
    const usage = {
      input_tokens: tokens.input - tokens.cached - 30,
      cache_read_input_tokens: tokens.cached,
      cache_creation_input_tokens: 30,
      output_tokens: 1,
    };
    yield formatEvent('message_start', {
      message: { id: `msg_${id}`, model, role: 'assistant', usage },
    });
    yield formatEvent('ping');
    const blocks = [
      reasoning && [
        { type: 'thinking', thinking: '' },
        { type: 'thinking_delta', thinking: thinking?.display === 'summarized' ? reasoning : '' },
        { type: 'signature_delta', signature },
      ],
      text && [
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ],
      tool && [
        { type: 'tool_use', id: `toolu_${id}`, name: tool, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      ],
    ];
    for (const [index, [content_block, ...deltas]] of blocks.filter(Boolean).entries()) {
      yield formatEvent('content_block_start', { index, content_block });
      for (const delta of deltas) yield formatEvent('content_block_delta', { index, delta });
      yield formatEvent('content_block_stop', { index });
    }
  },

  formatErrorEvent: (message) =>
    formatEvent('error', { error: { type: 'overloaded_error', message } }),

  formatFinalEvents: ({ tool }) =>
    formatEvent('message_delta', {
      delta: { stop_reason: tool ? 'tool_use' : 'end_turn' },
      usage: { output_tokens: tokens.output },
    }) + formatEvent('message_stop'),
};
