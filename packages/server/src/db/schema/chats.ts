import { sql } from 'drizzle-orm';
import {
  bigserial,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { defineUserIdColumn } from './auth.ts';
import {
  defineCreatedAtColumn,
  defineStaleTermsColumn,
  searchTermsColumn,
  timestampColumn,
} from './columns.ts';
import { imports } from './imports.ts';
import type { Part } from '../message-parts.ts';
import type { Omission } from '../omission.ts';

export type MessageStatus = 'streaming' | 'done' | 'stopped' | 'failed';

export interface ReplyFailure {
  /** After `image_refused`, the reply can be retried without images. */
  kind: 'temporary' | 'context_overflow' | 'image_refused' | 'permanent';
  message: string;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
}

/** Replaces a message and all its ancestors in the prompt. */
export interface Summary {
  text: string;
  /**
   * The context window size that the summary was generated for. Larger windows ignore it; null
   * applies to all.
   */
  forWindow: number | null;
}

/** A range of a section's text. The text is not copied, so that it is deleted with its file. */
export interface PassageReference {
  attachmentId: string;
  extractionId: string;
  section: number;
  start: number;
  end: number;
}

/**
 * A `project` has attachments and no messages, and a `snapshot` is a read-only copy of one branch.
 * They are rows of `chats`, so that their files have the same routes, quotas and garbage collection.
 */
export type ChatKind = 'chat' | 'project' | 'snapshot';

export const chats = pgTable(
  'chats',
  {
    id: uuid().primaryKey().defaultRandom(),
    ownerId: defineUserIdColumn(),
    kind: text().$type<ChatKind>().notNull().default('chat'),
    title: text().notNull().default(''),
    /** A project's instructions for each of its chats. */
    instructions: text().notNull().default(''),
    /** Applies only while the chat's owner may read that project. */
    projectId: uuid().references((): AnyPgColumn => chats.id, { onDelete: 'set null' }),
    /** The chat that a snapshot was copied from. */
    sourceId: uuid().references((): AnyPgColumn => chats.id, { onDelete: 'cascade' }),
    /** The last message of the selected branch. */
    leafId: uuid(),
    model: text(),
    /** Set while an import is writing the chat, which is hidden until then. */
    importId: uuid().references(() => imports.id, { onDelete: 'cascade' }),
    /** A hash of the imported source, which prevents a second import. */
    fingerprint: text(),
    createdAt: defineCreatedAtColumn(),
    updatedAt: defineCreatedAtColumn(),
  },
  (table) => [
    index().on(table.ownerId, table.updatedAt, table.id),
    index('chats_by_project')
      .on(table.projectId)
      .where(sql`${table.projectId} is not null`),
    index('chats_by_source')
      .on(table.sourceId)
      .where(sql`${table.sourceId} is not null`),
    index('chats_by_kind')
      .on(table.kind, table.ownerId)
      .where(sql`${table.kind} <> 'chat'`),
    index('chats_without_messages')
      .on(table.updatedAt)
      .where(sql`${table.leafId} is null`),
    index('chats_under_import')
      .on(table.importId)
      .where(sql`${table.importId} is not null`),
    uniqueIndex('chats_by_fingerprint').on(table.ownerId, table.fingerprint),
  ],
);

export const defineChatIdColumn = () =>
  uuid()
    .notNull()
    .references(() => chats.id, { onDelete: 'cascade' });

/** The users that a project is shared with, besides its owner. */
export const projectMembers = pgTable(
  'project_members',
  {
    projectId: defineChatIdColumn(),
    userId: defineUserIdColumn(),
    role: text().$type<'reader' | 'editor'>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectId, table.userId] }), index().on(table.userId)],
);

/** Messages form a tree: an edit or a regeneration is a sibling of the message that it replaces. */
export const messages = pgTable(
  'messages',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** Orders siblings, whose timestamps may be equal. */
    sequence: bigserial({ mode: 'number' }),
    chatId: defineChatIdColumn(),
    parentId: uuid(),
    role: text().$type<'user' | 'assistant'>().notNull(),
    status: text().$type<MessageStatus>().notNull(),
    parts: jsonb().$type<Part[]>().notNull(),
    /** The token count of `parts`, excluding file content. */
    tokens: integer().notNull().default(0),
    terms: searchTermsColumn(),
    hasStaleTerms: defineStaleTermsColumn(),
    /** The search results that accompany a user message, for models without tools. */
    passages: jsonb().$type<PassageReference[]>(),
    /** The date in the user's time zone. */
    day: date().notNull(),
    model: text(),
    failure: jsonb().$type<ReplyFailure>(),
    usage: jsonb().$type<Usage>(),
    /** For a reply, what its last request lacked of the branch's files. */
    omissions: jsonb().$type<Omission[]>().notNull().default([]),
    summary: jsonb().$type<Summary>(),
    /** When the user last switched to the branch that ends in this message. */
    selectedAt: timestampColumn(),
    clientMessageId: text(),
    serverId: uuid(),
    createdAt: defineCreatedAtColumn(),
  },
  (table) => [
    uniqueIndex('messages_by_chat').on(table.chatId, table.clientMessageId),
    uniqueIndex('one_reply_per_chat')
      .on(table.chatId)
      .where(sql`${table.status} = 'streaming'`),
    index('messages_by_term').using('gin', table.terms).with({ gin_pending_list_limit: 256 }),
    index('messages_with_stale_terms')
      .on(table.id)
      .where(sql`${table.hasStaleTerms}`),
  ],
);

export interface DraftFile {
  /** An attachment's id. */
  id: string;
  whole: boolean;
}

/** The next message of a chat, and each open edit of one of its messages. */
export const drafts = pgTable(
  'drafts',
  {
    /** The id of the message that is being edited, or of the chat for its main draft. */
    id: uuid().primaryKey(),
    chatId: defineChatIdColumn(),
    text: text().notNull().default(''),
    model: text(),
    files: jsonb().$type<DraftFile[]>().notNull().default([]),
  },
  (table) => [index().on(table.chatId)],
);

export type Chat = typeof chats.$inferSelect;
export type Message = Omit<typeof messages.$inferSelect, 'terms' | 'hasStaleTerms'>;
