import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createApp } from './api/handler.ts';
import type { Connection } from './api/http/context.ts';
import { createRouter } from './api/trpc/router.ts';
import { createInvitation, hasOwner } from './auth/invitations.ts';
import { reindexMessages } from './chats/reindex.ts';
import { createHeartbeat, heartbeatIntervalMs } from './cluster/heartbeat.ts';
import { runPeriodicJobs } from './cluster/scheduler.ts';
import { createServices } from './create-services.ts';
import { servers } from './db/schema/cluster.ts';
import { reindexSections } from './files/reindex.ts';
import type { SatchelOptions } from './options.ts';
import type { Plugins } from './plugins/registry.ts';
import { createShutdownRefusal } from './runtime/refusals.ts';

const reindexPauseMs = 50;

export type Satchel = Awaited<ReturnType<typeof createSatchel>>;

export async function createSatchel<Registered extends Plugins>(
  options: SatchelOptions<Registered>,
) {
  const serverId = randomUUID();
  const shutdown = new AbortController();
  setMaxListeners(0, shutdown.signal);
  const { services, workers } = await createServices(options, serverId, shutdown.signal);
  const { db, chats, files, replies, transfer, streams, limits, log } = services;
  const app = createApp(services, createRouter(services, options.plugins));
  const { channel, jobs: databaseJobs = [] } = options.db;
  const heartbeat = channel && createHeartbeat(channel.orm, serverId, options.secret);

  /**
   * Ends or requeues the work of dead servers, and work that this server abandoned during an
   * outage.
   */
  async function recoverAbandonedWork() {
    await replies.recoverReplies();
    await transfer.recoverImports();
    await files.queue.recover();
  }

  async function runGarbageCollection() {
    await chats.deleteEmptyChats();
    await files.sweepStorage();
  }

  /** Rebuilds stale search terms. The pauses leave most of the database's time to requests. */
  async function rebuildSearchIndex() {
    while ((await reindexMessages(db)) || (await reindexSections(db)))
      await sleep(reindexPauseMs, undefined, { signal: shutdown.signal });
  }

  await (heartbeat ? heartbeat.joinCluster() : db.delete(servers));
  await files.queue.requeueStalledExtractions();
  await recoverAbandonedWork();
  files.warmUpWorker();
  const periodicJobs = runPeriodicJobs(
    [
      ...databaseJobs,
      // The heartbeat is a separate job, since recovery may block on storage for longer than the
      // heartbeat timeout.
      ...(heartbeat
        ? [{ name: 'the heartbeat', intervalMs: heartbeatIntervalMs, run: heartbeat.sendHeartbeat }]
        : []),
      {
        name: 'recovery',
        intervalMs: heartbeat ? heartbeatIntervalMs : 10_000,
        run: recoverAbandonedWork,
      },
      { name: 'the credential check', intervalMs: 1500, run: streams.closeRevokedStreams },
      { name: 'reindexing', intervalMs: 3_600_000, run: rebuildSearchIndex },
      { name: 'the sweep', intervalMs: limits.sweepIntervalMs, run: runGarbageCollection },
    ],
    log,
    shutdown.signal,
  );

  return {
    /** Handles every request under /api. */
    handler: async (request: Request, connection: Connection = {}) =>
      app.fetch(request, connection),

    /** A one-time link that creates the owner's account, or undefined once it exists. */
    ownerLink: async () =>
      (await hasOwner(db))
        ? undefined
        : (await createInvitation(db, services.authSettings.origins[0], 'owner')).link,

    /** Adds a file to a user's draft, exactly as an upload does. */
    ingestFile: ({
      name,
      bytes,
      ownerId,
      chatId,
    }: {
      ownerId: string;
      chatId: string;
      name: string;
      bytes: Uint8Array;
    }) => chats.uploadFile({ ownerId, chatId }, async () => ({ name, body: bytes })),

    /** Imports a chat atomically into a user's list. Calls are serialized. */
    importChat: transfer.importChat,

    /** Adds a file that does not expire. Returns its message part, or a note if it is refused. */
    importFile: transfer.importFile,

    /** Returns an image attachment in its prompt form, or undefined for any other file or id. */
    readChatImage: files.readChatImage,

    /** The response to a Prometheus scrape. `handler` never serves it. */
    metrics: services.metrics.scrape,

    /** Runs garbage collection immediately, in addition to its schedule. */
    sweep: runGarbageCollection,

    /** Ends transfers and workers, and saves unfinished replies as interrupted. */
    async close() {
      shutdown.abort(createShutdownRefusal());
      await Promise.all([
        workers.close(),
        files.queue.drain(),
        transfer.drain(),
        replies.drain(),
        periodicJobs,
      ]);
      await heartbeat?.leaveCluster().catch(() => {});
    },
  };
}
