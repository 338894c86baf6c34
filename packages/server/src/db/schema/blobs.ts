import { sql } from 'drizzle-orm';
import { bigint, boolean, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { defineCreatedAtColumn } from './columns.ts';
import { extractions, files } from './files.ts';

/**
 * One row per blob in storage. A row is committed before its blob is written, and remains after its
 * file or extraction is deleted, as a deletion marker. A blob without a row is never deleted.
 */
export const blobs = pgTable(
  'blobs',
  {
    key: text().primaryKey(),
    /** Has no foreign key, since the row remains after the account is deleted. */
    ownerId: uuid().notNull(),
    fileId: uuid().references(() => files.id, { onDelete: 'set null' }),
    /** Set instead of `fileId` for the image of a section. */
    extractionId: uuid().references(() => extractions.id, { onDelete: 'set null' }),
    size: bigint({ mode: 'number' }).notNull(),
    /** While false, a write may still be in flight. */
    isWritten: boolean().notNull().default(false),
    /**
     * The id of the storage volume in which the source database of this copy may still reference
     * the blob.
     */
    sharedVolumeId: text(),
    createdAt: defineCreatedAtColumn(),
  },
  (table) => [
    index().on(table.ownerId),
    index().on(table.fileId),
    index().on(table.extractionId),
    index('blobs_released')
      .on(table.key)
      .where(sql`${table.fileId} is null and ${table.extractionId} is null`),
  ],
);

/** Matches the blobs whose file or extraction has been deleted. */
export const isReleased = sql`(${blobs.fileId} is null and ${blobs.extractionId} is null)`;

/**
 * A single row with the database and volume ids at the last startup, used to detect a copied
 * database.
 */
export const storageClaim = pgTable('storage_claim', {
  only: boolean().primaryKey().default(true),
  databaseId: text().notNull(),
  volumeId: text().notNull(),
});
