import { APIError } from 'better-auth/api';
import { verifyPassword } from 'better-auth/crypto';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Orm } from '../db/database.ts';
import { accounts, users } from '../db/schema/auth.ts';
import { sanitizeText } from '../text/sanitize.ts';
import { hasSignInMethod, isAccountOfUser } from './credentials.ts';

const maxNameLength = 100;
const emailChange = z.object({ newEmail: z.email(), password: z.string().max(128).catch('') });

/** Returns `name` as it is stored. Throws if it has no visible character. */
export function normalizeName(name: unknown) {
  const text = typeof name === 'string' ? sanitizeText(name.trim().slice(0, maxNameLength)) : '';
  if (/[^\s\p{C}]/u.test(text)) return text;
  throw new APIError('BAD_REQUEST', { message: 'Enter a name.', code: 'NAME_REQUIRED' });
}

/**
 * Validates the body of `/change-email`. The address is what a user signs in with, so a session
 * alone must not change it. better-auth would also report success for an address that is taken.
 */
export async function assertEmailChange(db: Orm, userId: string, body: unknown) {
  const { data } = emailChange.safeParse(body);
  if (!data) throw new APIError('BAD_REQUEST', { message: 'Invalid email', code: 'INVALID_EMAIL' });
  if (await hasSignInMethod(db, userId, 'oidc')) {
    const message = 'An account with single sign-on cannot change its email address.';
    throw new APIError('FORBIDDEN', { message });
  }
  const [account] = await db
    .select({ hash: accounts.password })
    .from(accounts)
    .where(isAccountOfUser(userId, 'password'));
  if (!account?.hash || !(await verifyPassword({ hash: account.hash, password: data.password })))
    throw new APIError('BAD_REQUEST', { message: 'Invalid password', code: 'INVALID_PASSWORD' });
  if (await db.$count(users, eq(users.email, data.newEmail.toLowerCase()))) {
    throw new APIError('UNPROCESSABLE_ENTITY', {
      message: 'An account has this address already.',
      code: 'USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL',
    });
  }
}
