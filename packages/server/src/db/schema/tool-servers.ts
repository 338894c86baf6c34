import { jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { defineChatIdColumn } from './chats.ts';
import { defineCreatedAtColumn } from './columns.ts';

/** The tool servers that were added in the settings. */
export const toolServers = pgTable('tool_servers', {
  id: uuid().primaryKey().defaultRandom(),
  name: text().notNull().unique(),
  url: text().notNull(),
  /** The Bearer token, encrypted as a provider's key is. */
  encryptedToken: text(),
  createdAt: defineCreatedAtColumn(),
});

/** `always` also allows that tool for the rest of the chat. */
export type ApprovalDecision = 'once' | 'always' | 'deny';

/** What the owner of a chat has permitted. No copy, snapshot or export of the chat includes it. */
export const toolPermissions = pgTable('tool_permissions', {
  chatId: defineChatIdColumn().primaryKey(),
  /** For each server that is turned on, by id, its tools that need no approval. */
  servers: jsonb().$type<Record<string, string[]>>().notNull().default({}),
  /** The latest answer. A chat waits for at most one approval at a time. */
  answer: jsonb().$type<{ approvalId: string; decision: ApprovalDecision }>(),
});
