// PGlite runs none of PostgreSQL's background processes, so these functions replace them.
import { sql } from 'drizzle-orm';
import { queryRows, type Orm } from '../database.ts';

const maxLogBytes = 32 * 2 ** 20;
/** The database is busy if its WAL has crossed a multiple of this size within `idleMs`. */
const logSegmentBytes = 2 * 2 ** 20;
const idleMs = 5000;
const intervalMs = { idle: 30_000, busy: 120_000 };

/** Replaces autovacuum, with its default thresholds, and the checkpointer. */
export async function runMaintenance(db: Orm) {
  const dueStatements = await queryRows<{ statement: string }>(
    db,
    sql`select 'vacuum ' || relid::regclass as statement from pg_stat_user_tables
        where n_dead_tup > 50 + n_live_tup / 5
      union all select 'analyze ' || relid::regclass from pg_stat_user_tables
        where n_mod_since_analyze > 50 + n_live_tup / 10
      union all select 'checkpoint' from pg_control_checkpoint()
        where pg_current_wal_lsn() - redo_lsn > ${maxLogBytes}`,
  );
  for (const { statement } of dueStatements) await db.execute(sql.raw(statement));
}

/** Replaces the WAL writer: a synchronous commit makes all earlier asynchronous ones durable. */
export const flushLog = (db: Orm) =>
  db.execute(sql`select pg_logical_emit_message(true, 'satchel', '')
    where pg_current_wal_insert_lsn() > pg_current_wal_flush_lsn()`);

/**
 * Returns a job to run every second. While tables grow quickly, it postpones maintenance, which
 * blocks the only connection, and discards cached plans, which suit only the earlier table sizes.
 */
export function createMaintenanceJob(db: Orm) {
  let lastSegment: string | undefined;
  let [lastRunAt, lastGrowthAt] = [-Infinity, -Infinity];
  return async () => {
    const [row] = await queryRows<{ segment: string }>(
      db,
      sql`select div(pg_current_wal_lsn() - '0/0', ${logSegmentBytes}) as segment`,
    );
    const now = performance.now();
    if (row?.segment !== lastSegment) {
      [lastSegment, lastGrowthAt] = [row?.segment, now];
      await db.execute(sql`discard plans`);
    }
    const isIdle = now - lastGrowthAt > idleMs;
    if (now - lastRunAt < (isIdle ? intervalMs.idle : intervalMs.busy)) return;
    lastRunAt = now;
    await runMaintenance(db);
  };
}
