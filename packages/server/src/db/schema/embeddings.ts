import { customType, integer, pgTable, primaryKey, real, text, uuid } from 'drizzle-orm/pg-core';
import { extractions } from './files.ts';

const bitStringColumn = customType<{ data: string }>({ dataType: () => 'varbit' });

/** A cache for semantic search: one row for each chunk of a section. */
export const embeddings = pgTable(
  'embeddings',
  {
    extractionId: uuid()
      .notNull()
      .references(() => extractions.id, { onDelete: 'cascade' }),
    /** The id of the embedding model, in the form `connection/model`. */
    model: text().notNull(),
    section: integer().notNull(),
    /** The range of the chunk in the section's text. */
    start: integer().notNull(),
    end: integer().notNull(),
    /** An array that queries cast to `vector`, so that the schema does not require pgvector. */
    embedding: real().array().notNull(),
    /** The sign bits of `embedding`, which are small enough to scan for a whole project. */
    signs: bitStringColumn().notNull(),
  },
  (table) => [
    primaryKey({
      name: 'embeddings_pkey',
      columns: [table.extractionId, table.model, table.section, table.start],
    }),
  ],
);
