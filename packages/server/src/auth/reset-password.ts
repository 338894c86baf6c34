import { Refusal } from '@satchel/plugin';
import { hashPassword } from 'better-auth/crypto';
import { eq } from 'drizzle-orm';
import type { Database, Orm } from '../db/database.ts';
import { accounts, sessions, users } from '../db/schema/auth.ts';
import { isAccountOfUser, providerIds } from './credentials.ts';

// better-auth's limits at sign-up.
const [minPasswordLength, maxPasswordLength] = [8, 128];

/** Finds the account with `email`, or the owner's account if `email` is omitted. */
export async function findAccount({ orm }: Database, email?: string) {
  const [account] = await orm
    .select({ id: users.id, email: users.email })
    .from(users)
    .where(email ? eq(users.email, email.trim().toLowerCase()) : eq(users.role, 'owner'));
  if (account) return account;
  throw new Error(
    email
      ? `No account has the address ${email}.`
      : 'There is no owner yet. Start the server, and open the link that it prints.',
  );
}

export function hashNewPassword(password: string) {
  if (password.length >= minPasswordLength && password.length <= maxPasswordLength)
    return hashPassword(password);
  throw new Refusal(
    'bad_request',
    `A password has ${minPasswordLength} to ${maxPasswordLength} characters. Nothing was changed.`,
  );
}

/** Replaces the password of `userId`, or adds one if the account had only single sign-on. */
export async function storePasswordHash(tx: Orm, userId: string, passwordHash: string) {
  await tx.delete(accounts).where(isAccountOfUser(userId, 'password'));
  await tx.insert(accounts).values({
    userId,
    accountId: userId,
    providerId: providerIds.password,
    password: passwordHash,
  });
}

/** Sets the password of `userId` and deletes the user's sessions. API keys remain valid. */
export async function resetPassword({ orm }: Database, userId: string, password: string) {
  const passwordHash = await hashNewPassword(password);
  await orm.transaction(async (tx) => {
    await storePasswordHash(tx, userId, passwordHash);
    await tx.delete(sessions).where(eq(sessions.userId, userId));
  });
}
