import { defaultKeyHasher } from '@better-auth/api-key';
import { Refusal } from '@satchel/plugin';
import { and, eq, gt, isNull, or, sql } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { apiKeys, users, type Role } from '../db/schema/auth.ts';
import type { Auth } from './auth.ts';

export interface User {
  id: string;
  name: string;
  email: string;
  role: Role;
  instructions: string;
  /** Null allows every model. */
  allowedModels: string[] | null;
  monthlyTokenBudget: number | null;
}

export interface Caller {
  user: User;
  /** The id of the session or the API key. */
  credentialId: string;
}

const { id, name, email, role, instructions, allowedModels, monthlyTokenBudget } = users;
const userColumns = { id, name, email, role, instructions, allowedModels, monthlyTokenBudget };
// Suspension deletes credentials, but a concurrent request may have created another.
const isActive = isNull(users.suspendedAt);

export const isValidApiKey = and(
  eq(apiKeys.enabled, true),
  or(isNull(apiKeys.expiresAt), gt(apiKeys.expiresAt, sql`now()`)),
);

export const createUnauthorizedRefusal = () =>
  new Refusal('unauthorized', 'Sign in, or send a valid API key as a Bearer token.');

/**
 * Identifies the caller, if any. To prevent CSRF, a cookie-authenticated write must have an Origin
 * in `origins`.
 */
export async function authenticateRequest(
  db: Orm,
  auth: Auth,
  origins: string[],
  { headers, method }: Request,
): Promise<Caller | undefined> {
  const key = /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1];
  if (key) return authenticateApiKey(db, key);

  const session = headers.has('cookie') ? await auth.getSession(headers) : undefined;
  if (!session) return undefined;
  if (method !== 'GET' && method !== 'HEAD' && !origins.includes(headers.get('origin') ?? '')) {
    throw new Refusal(
      'forbidden',
      `A change by cookie must come from ${origins[0]}. Open Satchel there, set ORIGIN to the address that you use, or send an API key.`,
    );
  }
  const [user] = await db
    .select(userColumns)
    .from(users)
    .where(and(eq(users.id, session.userId), isActive));
  return user && { user, credentialId: session.id };
}

/** Replaces better-auth's check, which writes to the key's row twice in every request. */
async function authenticateApiKey(db: Orm, key: string): Promise<Caller> {
  const [row] = await db
    .select({ user: userColumns, credentialId: apiKeys.id, lastRequest: apiKeys.lastRequest })
    .from(apiKeys)
    .innerJoin(users, eq(users.id, apiKeys.referenceId))
    .where(and(eq(apiKeys.key, await defaultKeyHasher(key)), isValidApiKey, isActive));
  if (!row) throw createUnauthorizedRefusal();
  if (Date.now() - (row.lastRequest?.getTime() ?? 0) > 3_600_000)
    await db
      .update(apiKeys)
      .set({ lastRequest: sql`now()` })
      .where(eq(apiKeys.id, row.credentialId));
  return row;
}
