import {
  streamText,
  ToolChoiceViolationError,
  type LanguageModelUsage,
  type ModelMessage,
} from 'ai';
import type { ReplyFailure, Usage } from '../db/schema/chats.ts';
import { describeFailure, getRetryDelay } from '../models/failures.ts';
import type { ConnectedModel } from '../models/model.ts';
import { parseRefusedLimit, type RefusedLimit } from '../models/refused-limit.ts';
import type { Limits } from '../runtime/limits.ts';
import { withRetries } from '../runtime/retry.ts';
import type { TokenCounts } from '../usage/token-usage.ts';
import { estimateUsage } from './estimate-usage.ts';

/** A provider error whose message is safe to show. */
export class ModelFailure extends Error {
  readonly kind: ReplyFailure['kind'];
  readonly refusedLimit: RefusedLimit | undefined;

  constructor({ kind, message }: ReplyFailure, refusedLimit?: RefusedLimit) {
    super(message);
    this.kind = kind;
    this.refusedLimit = refusedLimit;
  }
}

type Request = Pick<Parameters<typeof streamText>[0], 'tools' | 'toolChoice'> & {
  instructions: string;
  messages: ModelMessage[];
};

type StreamPart =
  ReturnType<typeof streamText>['stream'] extends AsyncIterable<infer Part> ? Part : never;

const maxAttempts = 4;

/** Charges one request to the user, under the id of the model that answered it. */
export type UsageRecorder = (modelId: string, counts: TokenCounts) => void;

interface Call {
  limits: Limits;
  cacheKey: string;
  signal: AbortSignal;
  /** Incremented by the call's token usage. */
  usage: Usage;
  recordUsage: UsageRecorder;
}

/** Streams one request to `onPart`. Temporary failures are retried while `canRetry` is true. */
export async function callModel(
  model: ConnectedModel,
  { instructions, ...request }: Request,
  call: Call & { onPart: (part: StreamPart) => void; canRetry: () => boolean },
) {
  const { cacheKey, signal, usage, onPart, canRetry } = call;
  const { providerTimeoutMs, maxResponseLength } = call.limits;

  async function attemptCall() {
    const attempt = new AbortController();
    const attemptSignal = AbortSignal.any([signal, attempt.signal]);
    using _closeConnection = { [Symbol.dispose]: () => attempt.abort() };
    // Only content resets `idleTimer`, since an unresponsive provider may still send keep-alive
    // comments.
    using idleTimer = setTimeout(() => {
      const message = `The provider sent nothing for ${providerTimeoutMs / 1000} seconds.`;
      attempt.abort(new ModelFailure({ kind: 'temporary', message }));
    }, providerTimeoutMs);
    let responseLength = 0;
    let reportedUsage: LanguageModelUsage | undefined;
    // A stopped or failed stream reports no usage, although the provider bills it.
    using _recording = {
      [Symbol.dispose]() {
        if (!responseLength && !reportedUsage?.inputTokens) return;
        const estimate = estimateUsage(instructions, request.messages, responseLength);
        call.recordUsage(model.profile.id, {
          inputTokens: reportedUsage?.inputTokens || estimate.inputTokens,
          outputTokens: reportedUsage?.outputTokens || estimate.outputTokens,
        });
      },
    };
    const { stream } = streamText({
      ...model.callSettings,
      ...request,
      model: model.languageModel,
      instructions: { role: 'system', content: instructions, providerOptions: model.cacheMark },
      providerOptions: model.getProviderOptions(cacheKey),
      abortSignal: attemptSignal,
      maxRetries: 0,
      // The SDK's default `onError` logs the entire request, including file content.
      onError() {},
    });
    for await (const part of stream) {
      attemptSignal.throwIfAborted();
      if (part.type === 'error' && !ToolChoiceViolationError.isInstance(part.error))
        throw part.error;
      if (part.type === 'finish-step') addUsage(usage, (reportedUsage = part.usage));
      const content = 'text' in part ? part.text : 'delta' in part ? part.delta : '';
      if (content) idleTimer.refresh();
      if ((responseLength += content.length) > maxResponseLength) {
        const message = `The model's answer is longer than ${maxResponseLength} characters.`;
        throw new ModelFailure({ kind: 'permanent', message });
      }
      onPart(part);
    }
    attemptSignal.throwIfAborted();
  }
  try {
    await withRetries(attemptCall, {
      signal,
      maxAttempts,
      shouldRetry: (error) =>
        !(error instanceof ModelFailure) && canRetry() && getRetryDelay(error),
    });
  } catch (error) {
    throw signal.aborted || error instanceof ModelFailure
      ? error
      : new ModelFailure(describeFailure(error), parseRefusedLimit(error));
  }
}

/** Calls `model` without streaming to the user, for a summary, a title or a viewer query. */
export async function generateText(model: ConnectedModel, request: Request, call: Call) {
  let text = '';
  await callModel(model, request, {
    ...call,
    canRetry: () => true,
    onPart(part) {
      if (part.type === 'start') text = '';
      if (part.type === 'text-delta') text += part.text;
    },
  });
  return text.trim();
}

function addUsage(
  total: Usage,
  { inputTokens, outputTokens, inputTokenDetails }: LanguageModelUsage,
) {
  total.inputTokens += inputTokens ?? 0;
  total.outputTokens += outputTokens ?? 0;
  total.cacheReadTokens += inputTokenDetails.cacheReadTokens ?? 0;
  total.cacheWriteTokens += inputTokenDetails.cacheWriteTokens ?? 0;
}
