import { bigint, date, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { users } from './auth.ts';

const defineCountColumn = () => bigint({ mode: 'number' }).notNull();

/** Running totals of model calls. No row references a chat, so deleting one changes nothing. */
export const tokenUsage = pgTable(
  'token_usage',
  {
    /** Null once the account is deleted, so that the installation's totals stay the same. */
    userId: uuid().references(() => users.id, { onDelete: 'set null' }),
    /** The first day of the month, in UTC. */
    month: date().notNull(),
    model: text().notNull(),
    inputTokens: defineCountColumn(),
    outputTokens: defineCountColumn(),
  },
  (table) => [uniqueIndex().on(table.userId, table.month, table.model)],
);
