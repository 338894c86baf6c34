import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4StreamPart,
} from '@ai-sdk/provider';
import {
  convertAsyncIteratorToReadableStream,
  createJsonLinesResponseHandler,
  createJsonResponseHandler,
  createStatusCodeErrorResponseHandler,
  generateId,
  isCustomReasoning,
  postJsonToApi,
  type ResponseHandler,
} from '@ai-sdk/provider-utils';
import { z } from 'zod';
import { toOllamaMessages } from './ollama-messages.ts';
import { getBearerHeaders, createRedactingFetch, type Endpoint } from './provider.ts';

const toolCall = z.object({
  id: z.string().optional(),
  function: z.object({ name: z.string(), arguments: z.unknown() }),
});

const chunkSchema = z.object({
  error: z.string().optional(),
  message: z
    .object({
      content: z.string().optional(),
      thinking: z.string().optional(),
      tool_calls: z.array(toolCall).nullish(),
    })
    .optional(),
  done: z.boolean().optional(),
  done_reason: z.string().optional(),
  prompt_eval_count: z.number().optional(),
  prompt_eval_cached_count: z.number().optional(),
  eval_count: z.number().optional(),
});

type Chunk = z.infer<typeof chunkSchema>;

/**
 * Creates a model for Ollama's native chat API, since `/v1` can neither set the context window nor
 * disable truncation.
 */
export function createOllamaChatModel(
  endpoint: Endpoint,
  model: string,
  contextTokens: number,
): LanguageModelV4 {
  async function postChat<Value>(
    call: LanguageModelV4CallOptions,
    stream: boolean,
    read: ResponseHandler<Value>,
  ) {
    const tools = call.toolChoice?.type === 'none' ? [] : (call.tools ?? []);
    const { value } = await postJsonToApi({
      url: `${endpoint.baseUrl}/api/chat`,
      headers: getBearerHeaders(endpoint),
      body: {
        model,
        stream,
        messages: call.prompt.flatMap(toOllamaMessages),
        tools: tools
          .filter((tool) => tool.type === 'function')
          .map(({ type, name, description, inputSchema }) => ({
            type,
            function: { name, description, parameters: inputSchema },
          })),
        think: isCustomReasoning(call.reasoning) ? call.reasoning : undefined,
        truncate: false,
        shift: false,
        options: {
          num_ctx: contextTokens,
          num_predict: call.maxOutputTokens,
          temperature: call.temperature,
        },
      },
      successfulResponseHandler: read,
      failedResponseHandler: createStatusCodeErrorResponseHandler(),
      abortSignal: call.abortSignal,
      fetch: createRedactingFetch(endpoint),
    });
    return value;
  }

  return {
    specificationVersion: 'v4',
    provider: 'ollama',
    modelId: model,
    supportedUrls: {},
    async doGenerate(call) {
      const answer = await postChat(call, false, createJsonResponseHandler(chunkSchema));
      const content = extractContent(answer);
      const calledTools = content.some(({ type }) => type === 'tool-call');
      return { content, ...extractFinishInfo(answer, calledTools), warnings: [] };
    },
    async doStream(call) {
      const chunks = await postChat(call, true, createJsonLinesResponseHandler(chunkSchema));
      return { stream: convertAsyncIteratorToReadableStream(toStreamParts(chunks)) };
    },
  };
}

async function* toStreamParts(
  chunks: AsyncIterable<Chunk>,
): AsyncGenerator<LanguageModelV4StreamPart, void, void> {
  yield { type: 'stream-start', warnings: [] };
  let open: { type: 'text' | 'reasoning'; id: string } | undefined;
  let calledTools = false;
  for await (const chunk of chunks) {
    if (chunk.error) return yield { type: 'error', error: { message: chunk.error } };
    for (const part of extractContent(chunk)) {
      if (open && open.type !== part.type) {
        yield { type: `${open.type}-end`, id: open.id };
        open = undefined;
      }
      if (part.type === 'tool-call') {
        calledTools = true;
        yield part;
        continue;
      }
      if (!open) {
        open = { type: part.type, id: generateId() };
        yield { type: `${open.type}-start`, id: open.id };
      }
      yield { type: `${open.type}-delta`, id: open.id, delta: part.text };
    }
    if (!chunk.done) continue;
    if (open) yield { type: `${open.type}-end`, id: open.id };
    return yield { type: 'finish', ...extractFinishInfo(chunk, calledTools) };
  }
}

function extractContent({ message }: Chunk) {
  return [
    ...(message?.thinking ? [{ type: 'reasoning' as const, text: message.thinking }] : []),
    ...(message?.content ? [{ type: 'text' as const, text: message.content }] : []),
    ...(message?.tool_calls ?? []).map((call) => ({
      type: 'tool-call' as const,
      toolCallId: call.id || generateId(),
      toolName: call.function.name,
      input: JSON.stringify(call.function.arguments ?? {}),
    })),
  ];
}

function extractFinishInfo(
  { done_reason: raw, prompt_eval_count, prompt_eval_cached_count, eval_count }: Chunk,
  calledTools: boolean,
) {
  const unified = raw === 'length' ? 'length' : calledTools ? 'tool-calls' : 'stop';
  return {
    finishReason: { unified, raw },
    usage: {
      inputTokens: {
        total: prompt_eval_count,
        noCache: undefined,
        cacheRead: prompt_eval_cached_count,
        cacheWrite: undefined,
      },
      outputTokens: { total: eval_count, text: undefined, reasoning: undefined },
    },
  } as const;
}
