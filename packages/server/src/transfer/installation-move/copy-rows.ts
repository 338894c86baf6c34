import { sql } from 'drizzle-orm';
import { hash } from 'node:crypto';
import { queryRows, type Orm } from '../../db/database.ts';

// Rows are copied in PostgreSQL's text format, which is lossless for every type, including
// tsvector. Tables are listed from the catalog, so that none is missed.

const rowsPerBatch = 200;

/** Replaces every row of `target`, and commits only if the checksums of both databases match. */
export const copyRows = (source: Orm, target: Orm) =>
  withBothTransactions(source, target, async (from, to) => {
    const tables = await listTablesInOrder(from);
    const names = tables.map((name) => sql.identifier(name));
    await to.execute(sql`truncate ${sql.join(names, sql`, `)}`);
    // A row of `chats` may reference one in a later batch.
    await to.execute(sql`set constraints all deferred`);
    for (const name of tables) {
      const table = sql.identifier(name);
      for await (const rows of readRowBatches(from, name)) {
        const texts = sql`jsonb_array_elements_text(${JSON.stringify(rows)}::text::jsonb)`;
        await to.execute(
          sql`insert into ${table} select * from unnest(array(select ${texts}::${table}))`,
        );
      }
    }
    const positions = sql`select format('%I', sequencename) as name, last_value::text as last
      from pg_sequences where schemaname = current_schema() and last_value is not null`;
    for (const { name, last } of await queryRows<{ name: string; last: string }>(from, positions))
      await to.execute(sql`select setval(${name}::text, ${last}::text::bigint)`);

    const result = await compareTables(from, to);
    if (result.differing.length)
      throw new Error(`The copy of ${result.differing.join(', ')} differs, and was not kept.`);
    return result;
  });

export const compareRows = (source: Orm, target: Orm) =>
  withBothTransactions(source, target, compareTables);

async function compareTables(from: Orm, to: Orm) {
  const differing: string[] = [];
  let rows = 0;
  for (const name of await listTablesInOrder(from)) {
    const [sourceChecksum, targetChecksum] = [
      await checksumTable(from, name),
      await checksumTable(to, name),
    ];
    if (sourceChecksum.sum !== targetChecksum.sum) differing.push(name);
    rows += sourceChecksum.count;
  }
  return { rows, differing };
}

/** Computes a checksum of `table` as a sum of row hashes, which is independent of row order. */
async function checksumTable(db: Orm, table: string) {
  let [count, sum] = [0, 0n];
  for await (const rows of readRowBatches(db, table)) {
    count += rows.length;
    for (const row of rows) sum += BigInt(`0x${hash('sha256', row)}`);
  }
  return { count, sum };
}

async function* readRowBatches(tx: Orm, table: string) {
  const all = sql`select whole::text as row from ${sql.identifier(table)} as whole`;
  await tx.execute(sql`declare batches no scroll cursor for ${all}`);
  const next = sql.raw(`fetch ${rowsPerBatch} from batches`);
  for (let batch; (batch = await queryRows<{ row: string }>(tx, next)).length;)
    yield batch.map(({ row }) => row);
  await tx.execute(sql`close batches`);
}

/** Lists the tables in foreign key order, parents first. */
async function listTablesInOrder(db: Orm) {
  const links = await queryRows<{ name: string; parent: string | null }>(
    db,
    sql`select child.relname as name, parent.relname as parent from pg_class as child
      left join pg_constraint on conrelid = child.oid and confrelid not in (0, child.oid)
      left join pg_class as parent on parent.oid = confrelid
      where child.relkind = 'r' and child.relnamespace = current_schema()::regnamespace
        and child.relname not in ('servers', 'storage_claim')`,
  );
  const listTableWithAncestors = (table: string): string[] => [
    ...links.flatMap(({ name, parent }) =>
      name === table && parent ? listTableWithAncestors(parent) : [],
    ),
    table,
  ];
  return [...new Set(links.flatMap(({ name }) => listTableWithAncestors(name)))];
}

/** Sets the same time zone and date style in both, so that their text formats are equal. */
function withBothTransactions<Result>(
  source: Orm,
  target: Orm,
  work: (from: Orm, to: Orm) => Promise<Result>,
) {
  const setDateFormat = sql`select set_config('timezone', 'UTC', true), set_config('datestyle', 'ISO', true)`;
  return source.transaction((from) =>
    target.transaction(async (to) => {
      await Promise.all([from.execute(setDateFormat), to.execute(setDateFormat)]);
      return work(from, to);
    }),
  );
}
