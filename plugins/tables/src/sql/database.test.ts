import { Refusal } from '@satchel/plugin';
import { createGridTable } from '@satchel/plugin/tables';
import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { openDatabase } from './database.ts';
import { selectText } from './engine.ts';

/** Creates a file with one table called `name`, whose header is the first of `rows`. */
function createFile(name, rows = [['amount'], ['1']]) {
  const table = createGridTable({
    readRows: () => rows.values().map((cells, index) => ({ number: index + 1, cells })),
  });
  return {
    cacheKey: randomUUID(),
    name: `${name}.csv`,
    tables: [{ ...table.summary, name }],
    readTables: vi.fn(async () => [{ ...table, name }]),
  };
}

const listTables = async (files, sql) =>
  (await openDatabase(files, sql)).tables.map(({ name }) => name);

test('loading keeps quotes, line breaks, nulls and exact numbers', async () => {
  const file = createFile('order', [
    ['it\'s "a" name', 'amount', 'id'],
    ['x, "y"\nz', '0.10', '9007199254740993'],
    ['#\\', '', '2'],
  ]);
  using connection = await (await openDatabase([file], 'FROM "order"')).instance.connect();
  expect(await selectText(connection, 'FROM "order"')).toEqual([
    ['x, "y"\nz', '0.10', '9007199254740993'],
    ['#\\', null, '2'],
  ]);
  await expect(connection.run('SET enable_external_access = true')).rejects.toThrow('locked');
});

test('only the files that a query may need are loaded', async () => {
  const files = [createFile('sales'), createFile('sales_2'), createFile('rates')];
  expect(await listTables(files, 'FROM SALES_2')).toEqual(['sales_2']);
  const unknownFile = { ...createFile('old'), tables: undefined };
  expect(await listTables([...files, unknownFile], 'FROM rates')).toEqual(['rates', 'old']);
  expect(await listTables(files, 'SHOW TABLES')).toEqual(['sales', 'sales_2', 'rates']);
});

test('a database is reused only while all of its files are in scope', async () => {
  const [sales, rates] = [createFile('sales'), createFile('rates')];
  await openDatabase([sales, rates], 'FROM sales, rates');
  expect(await listTables([sales, rates], 'FROM sales')).toEqual(['sales', 'rates']);
  expect(sales.readTables).toHaveBeenCalledOnce();
  expect(await listTables([sales], 'FROM sales')).toEqual(['sales']);
});

test('a refused file is reported, and is loaded by the next query', async () => {
  const files = [createFile('sales'), createFile('rates')];
  files[0].readTables.mockRejectedValueOnce(new Refusal('gone', 'It is gone.'));
  expect(await openDatabase(files, 'FROM sales, rates')).toMatchObject({
    tables: [{ name: 'rates' }],
    failures: ['"sales.csv" could not be loaded. It is gone.'],
  });
  expect(await listTables(files, 'FROM rates')).toEqual(['rates']);
  expect(await listTables(files, 'FROM sales, rates')).toEqual(['sales', 'rates']);
});

test('a table with fewer rows than its summary counts is an error', async () => {
  const file = createFile('sales');
  const [table] = await file.readTables();
  file.readTables.mockResolvedValue([{ ...table, summary: { ...table.summary, rowCount: 2 } }]);
  await expect(openDatabase([file], 'FROM sales')).rejects.toThrow('rowCount is 2');
});
