import { checkTurns } from './chat-completions.ts';
import { checkImage, checkText, enforceRule, tokens } from './mock.ts';

const formatJsonLine = (fields) => `${JSON.stringify(fields)}\n`;
const createChunk = (message) =>
  formatJsonLine({ message: { role: 'assistant', content: '', ...message }, done: false });

export const defineOllamaModel = (family, window, capabilities, fields = {}) => ({
  ...fields,
  capabilities,
  model_info: { 'general.architecture': family, [`${family}.context_length`]: window },
});

const models = {
  'hf.co/team/seer:8b': defineOllamaModel(
    'qwen3vl',
    262_144,
    ['completion', 'vision', 'tools', 'thinking'],
    {
      thinking: { values: [false, 'low', 'high'] },
    },
  ),
  'small:1b': defineOllamaModel('llama', 4096, ['completion']),
  'vectors:latest': defineOllamaModel('bert', 512, ['embedding']),
};

export const ollama = {
  kind: 'ollama',
  basePath: '',
  chatPath: /^\/api\/chat$/,
  contentType: 'application/x-ndjson',
  error: (_, error) => ({ error }),

  lookUp: (path, body) =>
    ({
      '/api/tags': { models: Object.keys(models).map((name) => ({ name })) },
      '/api/show': models[body?.model],
    })[path],

  validateRequest({ model, messages, tools, truncate, shift, options, think }) {
    // Ollama accepts these requests, and silently truncates the prompt.
    enforceRule(
      truncate === false && shift === false && options.num_ctx,
      'the prompt may be truncated',
    );
    enforceRule(
      !tools?.length || models[model].capabilities.includes('tools'),
      `${model} does not support tools`,
    );
    enforceRule(!think || models[model].thinking, `${model} does not support thinking`);
    checkTurns(messages);
    for (const { role, content, tool_calls = [], tool_name } of messages) {
      if (!tool_calls.length) checkText(content);
      enforceRule(role !== 'tool' || tool_name, 'a tool result needs the name of its tool');
      enforceRule(
        tool_calls.every((call) => typeof call.function.arguments === 'object'),
        'arguments must be an object',
      );
    }
    return messages.flatMap(({ images = [] }) => images.map((base64) => checkImage(base64)));
  },

  *generateEvents({ reasoning, text, tool, input }) {
    if (reasoning) yield createChunk({ thinking: reasoning });
    if (text) yield createChunk({ content: text });
    if (tool) yield createChunk({ tool_calls: [{ function: { name: tool, arguments: input } }] });
  },

  formatErrorEvent: (error) => formatJsonLine({ error }),
  formatFinalEvents: () =>
    formatJsonLine({
      done: true,
      done_reason: 'stop',
      prompt_eval_count: tokens.input,
      prompt_eval_cached_count: tokens.cached,
      eval_count: tokens.output,
    }),
};
