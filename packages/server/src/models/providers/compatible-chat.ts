import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { wrapLanguageModel } from 'ai';
import { parseProviderError } from '../provider-error.ts';
import { getClientSettings, type Endpoint } from './provider.ts';

interface RequestBody {
  stream_options?: unknown;
  messages?: { role: string; content?: unknown; reasoning_content?: string }[];
}

/** Rewrites a request for a server whose refusal matches `pattern`. */
interface Workaround {
  pattern: RegExp;
  rewrite(body: RequestBody): RequestBody;
}

const omitUsageRequest: Workaround = {
  pattern: /stream_options/,
  rewrite: ({ stream_options, ...body }) => body,
};

const omitReasoning: Workaround = {
  pattern: /reasoning_content/,
  rewrite: (body) => ({
    ...body,
    messages: body.messages?.map(({ reasoning_content, ...message }) => message),
  }),
};

/** Mistral refuses the user turn in which a tool's images follow its result. */
const separateToolImages: Workaround = {
  pattern: /role 'user' after role 'tool'/,
  rewrite: (body) => ({
    ...body,
    messages: body.messages?.flatMap((message, index, messages) =>
      message.role === 'user' && messages[index - 1]?.role === 'tool'
        ? [{ role: 'assistant', content: '[Waiting for the pictures.]' }, message]
        : message,
    ),
  }),
};

const workarounds = [omitUsageRequest, omitReasoning, separateToolImages];

/**
 * These models require their earlier reasoning in the history; DeepSeek requires it on every
 * assistant turn.
 */
const requiresReasoningHistory = /deepseek|kimi|glm|minimax|mimo/i;

const addMissingReasoning = (body: RequestBody): RequestBody => ({
  ...body,
  messages: body.messages?.map(({ reasoning_content = '', ...message }) =>
    message.role === 'assistant' ? { ...message, reasoning_content } : message,
  ),
});

/** Creates a Chat Completions model that retries a refused request if a `Workaround` matches. */
export function createCompatibleChatModel(endpoint: Endpoint, model: string) {
  const applied = requiresReasoningHistory.test(model) ? [] : [omitReasoning];

  function findWorkaround(error: unknown) {
    const { status, message } = parseProviderError(error);
    if (status !== 400 && status !== 422) return undefined;
    return workarounds.find((each) => !applied.includes(each) && each.pattern.test(message));
  }

  return wrapLanguageModel({
    model: createOpenAICompatible({
      ...getClientSettings(endpoint),
      name: 'compatible',
      includeUsage: true,
      transformRequestBody: (body) =>
        applied.reduce((rewritten, each) => each.rewrite(rewritten), addMissingReasoning(body)),
    })(model),
    middleware: {
      async wrapStream({ doStream }) {
        for (;;) {
          try {
            return await doStream();
          } catch (error) {
            const workaround = findWorkaround(error);
            if (!workaround) throw error;
            applied.push(workaround);
          }
        }
      },
    },
  });
}
