import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { defineUserIdColumn } from './auth.ts';

/** The running imports: at most one for each user, across all servers. */
export const imports = pgTable('imports', {
  id: uuid().primaryKey(),
  ownerId: defineUserIdColumn().unique('one_import_per_person'),
  serverId: uuid().notNull(),
});
