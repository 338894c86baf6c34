import { and, eq, sql } from 'drizzle-orm';
import { hasRole, isReadableProject, type AccessRole } from '../auth/access.ts';
import type { Orm } from '../db/database.ts';
import { chats } from '../db/schema/chats.ts';
import { parseId } from '../runtime/ids.ts';
import { requireRow } from '../runtime/refusals.ts';

const getSummaryColumns = (userId: string) => ({
  id: chats.id,
  name: chats.title,
  /** The role of `userId`. */
  role: sql<AccessRole>`case when ${hasRole(userId, 'owner')} then 'owner'
    when ${hasRole(userId, 'editor')} then 'editor' else 'reader' end`,
});

export const listProjects = (db: Orm, userId: string) =>
  db
    .select(getSummaryColumns(userId))
    .from(chats)
    .where(isReadableProject(userId))
    .orderBy(sql`lower(${chats.title})`, chats.id);

export const findProject = async (db: Orm, userId: string, projectId: string) =>
  requireRow(
    await db
      .select({ ...getSummaryColumns(userId), instructions: chats.instructions })
      .from(chats)
      .where(and(eq(chats.id, parseId(projectId)), isReadableProject(userId))),
  );
