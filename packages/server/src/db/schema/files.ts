import type { FileSummary, Json, Picture } from '@satchel/plugin';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { defineUserIdColumn } from './auth.ts';
import { defineChatIdColumn } from './chats.ts';
import {
  defineCreatedAtColumn,
  defineStaleTermsColumn,
  searchTermsColumn,
  timestampColumn,
} from './columns.ts';

export type StoredImage = Omit<Picture, 'bytes'> & {
  size: number;
  /** Whether the section's image is the file itself, in which case the section has no blob. */
  isFile: boolean;
};

/** A file in a container's tree. */
export interface StoredEntry {
  /** From the attachment's root, through any nested containers. Unique. */
  path: string;
  /** Absent if the entry was not inflated and its container declares no size. */
  size?: number;
  /** Absent if the entry was not inflated. */
  mediaType?: string;
  /** The entry's index in each enclosing container's `readEntries`, outermost first. */
  indexPath: number[];
  /** Why the entry is not read. */
  skipReason?: string;
}

/** What an entry's plugin reported in its summary. */
export type EntrySummary = Pick<FileSummary, 'unit' | 'viewable' | 'notes' | 'metadata'> & {
  /** Why the plugin refused the entry. */
  failure?: string;
};

const defineSizeColumn = () => bigint({ mode: 'number' }).notNull();
const defineArrayColumn = <Item>() => jsonb().$type<Item[]>().notNull().default([]);

/** A user's stored content, deduplicated across attachments. */
export const files = pgTable(
  'files',
  {
    id: uuid().primaryKey(),
    ownerId: defineUserIdColumn(),
    /**
     * The SHA-256 of the uploaded bytes. Null while the file must not be reused, or has not been
     * hashed.
     */
    sha256: text(),
    storageKey: text().notNull(),
    name: text().notNull(),
    mediaType: text().notNull(),
    size: defineSizeColumn(),
    /** The size of the user's file, if the stored bytes are a copy, such as a downscaled photo. */
    originalSize: bigint({ mode: 'number' }),
    createdAt: defineCreatedAtColumn(),
  },
  (table) => [unique().on(table.ownerId, table.sha256)],
);

/** One run of a plugin version over a file. The unfinished rows are the extraction queue. */
export const extractions = pgTable(
  'extractions',
  {
    id: uuid().primaryKey(),
    fileId: uuid()
      .notNull()
      .references(() => files.id, { onDelete: 'cascade' }),
    ownerId: defineUserIdColumn(),
    pluginId: text().notNull(),
    pluginVersion: integer().notNull(),
    /** A hash of every input besides the bytes. An extraction is reused only for an equal hash. */
    inputHash: text(),
    /** The media type of the stored bytes, as passed to the plugin. */
    mediaType: text().notNull(),
    /** `deferred` means that only the sections in `deferredSections` remain. */
    status: text().$type<'extracting' | 'deferred' | 'done'>().notNull().default('extracting'),
    /** The reason that the extraction ended before `done`. */
    failure: text(),
    /** The number of transient failures since the extraction last progressed. */
    attemptCount: integer().notNull().default(0),
    retryAt: timestampColumn(),
    lastTurnAt: defineCreatedAtColumn(),
    /** The id of the server that has the lease, which is the only writer. */
    serverId: uuid(),
    unit: text().$type<FileSummary['unit']>().notNull(),
    isViewable: boolean().notNull(),
    encoding: text(),
    requestedEncoding: text(),
    notes: defineArrayColumn<string>(),
    metadata: jsonb().$type<Record<string, Json>>().notNull().default({}),
    sectionCount: integer(),
    sectionsRead: integer().notNull().default(0),
    tokens: integer().notNull().default(0),
    /** The token count before the first deferred section, or null if there is none. */
    leadingTokens: integer(),
    imageSections: defineArrayColumn<number>(),
    unreadSections: defineArrayColumn<number>(),
    deferredSections: defineArrayColumn<number>(),
    /** The length of its row in `entryLists`, or 0 for a file that is not a container. */
    entryCount: integer().notNull().default(0),
    /** The first section number of each entry that extraction has reached. */
    entryStarts: defineArrayColumn<number>(),
  },
  (table) => [
    index().on(table.fileId),
    index().on(table.ownerId),
    index('extractions_leased')
      .on(table.serverId)
      .where(sql`${table.serverId} is not null`),
    index('extractions_unfinished')
      .on(table.ownerId)
      .where(sql`${table.status} <> 'done'`),
  ],
);

/** The tree of a container. It is apart from `extractions`, which most queries load whole. */
export const entryLists = pgTable('entry_lists', {
  extractionId: uuid()
    .primaryKey()
    .references(() => extractions.id, { onDelete: 'cascade' }),
  /** In the order of their sections. */
  entries: defineArrayColumn<StoredEntry>(),
});

export const sections = pgTable(
  'sections',
  {
    extractionId: uuid()
      .notNull()
      .references(() => extractions.id, { onDelete: 'cascade' }),
    number: integer().notNull(),
    /** The entry that the section belongs to, or null for the file's own content. */
    entryPath: text(),
    /** Set on the first section of each entry. */
    entrySummary: jsonb().$type<EntrySummary>(),
    label: text().notNull(),
    headingPath: defineArrayColumn<string>(),
    text: text().notNull(),
    note: text(),
    unread: boolean().notNull(),
    image: jsonb().$type<StoredImage>(),
    /** The cached result of the plugin's `recognizeText`, computed on first use. */
    recognizedText: text(),
    /** The combined token count of `text`, `label` and `note`. */
    tokens: integer().notNull(),
    terms: searchTermsColumn().notNull(),
    hasStaleTerms: defineStaleTermsColumn(),
  },
  (table) => [
    primaryKey({ columns: [table.extractionId, table.number] }),
    // A small GIN pending list bounds the duration of each insert, which blocks the embedded
    // database.
    index('sections_by_term').using('gin', table.terms).with({ gin_pending_list_limit: 256 }),
    index('sections_with_stale_terms')
      .on(table.extractionId)
      .where(sql`${table.hasStaleTerms}`),
  ],
);

/**
 * A reference from a chat to a file. An expired attachment retains its metadata, but not its file.
 */
export const attachments = pgTable(
  'attachments',
  {
    id: uuid().primaryKey(),
    chatId: defineChatIdColumn(),
    ownerId: defineUserIdColumn(),
    fileId: uuid().references(() => files.id),
    extractionId: uuid().references(() => extractions.id),
    state: text().$type<'storing' | 'unsent' | 'sent' | 'expired'>().notNull(),
    /**
     * The id of the message whose edit draft contains the attachment, or null for the main draft.
     */
    replacesId: uuid(),
    madeByModel: boolean().notNull().default(false),
    name: text().notNull(),
    /**
     * Stored per attachment, since the same text can have a different media type under a different
     * name.
     */
    mediaType: text().notNull(),
    sourceMediaType: text().notNull(),
    size: defineSizeColumn(),
    /** Notes on the original upload that cannot be derived from the stored bytes. */
    notes: defineArrayColumn<string>(),
    expiresAt: timestampColumn(),
    createdAt: defineCreatedAtColumn(),
  },
  (table) => [
    index().on(table.chatId),
    index().on(table.ownerId, table.state),
    index().on(table.fileId),
    index().on(table.extractionId),
    index('attachments_by_expiry')
      .on(table.expiresAt)
      .where(sql`${table.expiresAt} is not null`),
  ],
);

export type StoredFile = typeof files.$inferSelect;
export type Extraction = typeof extractions.$inferSelect;
export type SectionRow = Omit<typeof sections.$inferSelect, 'terms' | 'hasStaleTerms'>;
