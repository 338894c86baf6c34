import { and, eq, gt, sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { offsetFromNow, type Orm } from '../db/database.ts';
import { invitations, users, type Role } from '../db/schema/auth.ts';
import { createTokenLink, hashToken } from './link-tokens.ts';

const lifetimeMs = 7 * 24 * 3_600_000;

export const isInvitationValid = gt(invitations.expiresAt, sql`now()`);
const matchesToken = (token: string) =>
  and(eq(invitations.tokenHash, hashToken(token)), isInvitationValid);

export async function createInvitation(db: Orm, origin: string, role: Role, note = '') {
  const { link, tokenHash } = createTokenLink(`${origin}/join`);
  const id = randomUUID();
  await db.insert(invitations).values({
    id,
    tokenHash,
    role,
    note,
    expiresAt: offsetFromNow(lifetimeMs),
  });
  return { id, link };
}

export const hasOwner = async (db: Orm) => (await db.$count(users, eq(users.role, 'owner'))) > 0;

export async function findInvitedRole(db: Orm, token: string) {
  const [invitation] = await db
    .select({ role: invitations.role })
    .from(invitations)
    .where(matchesToken(token));
  return invitation?.role ?? null;
}

/**
 * Consumes the invitation with `token`. An owner invitation also revokes those printed at earlier
 * startups.
 */
export async function redeemInvitation(db: Orm, token: string) {
  const role = await findInvitedRole(db, token);
  const used = await db
    .delete(invitations)
    .where(role === 'owner' ? eq(invitations.role, role) : matchesToken(token))
    .returning({ tokenHash: invitations.tokenHash });
  return used.some(({ tokenHash }) => tokenHash === hashToken(token)) ? role : null;
}

export async function revokeInvitation(db: Orm, id: string) {
  await db.delete(invitations).where(eq(invitations.id, id));
}
