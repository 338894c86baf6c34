import { and, eq, isNotNull, ne } from 'drizzle-orm';
import type { Database, Orm } from '../db/database.ts';
import { accounts, invitations, users } from '../db/schema/auth.ts';
import type { User } from './authenticate.ts';
import { isAccountOfUser } from './credentials.ts';
import { isInvitationValid } from './invitations.ts';
import { canManage } from './roles.ts';

/** Lists the users, with what `actor` may do to each, and the pending invitations. */
export async function listMembers(db: Orm, actor: User, allowPasswords: boolean) {
  const { id, name, email, role, createdAt, suspendedAt, allowedModels, monthlyTokenBudget } =
    users;
  const members = await db
    .select({
      ...{ id, name, email, role, createdAt, suspendedAt, allowedModels, monthlyTokenBudget },
      hasPassword: isNotNull(accounts.id).mapWith(Boolean),
    })
    .from(users)
    .leftJoin(accounts, isAccountOfUser(id, 'password'))
    .orderBy(createdAt);
  return {
    members: members.map((member) => ({
      ...member,
      hasPassword: allowPasswords && member.hasPassword,
      isManageable: canManage(actor.role, member.role),
    })),
    invitations: await db
      .select({ id: invitations.id, note: invitations.note, expiresAt: invitations.expiresAt })
      .from(invitations)
      .where(and(isInvitationValid, eq(invitations.role, 'member')))
      .orderBy(invitations.createdAt),
  };
}

export const selectOtherMembers = (db: Orm, userId: string) =>
  db.select({ name: users.name, email: users.email }).from(users).where(ne(users.id, userId));

export async function setInstructions(db: Orm, userId: string, instructions: string) {
  await db.update(users).set({ instructions }).where(eq(users.id, userId));
}

export const hasAccounts = async ({ orm }: Database) => (await orm.$count(users)) > 0;
