import { Refusal } from '@satchel/plugin';
import { and, eq, sql } from 'drizzle-orm';
import { requireRole, type AccessRole } from '../auth/access.ts';
import type { EventBus } from '../cluster/events.ts';
import type { Orm } from '../db/database.ts';
import { users } from '../db/schema/auth.ts';
import { chats, projectMembers } from '../db/schema/chats.ts';
import { parseId } from '../runtime/ids.ts';
import { requireRow } from '../runtime/refusals.ts';

interface MemberContext {
  db: Orm;
  events: EventBus;
}

export const authorizeProject = (db: Orm, userId: string, id: string, role: AccessRole) =>
  requireRole(db, userId, { id, role, kind: 'project' });

/** Selects the owner of `projectId`, and then the users that it is shared with. */
async function selectMembers(db: Orm, projectId: string) {
  const { id, name, email } = users;
  const [owners, others] = await Promise.all([
    db
      .select({ id, name, email, role: sql<AccessRole>`'owner'` })
      .from(chats)
      .innerJoin(users, eq(id, chats.ownerId))
      .where(eq(chats.id, projectId)),
    db
      .select({ id, name, email, role: projectMembers.role })
      .from(projectMembers)
      .innerJoin(users, eq(id, projectMembers.userId))
      .where(eq(projectMembers.projectId, projectId))
      .orderBy(name, id),
  ]);
  return [...owners, ...others];
}

export async function publishProjectChange({ db, events }: MemberContext, projectId: string) {
  for (const { id } of await selectMembers(db, projectId))
    events.publish(`user:${id}`, { type: 'project', projectId });
}

export async function listMembers({ db }: MemberContext, userId: string, projectId: string) {
  await authorizeProject(db, userId, projectId, 'reader');
  return selectMembers(db, projectId);
}

/** Shares a project with the user whose address is `email`, or changes their role. */
export async function setMember(
  context: MemberContext,
  ownerId: string,
  {
    projectId,
    email,
    role,
  }: { projectId: string; email: string; role: Exclude<AccessRole, 'owner'> },
) {
  const { db } = context;
  await authorizeProject(db, ownerId, projectId, 'owner');
  const [user] = await db
    .select({ id: users.id })
    .from(users)
    .where(eq(users.email, email.toLowerCase()));
  if (!user || user.id === ownerId)
    throw new Refusal('unknown_member', 'No other member has this email address.');
  await db
    .insert(projectMembers)
    .values({ projectId, userId: user.id, role })
    .onConflictDoUpdate({
      target: [projectMembers.projectId, projectMembers.userId],
      set: { role },
    });
  await publishProjectChange(context, projectId);
}

/** The owner may remove anyone else, and a member may leave. */
export async function removeMember(
  context: MemberContext,
  callerId: string,
  { projectId, userId }: { projectId: string; userId: string },
) {
  const { db, events } = context;
  await authorizeProject(db, callerId, projectId, userId === callerId ? 'reader' : 'owner');
  const isMember = and(
    eq(projectMembers.projectId, projectId),
    eq(projectMembers.userId, parseId(userId)),
  );
  requireRow(await db.delete(projectMembers).where(isMember).returning());
  events.publish(`user:${userId}`, { type: 'project', projectId, isRevoked: true });
  await publishProjectChange(context, projectId);
}
