import { and, eq, gt, lt, ne, notInArray, or, sql, type Column } from 'drizzle-orm';
import { createHmac } from 'node:crypto';
import { applicationName, offsetFromNow, type Orm } from '../db/database.ts';
import { servers } from '../db/schema/cluster.ts';

export const heartbeatIntervalMs = 2000;
const deadAfterMs = 12_000;

export const isAlive = gt(servers.seenAt, offsetFromNow(-deadAfterMs));

/** Matches the rows that are not leased by another active server. */
export const isOwnOrDeadServer = (db: Orm, serverIdColumn: Column, ownId: string) =>
  or(
    eq(serverIdColumn, ownId),
    notInArray(serverIdColumn, db.select({ id: servers.id }).from(servers)),
  );

// A partitioned or unresponsive server would keep its locks indefinitely. PostgreSQL's
// idle_in_transaction_session_timeout misses a client that stalls in the middle of a statement.
const endAbandonedTransactions = sql`select pg_terminate_backend(pid) from pg_stat_activity
  where datname = current_database() and usename = current_user
    and application_name = ${applicationName} and state <> 'idle'
    and wait_event = 'ClientRead' and state_change < ${offsetFromNow(-deadAfterMs)}`;

/** Liveness detection for the servers that share a PostgreSQL database. */
export function createHeartbeat(db: Orm, serverId: string, secret: string) {
  const secretMark = createHmac('sha256', secret).update('satchel servers').digest('base64url');
  let lastBeat = -Infinity;
  let steadySince = 0;

  /** Updates this server's `seenAt`, and deletes the rows of dead servers. */
  async function sendHeartbeat() {
    await db
      .insert(servers)
      .values({ id: serverId, secretMark })
      .onConflictDoUpdate({ target: servers.id, set: { seenAt: sql`now()` } });
    await db.execute(endAbandonedTransactions);
    const now = performance.now();
    if (now - lastBeat > 2 * heartbeatIntervalMs) steadySince = now;
    lastBeat = now;
    // After an outage every row is stale, so wait for `deadAfterMs` of uninterrupted heartbeats.
    if (now - steadySince >= deadAfterMs) {
      await db.delete(servers).where(lt(servers.seenAt, offsetFromNow(-deadAfterMs)));
    }
  }

  const leaveCluster = async () => void (await db.delete(servers).where(eq(servers.id, serverId)));

  /** Only active servers are compared, so the secret can be changed while all are stopped. */
  async function joinCluster() {
    await sendHeartbeat();
    if (!(await db.$count(servers, and(isAlive, ne(servers.secretMark, secretMark))))) return;
    await leaveCluster();
    throw new Error(
      `Another server on this database has a different secret, so the two would reject each other's sign-ins and saved keys. Give all servers the same SATCHEL_SECRET. To change it, stop them all and wait ${deadAfterMs / 1000} seconds.`,
    );
  }

  return { joinCluster, sendHeartbeat, leaveCluster };
}
