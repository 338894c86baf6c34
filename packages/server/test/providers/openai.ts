import { checkDataUrl, checkText, enforceRule, signature, formatSse, tokens } from './mock.ts';

const formatEvent = (type, fields) => formatSse({ type, sequence_number: 0, ...fields }, type);

const models = [
  'text-embedding-3-small',
  'gpt-4o',
  'whisper-1',
  'gpt-5.5',
  'gpt-5.4-pro',
  'gpt-5.6-cyber',
  'gpt-6-astra-healthcare',
  'gpt-image-2',
  'gpt-4o-mini-tts',
  'gpt-realtime',
  'gpt-3.5-turbo-instruct',
];

/** The dialect of OpenAI's Responses API. */
export const openai = {
  kind: 'openai',
  basePath: '/v1',
  chatPath: /^\/v1\/responses$/,
  error: (_, message) => ({ error: { message, type: 'invalid_request_error', code: null } }),
  lookUp: (path) =>
    path === '/v1/models' && { data: models.map((id, created) => ({ id, created })) },

  validateRequest({ input, store, prompt_cache_key = '' }) {
    enforceRule(prompt_cache_key.length <= 64, 'prompt_cache_key is too long');
    const getBlockIds = (type) =>
      input
        .filter((createItem) => createItem.type === type)
        .map((createItem) => createItem.call_id);
    enforceRule(
      `${getBlockIds('function_call')}` === `${getBlockIds('function_call_output')}`,
      'no tool output found for function call',
    );
    for (const [index, item] of input.entries()) {
      enforceRule(
        store !== false || item.type !== 'item_reference',
        'items are not persisted when `store` is false',
      );
      if (item.type !== 'reasoning') continue;
      enforceRule(
        item.encrypted_content === signature,
        'the encrypted content could not be verified',
      );
      const next = input[index + 1];
      enforceRule(
        next?.type === 'function_call' || next?.role === 'assistant',
        'reasoning was provided without its following item',
      );
    }
    const parts = input.flatMap((createItem) => createItem.content ?? createItem.output ?? []);
    for (const part of parts) if (part.type !== 'input_image') checkText(part.text ?? part);
    return parts
      .filter(({ type }) => type === 'input_image')
      .map((part) => checkDataUrl(part.image_url));
  },

  *generateEvents({ reasoning, text, tool, input }, request, id) {
    yield formatEvent('response.created', {
      response: { id: `resp_${id}`, created_at: 1, model: request.model },
    });
    let output_index = 0;
    function* createItem(fields, deltas, done = {}) {
      yield formatEvent('response.output_item.added', { output_index, item: fields });
      for (const [type, delta] of deltas)
        yield formatEvent(`response.${type}`, { item_id: fields.id, output_index, ...delta });
      yield formatEvent('response.output_item.done', {
        output_index: output_index++,
        item: { ...fields, status: 'completed', ...done },
      });
    }
    if (reasoning) {
      const summary = [
        ['reasoning_summary_part.added', { summary_index: 0 }],
        ['reasoning_summary_text.delta', { summary_index: 0, delta: reasoning }],
        ['reasoning_summary_part.done', { summary_index: 0 }],
      ];
      const encrypted_content = request.include?.includes('reasoning.encrypted_content')
        ? signature
        : null;
      yield* createItem(
        { type: 'reasoning', id: `rs_${id}` },
        request.reasoning?.summary ? summary : [],
        { encrypted_content },
      );
    }
    if (text)
      yield* createItem({ type: 'message', id: `msg_${id}` }, [
        ['output_text.delta', { delta: text }],
      ]);
    if (tool) {
      const call = {
        type: 'function_call',
        id: `fc_${id}`,
        call_id: `call_${id}`,
        name: tool,
        arguments: '',
      };
      const delta = JSON.stringify(input);
      yield* createItem(call, [['function_call_arguments.delta', { delta }]], {
        arguments: delta,
      });
    }
  },

  formatErrorEvent: (message) =>
    formatEvent('error', {
      error: { type: 'server_error', code: 'server_error', message, param: null },
    }),

  formatFinalEvents: () =>
    formatEvent('response.completed', {
      response: {
        usage: {
          input_tokens: tokens.input,
          input_tokens_details: { cached_tokens: tokens.cached },
          output_tokens: tokens.output,
        },
      },
    }),
};
