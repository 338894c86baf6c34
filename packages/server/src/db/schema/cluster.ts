import { sql } from 'drizzle-orm';
import { boolean, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { defineCreatedAtColumn } from './columns.ts';

/** A single-row table with the installation's identity. */
export const installation = pgTable('installation', {
  only: boolean().primaryKey().default(true),
  /** Part of every storage key that this installation writes. */
  storeTag: text()
    .notNull()
    .default(sql`left(gen_random_uuid()::text, 8)`),
  modelSettings: jsonb(),
});

/** The servers that share the database, with the time of their last heartbeat. */
export const servers = pgTable('servers', {
  id: uuid().primaryKey(),
  seenAt: defineCreatedAtColumn(),
  /** An HMAC under the server's secret, for comparing secrets without revealing them. */
  secretMark: text().notNull(),
});
