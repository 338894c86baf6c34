import { boolean, customType, timestamp } from 'drizzle-orm/pg-core';

export const timestampColumn = () => timestamp({ withTimezone: true, precision: 3 });

export const defineCreatedAtColumn = () => timestampColumn().notNull().defaultNow();

/** Set by a migration when `buildTsvector` changes, and cleared when `terms` is rebuilt. */
export const defineStaleTermsColumn = () => boolean().notNull().default(false);

/** The output of `buildTsvector`. */
export const searchTermsColumn = customType<{ data: string }>({ dataType: () => 'tsvector' });
