import { Refusal } from '@satchel/plugin';
import { eq } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { users, type Role } from '../db/schema/auth.ts';
import { parseId } from '../runtime/ids.ts';
import { requireRow } from '../runtime/refusals.ts';

const ranks: Record<Role, number> = { member: 0, admin: 1, owner: 2 };

export const isAdministrator = ({ role }: { role: Role }) => ranks[role] >= ranks.admin;

/** A role manages only lower roles, so nobody manages the owner, a peer or their own account. */
export const canManage = (actorRole: Role, targetRole: Role) =>
  ranks[actorRole] > ranks[targetRole];

/** Returns the user `id`, locked until the transaction ends. Throws unless `actor` manages it. */
export async function lockManagedUser(tx: Orm, actor: { role: Role }, id: string) {
  const user = requireRow(
    await tx
      .select()
      .from(users)
      .where(eq(users.id, parseId(id)))
      .for('no key update'),
  );
  if (canManage(actor.role, user.role)) return user;
  throw new Refusal(
    'forbidden',
    user.role === 'owner'
      ? "The owner's account cannot be deleted or restricted."
      : "Only the owner can change an administrator's account.",
  );
}
