import { Refusal } from '@satchel/plugin';
import { eq } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { imports } from '../../db/schema/imports.ts';
import { chats } from '../../db/schema/chats.ts';
import { isOwnOrDeadServer } from '../../cluster/heartbeat.ts';
import type { TransferContext } from '../context.ts';

export interface ImportedProject {
  id: string;
  /** The ids of its attachments, by source id. */
  fileIds: Map<string, string>;
}

export interface ImportRun extends AsyncDisposable {
  id: string;
  ownerId: string;
  /** Aborted when the caller disconnects or the server stops. */
  signal: AbortSignal;
  /** The projects of the export so far, by source id. */
  projects: Map<string, ImportedProject>;
  /** How many chats may be stored before the quota is checked again. */
  chatAllowance: number;
}

/** Acquires the user's import lock, which is released on disposal. */
export async function startImportRun(
  { db, limits, serverId, shutdownSignal, activeImports }: TransferContext,
  { ownerId, signal }: { ownerId: string; signal?: AbortSignal },
): Promise<ImportRun> {
  shutdownSignal.throwIfAborted();
  if (activeImports.size >= limits.maxParallelImports)
    throw new Refusal('busy', 'Too many imports are running. Try again in a few minutes.');

  const id = randomUUID();
  const ended = Promise.withResolvers<void>();
  activeImports.set(id, ended.promise);
  async function endRun() {
    // During an outage the row remains, and recovery deletes it.
    await db
      .delete(imports)
      .where(eq(imports.id, id))
      .catch(() => {});
    activeImports.delete(id);
    ended.resolve();
  }

  try {
    const started = await db
      .insert(imports)
      .values({ id, ownerId, serverId })
      .onConflictDoNothing()
      .returning();
    if (!started.length)
      throw new Refusal('busy', 'Another import of yours is running. Wait for it to end.');
  } catch (error) {
    await endRun();
    throw error;
  }
  const signals = signal ? [shutdownSignal, signal] : [shutdownSignal];
  return {
    id,
    ownerId,
    signal: AbortSignal.any(signals),
    projects: new Map(),
    chatAllowance: 0,
    [Symbol.asyncDispose]: endRun,
  };
}

/**
 * Deletes the partial chats of imports that a dead server ran, or that this server abandoned during
 * an outage.
 */
export async function recoverImports(context: TransferContext) {
  const { db, serverId, activeImports } = context;
  const isAbandoned = isOwnOrDeadServer(db, imports.serverId, serverId);
  for (const { id } of await db.select().from(imports).where(isAbandoned)) {
    if (activeImports.has(id)) continue;
    await context.chats.deleteChats(eq(chats.importId, id));
    await db.delete(imports).where(eq(imports.id, id));
  }
}
