import { APIError } from 'better-auth/api';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { users } from '../db/schema/auth.ts';
import { hasOwner, redeemInvitation } from './invitations.ts';
import type { AuthSettings } from './settings.ts';

/** Returns the role of a new user and consumes `invitation`. Throws if they may not sign up. */
export async function admitNewUser(
  db: Orm,
  { signup, oidc }: AuthSettings,
  { invitation, isOidc }: { invitation: unknown; isOidc: boolean },
) {
  if (typeof invitation === 'string') {
    const role = await redeemInvitation(db, invitation);
    if (role) return role;
    const message = 'This invitation has been used, or has expired. Ask for a new one.';
    throw new APIError('FORBIDDEN', { message, code: 'INVITATION_REQUIRED' });
  }
  // Without a limit, a public provider such as Google would admit everyone.
  const isLimited = oidc?.allowedDomains?.length || oidc?.allowedGroups?.length;
  // The owner's identity must not become a member's account before they open their link.
  const isAdmitted = isOidc
    ? (isLimited || signup === 'open') && (await hasOwner(db))
    : signup === 'open';
  if (isAdmitted) return 'member';
  const message = 'An account needs an invitation. Ask the owner for one.';
  throw new APIError('FORBIDDEN', { message, code: 'INVITATION_REQUIRED' });
}

export async function assertNotSuspended(db: Orm, userId: string) {
  if (!(await db.$count(users, and(eq(users.id, userId), isNotNull(users.suspendedAt))))) return;
  const message = 'This account is suspended. Ask an administrator to restore it.';
  throw new APIError('FORBIDDEN', { message, code: 'ACCOUNT_SUSPENDED' });
}
