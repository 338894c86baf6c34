import { and, desc, eq, not, sql } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { users } from '../db/schema/auth.ts';
import { blobs, isReleased } from '../db/schema/blobs.ts';
import { tokenUsage } from '../db/schema/usage.ts';
import { sumColumn } from './token-usage.ts';

/** Returns tokens by month, member and model, and the stored bytes of each member. */
export async function loadUsageReport(db: Orm) {
  const { userId, month, model, inputTokens, outputTokens } = tokenUsage;
  const { id, name, email } = users;
  return {
    /** `month` is formatted as `2027-01`. `userId` is null for deleted accounts. */
    tokens: await db
      .select({
        month: sql<string>`to_char(${month}, 'YYYY-MM')`,
        userId,
        model,
        inputTokens: sumColumn(inputTokens),
        outputTokens: sumColumn(outputTokens),
      })
      .from(tokenUsage)
      .groupBy(month, userId, model)
      .orderBy(desc(month), userId, model),
    members: await db
      .select({ id, name, email, storedBytes: sumColumn(blobs.size) })
      .from(users)
      .leftJoin(blobs, and(eq(blobs.ownerId, id), not(isReleased)))
      .groupBy(id)
      .orderBy(desc(sumColumn(blobs.size)), name),
  };
}
