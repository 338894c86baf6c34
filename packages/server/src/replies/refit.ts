import type { NoticePart } from '../db/message-parts.ts';
import { factRanges, type Restrictions } from '../models/facts.ts';
import type { ConnectedModel } from '../models/model.ts';
import type { RefusedLimit } from '../models/refused-limit.ts';
import type { ActiveReply } from './active-reply.ts';
import { ModelFailure } from './model-call.ts';

/** The size of the request that the provider refused. */
export interface RequestSize {
  tokens: number;
  imageCount: number;
  hasTools: boolean;
}

export interface Refit {
  restrictions: Restrictions;
  notice: Pick<NoticePart, 'kind' | 'limit'>;
}

/**
 * A refused request below this token count fits every model's window, so the refusal has another
 * cause.
 */
const minEstimatedContextTokens = 4096;

const hasStepOutput = ({ parts }: ActiveReply) =>
  ['text', 'reasoning', 'tool-call'].includes(parts.at(-1)?.type ?? '');

/** Whether `error` is a permanent failure of a step that has no output. */
export const isRefusedRequest = (reply: ActiveReply, error: unknown) =>
  error instanceof ModelFailure && error.kind === 'permanent' && !hasStepOutput(reply);

/** Returns undefined if the failed step has output, which a retry would repeat. */
export const getRefusedLimit = (reply: ActiveReply, error: unknown) =>
  error instanceof ModelFailure && !hasStepOutput(reply) ? error.refusedLimit : undefined;

/** Whether the provider's reported `max` is less than `profile.contextTokens`. */
const isContextWindowOverestimated = ({ profile }: ConnectedModel, { max = 0 }: RefusedLimit) =>
  max >= factRanges.contextTokens.min && max < profile.contextTokens;

/**
 * Whether `limit` is consistent with the known context window, so that only this chat's budget must
 * be reduced.
 */
export const isTokenMiscount = (model: ConnectedModel, limit: RefusedLimit, tokens: number) =>
  limit.fact === 'contextTokens' &&
  (limit.max ? !isContextWindowOverestimated(model, limit) : tokens < minEstimatedContextTokens);

/** Returns the restriction that avoids `limit`, or undefined if the request cannot have caused it. */
export function deriveRefit(
  model: ConnectedModel,
  limit: RefusedLimit,
  request: RequestSize,
): Refit | undefined {
  switch (limit.fact) {
    case 'tools':
      if (!request.hasTools) return undefined;
      return { restrictions: { tools: false }, notice: { kind: 'tools_refused' } };
    case 'vision':
      if (!request.imageCount) return undefined;
      return { restrictions: { vision: false }, notice: { kind: 'vision_refused' } };
    case 'reasoningEfforts': {
      const { reasoning: refused } = model.callSettings;
      if (!refused) return undefined;
      const reasoningEfforts = model.profile.reasoningEfforts.filter((each) => each !== refused);
      return { restrictions: { reasoningEfforts }, notice: { kind: 'effort_refused' } };
    }
    case 'requestBytes':
      // A model profile has no byte limit, so the refit reduces the image count, or else the
      // context window.
      return deriveRefit(
        model,
        { fact: request.imageCount ? 'maxImages' : 'contextTokens' },
        request,
      );
    case 'maxImages': {
      const { max = Infinity } = limit;
      const maxImages = max < request.imageCount ? max : Math.floor(request.imageCount / 2);
      if (!maxImages) return undefined;
      return {
        restrictions: { maxImages },
        notice: { kind: 'image_count_refused', limit: maxImages },
      };
    }
    case 'contextTokens': {
      // Without a reported maximum, `request.tokens` is the only bound. The token budget's margins
      // then make the next request about a third smaller.
      const estimate = request.tokens >= minEstimatedContextTokens ? request.tokens : undefined;
      const contextTokens = isContextWindowOverestimated(model, limit) ? limit.max : estimate;
      if (!contextTokens) return undefined;
      return {
        restrictions: { contextTokens },
        notice: { kind: 'window_refused', limit: contextTokens },
      };
    }
  }
}
