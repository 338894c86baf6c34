import { getImageLimits } from '../runtime/limits.ts';
import { formatFileReference } from './attachment-block.ts';
import {
  getBase64Size,
  allocateFairShares,
  getImageBudget,
  estimateImageTokens,
} from './budgets.ts';
import { createTextPiece, type ImagePiece, type PromptSettings } from './conversation.ts';

/** The count, tokens and bytes that images add to a request. */
export type ImageCost = ReturnType<typeof getImageBudget>;

export const getImageCost = (
  settings: PromptSettings,
  image: { width: number; height: number; size: number },
): ImageCost => ({
  count: 1,
  tokens: estimateImageTokens(settings, image),
  base64Bytes: getBase64Size(image.size),
});

export const getPieceCost = (settings: PromptSettings, { stored, maxBytes }: ImagePiece) =>
  getImageCost(settings, { ...stored, size: Math.min(stored.size, maxBytes) });

export const sumCosts = (costs: ImageCost[]): ImageCost =>
  costs.reduce(
    (sum, cost) => ({
      count: sum.count + cost.count,
      tokens: sum.tokens + cost.tokens,
      base64Bytes: sum.base64Bytes + cost.base64Bytes,
    }),
    { count: 0, tokens: 0, base64Bytes: 0 },
  );

export const isWithinBudget = (cost: ImageCost, budget: ImageCost, share = 1) =>
  cost.count <= budget.count * share &&
  cost.tokens <= budget.tokens * share &&
  cost.base64Bytes <= budget.base64Bytes * share;

export const createOmittedImageNote = (
  { file, section }: Pick<ImagePiece, 'file' | 'section'>,
  reason: string,
) =>
  createTextPiece(
    `[Image ${formatFileReference(file)}${file.unit === 'page' || section > 1 ? `, ${file.unit} ${section}` : ''}, is not shown: ${reason}.]`,
  );

/** Selects the images of one message that fit the budget, and sets `maxBytes` for each. */
export function fitMessageImages(settings: PromptSettings, images: ImagePiece[]) {
  const budget = getImageBudget(settings);
  let tokens = 0;
  const selected = images.filter(({ stored }, index) => {
    tokens += estimateImageTokens(settings, stored);
    return index < budget.count && (index === 0 || tokens <= budget.tokens);
  });
  const { maxBytes } = getImageLimits(settings.limits);
  const demands = selected.map(({ stored }) => getBase64Size(Math.min(stored.size, maxBytes)));
  const shares = allocateFairShares(demands, budget.base64Bytes);
  return new Map(
    selected.map((piece, index) => [
      piece,
      { ...piece, maxBytes: Math.min(maxBytes, Math.floor((shares[index] ?? 0) / 4) * 3) },
    ]),
  );
}

/**
 * Returns the images that each of `groups` evicts. An eviction frees half of the budget, so that
 * the request's prefix changes rarely.
 */
export function computeEvictions(
  settings: PromptSettings,
  groups: { images: ImagePiece[]; cost: ImageCost }[],
) {
  const budget = getImageBudget(settings);
  const retained: ImagePiece[] = [];
  return groups.map(({ images, cost }) => {
    const fitsBudget = (share: number) =>
      isWithinBudget(
        sumCosts([cost, ...retained.map((piece) => getPieceCost(settings, piece))]),
        budget,
        share,
      );
    const evicted: ImagePiece[] = [];
    if (cost.count && !fitsBudget(1))
      while (retained.length && !fitsBudget(0.5)) evicted.push(...retained.splice(0, 1));
    retained.push(...images);
    return evicted;
  });
}
