import { and, eq, type Column } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { accounts, apiKeys, sessions } from '../db/schema/auth.ts';

/** The `providerId` of each sign-in method in better-auth's `accounts` table. */
export const providerIds = { password: 'credential', oidc: 'oidc' } as const;

type SignInMethod = keyof typeof providerIds;

export const isAccountOfUser = (userId: string | Column, method: SignInMethod) =>
  and(eq(accounts.userId, userId), eq(accounts.providerId, providerIds[method]));

export const hasSignInMethod = async (db: Orm, userId: string, method: SignInMethod) =>
  (await db.$count(accounts, isAccountOfUser(userId, method))) > 0;

export async function revokeCredentials(db: Orm, userId: string) {
  await db.delete(sessions).where(eq(sessions.userId, userId));
  await db.delete(apiKeys).where(eq(apiKeys.referenceId, userId));
}
