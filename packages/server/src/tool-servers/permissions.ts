import { eq } from 'drizzle-orm';
import { requireRole } from '../auth/access.ts';
import type { EventBus } from '../cluster/events.ts';
import type { Orm } from '../db/database.ts';
import { toolPermissions, type ApprovalDecision } from '../db/schema/tool-servers.ts';

/** The names of the tools that need no approval, by the id of each server that is turned on. */
type AllowedTools = Map<string, string[]>;

/** Stores which servers a chat has turned on, and the answers of its owner to calls. */
export function createPermissions(db: Orm, events: EventBus) {
  const selectRow = (tx: Orm, chatId: string) =>
    tx.select().from(toolPermissions).where(eq(toolPermissions.chatId, chatId));

  const requireOwnChat = (userId: string, id: string) =>
    requireRole(db, userId, { id, role: 'owner', kind: 'chat' });

  const updateAllowedTools = (chatId: string, change: (allowed: AllowedTools) => unknown) =>
    db.transaction(async (tx) => {
      await tx.insert(toolPermissions).values({ chatId }).onConflictDoNothing();
      const [row] = await selectRow(tx, chatId).for('update');
      const allowed = new Map(Object.entries(row?.servers ?? {}));
      change(allowed);
      await tx
        .update(toolPermissions)
        .set({ servers: Object.fromEntries(allowed) })
        .where(eq(toolPermissions.chatId, chatId));
    });

  return {
    loadAllowedTools: async (chatId: string): Promise<AllowedTools> =>
      new Map(Object.entries((await selectRow(db, chatId))[0]?.servers ?? {})),

    /** Turning a server off also withdraws the approval of its tools. */
    async setServerEnabled(
      userId: string,
      { chatId, serverId, isEnabled }: { chatId: string; serverId: string; isEnabled: boolean },
    ) {
      await requireOwnChat(userId, chatId);
      await updateAllowedTools(chatId, (allowed) =>
        isEnabled ? allowed.getOrInsert(serverId, []) : allowed.delete(serverId),
      );
    },

    allowTool: (chatId: string, serverId: string, toolName: string) =>
      updateAllowedTools(chatId, (allowed) => allowed.get(serverId)?.push(toolName)),

    async answerApproval(
      userId: string,
      { chatId, ...answer }: { chatId: string; approvalId: string; decision: ApprovalDecision },
    ) {
      await requireOwnChat(userId, chatId);
      await db.update(toolPermissions).set({ answer }).where(eq(toolPermissions.chatId, chatId));
      events.publish(`approval:${chatId}`, null);
    },

    /** Returns undefined if `signal` aborts before the answer. */
    async waitForDecision(chatId: string, approvalId: string, signal: AbortSignal) {
      for await (const _ of events.watchTopic(`approval:${chatId}`, signal)) {
        const [row] = await selectRow(db, chatId);
        if (row?.answer?.approvalId === approvalId) return row.answer.decision;
      }
      return undefined;
    },
  };
}
