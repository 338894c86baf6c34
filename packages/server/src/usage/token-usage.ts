import { and, eq, sql, type Column } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { tokenUsage } from '../db/schema/usage.ts';
import { requireRow } from '../runtime/refusals.ts';

export interface TokenCounts {
  inputTokens: number;
  outputTokens: number;
}

/** Uses the database's clock, so that all servers change month together. */
const currentMonth = sql<string>`date_trunc('month', now() at time zone 'UTC')::date`;

export const sumColumn = (column: Column) => sql`coalesce(sum(${column}), 0)`.mapWith(Number);

/** Adds one call of `model` to the current month's totals of `userId`. */
export async function addTokenUsage(db: Orm, userId: string, model: string, counts: TokenCounts) {
  const inputTokens = Math.max(0, Math.round(counts.inputTokens));
  const outputTokens = Math.max(0, Math.round(counts.outputTokens));
  await db
    .insert(tokenUsage)
    .values({ userId, model, month: currentMonth, inputTokens, outputTokens })
    .onConflictDoUpdate({
      target: [tokenUsage.userId, tokenUsage.month, tokenUsage.model],
      set: {
        inputTokens: sql`${tokenUsage.inputTokens} + ${inputTokens}`,
        outputTokens: sql`${tokenUsage.outputTokens} + ${outputTokens}`,
      },
    });
}

/** Returns the input and output tokens that `userId` has used in the current month. */
export async function countMonthlyTokens(db: Orm, userId: string) {
  const { input, output } = requireRow(
    await db
      .select({
        input: sumColumn(tokenUsage.inputTokens),
        output: sumColumn(tokenUsage.outputTokens),
      })
      .from(tokenUsage)
      .where(and(eq(tokenUsage.userId, userId), eq(tokenUsage.month, currentMonth))),
  );
  return input + output;
}
