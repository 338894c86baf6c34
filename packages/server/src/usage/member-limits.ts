import { Refusal } from '@satchel/plugin';
import type { User } from '../auth/authenticate.ts';
import type { Orm } from '../db/database.ts';
import { countMonthlyTokens } from './token-usage.ts';

export const isModelAllowed = ({ allowedModels }: User, modelId: string) =>
  allowedModels?.includes(modelId) ?? true;

export function assertModelAllowed(user: User, modelId: string) {
  if (isModelAllowed(user, modelId)) return;
  throw new Refusal(
    'unknown_model',
    'Your account may not use this model. Choose another, or ask an administrator.',
  );
}

/** Refuses with `budget_exceeded` once `user` has used their `monthlyTokenBudget`. */
export async function assertWithinBudget(db: Orm, { id, monthlyTokenBudget: maxTokens }: User) {
  if (maxTokens === null || (await countMonthlyTokens(db, id)) < maxTokens) return;
  throw new Refusal(
    'budget_exceeded',
    `You have used your monthly budget of ${maxTokens.toLocaleString('en')} tokens. It renews on the first day of next month (UTC), or an administrator can raise it.`,
    { maxTokens },
  );
}
