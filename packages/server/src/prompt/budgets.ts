import type { Picture } from '@satchel/plugin';
import type { PromptSettings } from './conversation.ts';

// Fractions of `tokenBudget`. The largest message, a summary and some tool output fit together.
export const getMaxMessageTokens = ({ tokenBudget }: PromptSettings) =>
  Math.floor(tokenBudget * 0.8);
export const getDefaultMessageTokens = ({ tokenBudget }: PromptSettings) =>
  Math.floor(tokenBudget * 0.6);
export const getSummaryBudget = ({ tokenBudget }: PromptSettings) =>
  Math.min(2000, Math.floor(tokenBudget * 0.1));
export const getToolResultBudget = ({ tokenBudget }: PromptSettings) =>
  Math.min(12_000, Math.floor(tokenBudget / 6));
/** The budget for the search results that accompany a message of `messageTokens`. */
export const getPassageBudget = ({ tokenBudget }: PromptSettings, messageTokens: number) =>
  Math.min(4000, tokenBudget * 0.25, tokenBudget * 0.88 - messageTokens);

/** Anthropic's formula, the highest among the major providers. Smaller models downscale first. */
export const estimateImageTokens = (
  { model }: PromptSettings,
  { width, height }: Pick<Picture, 'width' | 'height'>,
) =>
  Math.min(
    Math.ceil(width / 28) * Math.ceil(height / 28),
    model.contextTokens < 200_000 ? 1600 : 4784,
  );

/** The limits on the images of a request, and so of one message. */
export const getImageBudget = ({ model, limits, tokenBudget }: PromptSettings) => ({
  count: model.maxImages,
  tokens: Math.floor(tokenBudget * 0.5),
  // The rest is for text.
  base64Bytes: Math.floor(limits.maxRequestBytes * 0.85),
});

export const getBase64Size = (bytes: number) => Math.ceil(bytes / 3) * 4;

/** Max-min fair allocation: no share exceeds its demand, and unmet demands get equal shares. */
export function allocateFairShares(demands: number[], budget: number) {
  const shares = demands.map(() => 0);
  const ascending = [...demands.entries()].sort(([, a], [, b]) => a - b);
  let remaining = Math.max(0, budget);
  for (const [served, [index, demand]] of ascending.entries()) {
    shares[index] = Math.min(demand, Math.floor(remaining / (demands.length - served)));
    remaining -= shares[index];
  }
  return shares;
}
