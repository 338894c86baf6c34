import { Refusal } from '@satchel/plugin';
import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Orm } from '../db/database.ts';
import { chats, projectMembers, type ChatKind } from '../db/schema/chats.ts';
import { parseId } from '../runtime/ids.ts';
import { requireRow } from '../runtime/refusals.ts';

/** Each role includes the ones before it. */
export type AccessRole = 'reader' | 'editor' | 'owner';

/**
 * The only definition of access: matches the chats, projects and snapshots in which `userId` has at
 * least `role`. It is evaluated by each query and never cached, so a revocation applies at once.
 */
export function hasRole(userId: string, role: AccessRole) {
  const isOwner = eq(chats.ownerId, userId);
  const isMember = (...roles: Exclude<AccessRole, 'owner'>[]) => {
    const isGranted = and(eq(projectMembers.userId, userId), inArray(projectMembers.role, roles));
    return sql`${chats.id} in (select ${projectMembers.projectId} from ${projectMembers} where ${isGranted})`;
  };
  const conditions = {
    owner: isOwner,
    editor: or(isOwner, isMember('editor')),
    // A snapshot's random id is its link, so a query must never list the snapshots of other users.
    reader: or(isOwner, isMember('reader', 'editor'), eq(chats.kind, 'snapshot')),
  };
  return sql`(${isNull(chats.importId)} and ${conditions[role]})`;
}

/** Excludes projects, snapshots, and chats that are still being imported. */
export const isChatOfOwner = (ownerId: string) =>
  and(eq(chats.kind, 'chat'), hasRole(ownerId, 'owner'));

export const isReadableProject = (userId: string) =>
  and(eq(chats.kind, 'project'), hasRole(userId, 'reader'));

export const canReadProject = async (db: Orm, userId: string, projectId: string) =>
  (await db.$count(chats, and(eq(chats.id, projectId), isReadableProject(userId)))) > 0;

/** Returns the row `id` if `userId` has `role` in it. A row that they cannot read is not found. */
export async function requireRole(
  db: Orm,
  userId: string,
  { id, role, kind }: { id: string; role: AccessRole; kind?: ChatKind },
) {
  const { chat, isAllowed } = requireRow(
    await db
      .select({ chat: chats, isAllowed: hasRole(userId, role).mapWith(Boolean) })
      .from(chats)
      .where(
        and(eq(chats.id, parseId(id)), kind && eq(chats.kind, kind), hasRole(userId, 'reader')),
      ),
  );
  if (isAllowed) return chat;
  const allowedUsers = role === 'editor' && chat.kind === 'project' ? 'an editor' : 'the owner';
  throw new Refusal('forbidden', `Only ${allowedUsers} of this ${chat.kind} can do this.`);
}

/** Selects the project of the chat `chatId`, if `userId` owns that chat and may read the project. */
export function selectProjectId(db: Orm, userId: string, chatId: string) {
  const child = alias(chats, 'child');
  return db
    .select({ id: chats.id })
    .from(chats)
    .innerJoin(child, eq(child.projectId, chats.id))
    .where(
      and(eq(child.id, parseId(chatId)), eq(child.ownerId, userId), isReadableProject(userId)),
    );
}
