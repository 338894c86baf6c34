import { DuckDBInstance } from '@duckdb/node-api';
import { mkdtempDisposable, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export async function createParquet(sql) {
  await using directory = await mkdtempDisposable(join(tmpdir(), 'satchel-test-'));
  const path = join(directory.path, 'table.parquet');
  using instance = await DuckDBInstance.create();
  using connection = await instance.connect();
  await connection.run(`COPY (${sql}) TO '${path}'`);
  return await readFile(path);
}
