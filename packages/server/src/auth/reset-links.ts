import { Refusal } from '@satchel/plugin';
import { and, desc, eq, gt, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { offsetFromNow, type Orm } from '../db/database.ts';
import { passwordResets, users } from '../db/schema/auth.ts';
import { hasSignInMethod, revokeCredentials } from './credentials.ts';
import { createTokenLink, hashToken } from './link-tokens.ts';
import { hashNewPassword, storePasswordHash } from './reset-password.ts';
import { lockManagedUser } from './roles.ts';

type Issuer = Pick<typeof users.$inferSelect, 'id' | 'email' | 'role'>;

const lifetimeMs = 24 * 3_600_000;

const isPending = and(
  isNull(passwordResets.usedAt),
  isNotNull(passwordResets.issuerId),
  gt(passwordResets.expiresAt, sql`clock_timestamp()`),
);
const matchesToken = (token: string) =>
  and(eq(passwordResets.tokenHash, hashToken(token)), isPending);

/** Expires the pending links for `userId` and those that `userId` issued. */
export async function expireResetLinks(db: Orm, userId: string) {
  const isInvolved = or(eq(passwordResets.userId, userId), eq(passwordResets.issuerId, userId));
  await db
    .update(passwordResets)
    .set({ expiresAt: passwordResets.createdAt })
    .where(and(isInvolved, isPending));
}

/**
 * Issues a link that sets the password of `userId`. Its holder can sign in as that user, so the row
 * is kept for as long as the account, and is shown to the user.
 */
export const createResetLink = (db: Orm, origin: string, issuer: Issuer, userId: string) =>
  db.transaction(async (tx) => {
    const { suspendedAt } = await lockManagedUser(tx, issuer, userId);
    if (suspendedAt)
      throw new Refusal('bad_request', 'This account is suspended. Restore it first.');
    if (!(await hasSignInMethod(tx, userId, 'password')))
      throw new Refusal('bad_request', 'This account uses single sign-on, and has no password.');
    await expireResetLinks(tx, userId);
    const { link, tokenHash } = createTokenLink(`${origin}/reset-password`);
    await tx.insert(passwordResets).values({
      userId,
      tokenHash,
      issuerId: issuer.id,
      issuerEmail: issuer.email,
      expiresAt: offsetFromNow(lifetimeMs),
    });
    return { link };
  });

/** Returns the email address of the account that `token` resets, or null. */
export async function findResetEmail(db: Orm, token: string) {
  const [user] = await db
    .select({ email: users.email })
    .from(passwordResets)
    .innerJoin(users, eq(users.id, passwordResets.userId))
    .where(matchesToken(token));
  return user?.email ?? null;
}

/** Consumes `token`, sets the password, and deletes the user's sessions and API keys. */
export async function redeemResetLink(db: Orm, token: string, password: string) {
  const refusal = new Refusal(
    'forbidden',
    'This link has been used, or has expired. Ask an administrator for a new one.',
  );
  // Checked before hashing, which is too expensive to do for an anonymous caller.
  if (!(await findResetEmail(db, token))) throw refusal;
  const passwordHash = await hashNewPassword(password);
  return db.transaction(async (tx) => {
    const [reset] = await tx
      .update(passwordResets)
      .set({ usedAt: sql`now()` })
      .where(matchesToken(token))
      .returning({ userId: passwordResets.userId });
    if (!reset) throw refusal;
    await storePasswordHash(tx, reset.userId, passwordHash);
    await revokeCredentials(tx, reset.userId);
    return reset.userId;
  });
}

/** Selects the links that were issued for `userId`, newest first. */
export function selectPasswordResets(db: Orm, userId: string) {
  const { id, issuerEmail, createdAt, usedAt } = passwordResets;
  return db
    .select({ id, issuerEmail, createdAt, usedAt })
    .from(passwordResets)
    .where(eq(passwordResets.userId, userId))
    .orderBy(desc(createdAt));
}
