import { eq, sql } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { users, type Role } from '../db/schema/auth.ts';
import type { User } from './authenticate.ts';
import { revokeCredentials } from './credentials.ts';
import { expireResetLinks } from './reset-links.ts';
import { lockManagedUser } from './roles.ts';

export type MemberLimits = Partial<Pick<User, 'allowedModels' | 'monthlyTokenBudget'>>;

export const setRole = (db: Orm, actor: User, id: string, role: Exclude<Role, 'owner'>) =>
  db.transaction(async (tx) => {
    await lockManagedUser(tx, actor, id);
    // An administrator cannot change their own limits, and must not keep those of a member.
    const limits = role === 'admin' && { allowedModels: null, monthlyTokenBudget: null };
    await tx
      .update(users)
      .set({ role, ...limits })
      .where(eq(users.id, id));
    await expireResetLinks(tx, id);
  });

/** Suspension deletes the user's sessions and API keys, and keeps their chats and files. */
export const setSuspended = (db: Orm, actor: User, id: string, isSuspended: boolean) =>
  db.transaction(async (tx) => {
    await lockManagedUser(tx, actor, id);
    await tx
      .update(users)
      .set({ suspendedAt: isSuspended ? sql`now()` : null })
      .where(eq(users.id, id));
    if (!isSuspended) return;
    await revokeCredentials(tx, id);
    await expireResetLinks(tx, id);
  });

/** An omitted limit is unchanged, and null removes it. */
export const setLimits = (db: Orm, actor: User, id: string, limits: MemberLimits) =>
  db.transaction(async (tx) => {
    await lockManagedUser(tx, actor, id);
    await tx
      .update(users)
      .set({ ...limits, updatedAt: sql`now()` })
      .where(eq(users.id, id));
  });
