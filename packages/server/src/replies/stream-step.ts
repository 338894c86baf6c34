import type { Json } from '@satchel/plugin';
import { jsonSchema, tool, type ModelMessage, type ProviderMetadata } from 'ai';
import { getAttachmentParts, type Part, type ToolCallPart } from '../db/message-parts.ts';
import { sanitizeJson } from '../text/sanitize.ts';
import type { ConnectedModel } from '../models/model.ts';
import type { HistoryMessage, PromptSettings } from '../prompt/conversation.ts';
import { collectTools } from '../prompt/settings.ts';
import { createEchoFilter } from './echo-filter.ts';
import type { ActiveReply } from './active-reply.ts';
import type { ReplyPlan } from './context.ts';
import { callModel, ModelFailure } from './model-call.ts';

interface Step extends Pick<ReplyPlan, 'remoteTools'> {
  model: ConnectedModel;
  settings: PromptSettings;
  history: HistoryMessage[];
  messages: ModelMessage[];
  /** Tool calls are disabled for this step. */
  isLast: boolean;
}

const toStoredMetadata = (metadata: ProviderMetadata | undefined) =>
  sanitizeJson(metadata) as ToolCallPart['providerMetadata'];

const isAnswer = (part: Part) =>
  part.type === 'tool-call' || (part.type === 'text' && !!part.text.trim());

/** Streams one request into `reply`, and returns the model's tool calls. */
export async function streamStep(
  reply: ActiveReply,
  { model, settings, remoteTools, history, messages, isLast }: Step,
) {
  const echoFilter = createEchoFilter(
    [...history, reply].flatMap(({ parts }) => getAttachmentParts(parts)),
  );
  const firstPart = reply.parts.length;
  let open: Extract<Part, { text: string }> | undefined;
  let finishReason: string | undefined;
  const { maxReplyToolCalls } = settings.limits;
  let toolCallCount = reply.parts.filter(({ type }) => type === 'tool-call').length;

  function appendText(type: 'text' | 'reasoning', text: string, metadata?: ProviderMetadata) {
    // A reasoning part may have only a signature, which must be replayed to the provider.
    if (text || (metadata && type === 'reasoning' && open?.type !== type))
      open = reply.appendText(type, text);
    if (metadata && open?.type === type) open.providerMetadata = toStoredMetadata(metadata);
  }

  // The host runs the tools itself, so that each request is built from stored parts.
  const declared = Object.entries(collectTools(settings.plugins)).map(
    ([name, { description, input }]) => [name, tool({ description, inputSchema: input })] as const,
  );
  const remote = [...(remoteTools ?? [])].map(
    ([name, { description, inputSchema }]) =>
      [name, tool({ description, inputSchema: jsonSchema(inputSchema) })] as const,
  );
  const tools = settings.hasTools
    ? {
        tools: Object.fromEntries([...declared, ...remote]),
        toolChoice: isLast ? ('none' as const) : undefined,
      }
    : {};
  try {
    await callModel(
      model,
      { instructions: settings.instructions, messages, ...tools },
      {
        ...reply,
        cacheKey: reply.chatId,
        canRetry: () => reply.parts.length === firstPart,
        onPart(part) {
          switch (part.type) {
            case 'start':
              finishReason = undefined;
              return void echoFilter.flush();
            case 'text-delta':
              return appendText('text', echoFilter.push(part.text), part.providerMetadata);
            case 'reasoning-start':
            case 'reasoning-delta':
              return appendText(
                'reasoning',
                'text' in part ? part.text : '',
                part.providerMetadata,
              );
            case 'text-end':
              return appendText('text', '', part.providerMetadata);
            case 'reasoning-end':
              appendText('reasoning', '', part.providerMetadata);
              open = undefined;
              return reply.closePart();
            case 'tool-call': {
              if (++toolCallCount > maxReplyToolCalls) {
                const message = `The model made more than ${maxReplyToolCalls} tool calls in one reply.`;
                throw new ModelFailure({ kind: 'permanent', message });
              }
              appendText('text', echoFilter.flush());
              // Invalid JSON input arrives as a string, which providers reject when it is replayed.
              const input: unknown = (typeof part.input === 'object' && part.input) || {};
              return reply.addPart({
                type: 'tool-call',
                callId: part.toolCallId,
                name: part.toolName,
                input: input as Json,
                providerMetadata: toStoredMetadata(part.providerMetadata),
              });
            }
            case 'error':
              // `callModel` passes on only one error: a tool call in a step with `isLast`.
              finishReason = 'step-limit';
              return;
            case 'finish-step':
              finishReason ??= part.finishReason;
          }
        },
      },
    );
  } finally {
    appendText('text', echoFilter.flush());
    reply.closePart();
  }

  const stepParts = reply.parts.slice(firstPart);
  if (finishReason === 'step-limit') reply.addPart({ type: 'notice', kind: 'step_limit' });
  else if (finishReason === 'length') reply.addPart({ type: 'notice', kind: 'length_limit' });
  else if (finishReason === 'content-filter') {
    throw new ModelFailure({
      kind: 'permanent',
      message: "The provider's content filter stopped the reply.",
    });
  } else if (
    finishReason === 'error' ||
    // A file delivered by the preceding tool call also counts as an answer.
    !(stepParts.some(isAnswer) || reply.parts.at(firstPart - 1)?.type === 'attachment')
  ) {
    throw new ModelFailure({ kind: 'temporary', message: 'The model ended without an answer.' });
  }
  return stepParts.filter((part) => part.type === 'tool-call');
}
