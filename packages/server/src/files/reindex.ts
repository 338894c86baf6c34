import { and, eq } from 'drizzle-orm';
import { withAsyncCommit, type Orm } from '../db/database.ts';
import { sections } from '../db/schema/files.ts';
import { buildTsvector } from '../text/terms.ts';

const batchSize = 20;

/** Rebuilds the search terms of some stale sections, and returns how many. */
export const reindexSections = (db: Orm) =>
  withAsyncCommit(db, async (tx) => {
    const { extractionId, number, text, headingPath, hasStaleTerms } = sections;
    const rows = await tx
      .select({ extractionId, number, text, headingPath })
      .from(sections)
      .where(eq(hasStaleTerms, true))
      .limit(batchSize)
      .for('no key update', { skipLocked: true });
    for (const row of rows) {
      await tx
        .update(sections)
        .set({ terms: buildTsvector(row.text, row.headingPath), hasStaleTerms: false })
        .where(and(eq(extractionId, row.extractionId), eq(number, row.number)));
    }
    return rows.length;
  });
