import { sql } from 'drizzle-orm';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { migrationsDirectory, seedEmbeddedDatabase } from '../../../test/database.ts';
import { createTempPath } from '../../../test/samples.ts';
import { installation } from '../schema/cluster.ts';
import { createMaintenanceJob, runMaintenance } from './maintenance.ts';
import { openEmbeddedDatabase } from './open.ts';

/** Runs `program` with `orm` and `jobs` in a new process. `preload` runs in each of its threads. */
function runWithDatabase(directory, program, preload = '') {
  const [programPath, preloadPath] = [createTempPath('.mjs'), createTempPath('.cjs')];
  writeFileSync(preloadPath, preload);
  writeFileSync(
    programPath,
    `import { openEmbeddedDatabase } from '${new URL('./open.ts', import.meta.url)}';
    const { orm, jobs } = await openEmbeddedDatabase(...process.argv.slice(2));
    ${program}`,
  );
  return spawnSync(process.execPath, [programPath, directory, migrationsDirectory], {
    env: { NODE_OPTIONS: `--require=${preloadPath}` },
    encoding: 'utf8',
    timeout: 100_000,
    killSignal: 'SIGKILL',
  });
}

async function openSeededDatabase() {
  const directory = createTempPath();
  await seedEmbeddedDatabase(directory);
  return openEmbeddedDatabase(directory, migrationsDirectory);
}

test('a query does not block the event loop, and the directory has one user at a time', async () => {
  const directory = join(createTempPath(), 'database');
  const database = await openEmbeddedDatabase(directory, migrationsDirectory);
  const slowQuery = database.orm.execute(sql`select count(*) from generate_series(1, 1000000)`);
  const timer = new Promise((resolve) => setTimeout(resolve, 1, 'timer'));
  expect(await Promise.race([slowQuery, timer])).toBe('timer');

  await database.orm.insert(installation).values({ storeTag: 'kept' });
  await expect(openEmbeddedDatabase(directory, migrationsDirectory)).rejects.toThrow(
    'in use by another Satchel process',
  );

  await database.close();
  const reopened = await openEmbeddedDatabase(directory, migrationsDirectory);
  expect(await reopened.orm.select().from(installation)).toMatchObject([{ storeTag: 'kept' }]);
  await reopened.close();
});

test('maintenance tells the planner what a table holds, from a small sample', async () => {
  const { orm, close } = await openSeededDatabase();
  await orm.execute(
    sql`create table dice as select n, n % 6 as face from generate_series(1, 600) n`,
  );
  await orm.execute(sql`select pg_stat_force_next_flush()`);
  await runMaintenance(orm);
  const { rows } =
    await orm.execute(sql`select n_distinct, cardinality(histogram_bounds) - 1 as buckets
    from pg_stats where tablename = 'dice' order by attname`);
  expect(rows).toEqual([
    { n_distinct: 6, buckets: null },
    { n_distinct: -1, buckets: 10 },
  ]);
  await close();
});

test('prepared statements are evicted, and survive an error and a change of their table', async () => {
  const { orm, close } = await openSeededDatabase();
  const selectRows = async (query) => (await orm.execute(query)).rows;
  await orm.execute(sql`create table numbers as select generate_series(1, 3) as n`);
  const divide = (divisor) => selectRows(sql`select sum(n / ${divisor})::int as sum from numbers`);
  await expect(divide(0)).rejects.toMatchObject({ cause: { code: '22012' } });
  for (let call = 0; call < 7; call++) expect(await divide(1)).toEqual([{ sum: 6 }]);
  await orm.execute(sql`alter table numbers alter n type bigint using n * 2`);
  expect(await divide(1)).toEqual([{ sum: 12 }]);

  for (let index = 0; index < 100; index++) {
    const text = String(index).padEnd(index % 10 ? 3000 : 9000);
    expect(await selectRows(sql.raw(`select '${text}' as text`))).toEqual([{ text }]);
  }
  expect(await orm.$count(sql`pg_prepared_statements`)).toBeLessThan(50);
  expect(await divide(2)).toEqual([{ sum: 6 }]);
  await close();
});

test('maintenance waits for the end of heavy writing, and then frees rows and the log', async () => {
  const { orm, close } = await openSeededDatabase();
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const runJob = createMaintenanceJob(orm);
  await runJob();
  async function inspectAfter(ms) {
    vi.advanceTimersByTime(ms);
    await runJob();
    const { rows } = await orm.execute(sql`select pg_relation_size('deleted_rows') = 0 as "isEmpty",
      pg_current_wal_lsn() - redo_lsn < 1e6 as "isFresh" from pg_control_checkpoint()`);
    return rows[0];
  }
  await orm.execute(
    sql`create table deleted_rows as select repeat('x', 1000) from generate_series(1, 40000)`,
  );
  await orm.execute(sql`delete from deleted_rows`);
  await orm.execute(sql`select pg_stat_force_next_flush()`);
  expect(await inspectAfter(31_000)).toEqual({ isEmpty: false, isFresh: false });
  expect(await inspectAfter(6000)).toEqual({ isEmpty: true, isFresh: true });
  await close();
});

test('an asynchronous commit survives kill -9 after the log flush, and a failing fsync ends the process', async () => {
  const directory = join(createTempPath(), 'database');
  const killed = runWithDatabase(
    directory,
    `await orm.transaction(async (tx) => {
      await tx.execute('set local synchronous_commit = off');
      await tx.execute('create table checkpoints as select 1');
    });
    await jobs.find(({ name }) => name === 'the log flush').run();
    process.kill(process.pid, 'SIGKILL');`,
  );
  expect(killed.signal).toBe('SIGKILL');

  const trigger = createTempPath();
  const failed = runWithDatabase(
    directory,
    `console.log((await orm.execute('select * from checkpoints')).rows.length);
    process.getBuiltinModule('fs').writeFileSync('${trigger}', '');
    await orm.execute('drop table checkpoints');`,
    `const fs = require('fs');
    const { fsyncSync } = fs;
    fs.fsyncSync = (fd) => { if (fs.existsSync('${trigger}')) throw new Error('ENOSPC'); fsyncSync(fd); };`,
  );
  expect(failed).toMatchObject({
    status: 1,
    stdout: '1\n',
    stderr: expect.stringContaining('probably full'),
  });
});
