import { sql, type SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** Drizzle over either driver, or a transaction. */
export type Orm = PgDatabase<PgQueryResultHKT>;

/** LISTEN and NOTIFY between the servers that share a database. */
export interface Channel {
  /** A dedicated connection, so that heartbeats are never queued behind requests. */
  orm: Orm;
  send(message: string): Promise<void>;
  /** `onReconnect` runs after each lost connection, when messages may have been missed. */
  listen(onMessage: (message: string) => void, onReconnect: () => void): Promise<void>;
}

export interface DatabaseIdentity {
  /** The database's identifier, which differs between a database and its copies. */
  id: string;
  /**
   * True only if the database `previousId` is this one or no longer exists. Null means that no id
   * was recorded.
   */
  isSuccessorOf(previousId: string | null): Promise<boolean>;
}

export interface Database {
  orm: Orm;
  getIdentity(): Promise<DatabaseIdentity>;
  /** Undefined for a database that only one server can use. */
  channel?: Channel;
  /** Periodic jobs, for a database that has no background processes of its own. */
  jobs?: { name: string; intervalMs: number; run: () => Promise<unknown> }[];
  close(): Promise<void>;
}

export const casing = 'snake_case';

/** Identifies Satchel's connections in `pg_stat_activity`. */
export const applicationName = 'satchel';

/**
 * A `returning` list with which a statement's transaction does not wait for fsync. A crash within a
 * second may lose it, unless a later commit has waited.
 */
export const asyncCommit = { mode: sql`set_config('synchronous_commit', 'off', true)` };

/** Runs `work` in a transaction with `asyncCommit`. */
export const withAsyncCommit = <Result>(db: Orm, work: (tx: Orm) => Promise<Result>) =>
  db.transaction(async (tx) => {
    await tx.execute(sql`select ${asyncCommit.mode}`);
    return work(tx);
  });

/**
 * Returns SQL for the current time plus `milliseconds`, by the database clock, which all servers
 * share.
 */
export const offsetFromNow = (milliseconds: number) =>
  sql<Date>`now() + ${`${milliseconds} milliseconds`}::interval`;

/** Runs raw SQL. postgres.js returns the rows, and PGlite an object that contains them. */
export async function queryRows<Row>(db: Orm, statement: SQL) {
  const result = (await db.execute(statement)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}
