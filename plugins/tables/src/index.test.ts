import { describePluginContract } from '@satchel/plugin/testing';
import { expect, test } from 'vitest';
import { startSatchelForFile } from '../../../packages/server/test/satchel.ts';
import { exportAs, importAs } from '../../../packages/server/test/transfer.ts';
import { getRefusalReason } from '../../../packages/server/test/user.ts';
import { createWorkbook } from '../../office/test/workbook.ts';
import { callTool, runSql, sendFiles } from '../test/chat.ts';
import { createParquet } from '../test/parquet.ts';
import { tablesPlugin } from './index.ts';

const parquet = await createParquet('SELECT range AS id, 1.25 AS price FROM range(3000)');
describePluginContract(tablesPlugin(), [
  { name: 'a.parquet', mediaType: 'application/vnd.apache.parquet', bytes: parquet },
]);

const server = startSatchelForFile();
const sales = 'region,amount\nNorth,5.10\nSouth,9.20\n';

async function createChatWith(files) {
  const chat = await server.user.createChat();
  return { chat, ...(await sendFiles(chat, files)) };
}

test('a large table is shown as its schema and a sample, and queried whole', async () => {
  const rows = Array.from({ length: 20_000 }, (_, index) => `${index},0.10\r\n`);
  const { chat, prompt } = await createChatWith({
    'Sales 2026.csv': `\ufeffid,amount\r\n${rows.join('')}`,
  });

  expect(prompt).toContain('"sales_2026", 20,000 rows: "id" BIGINT, "amount" DECIMAL(18,2)');
  expect(prompt.length).toBeLessThan(8000);
  expect(await runSql(chat, 'SELECT sum(amount) AS total FROM sales_2026;')).toBe(
    '[1 row.]\ntotal\n2000.00',
  );
  expect(await runSql(chat, 'FROM sales_2026')).toMatch(/^\[20,000 rows, of which the first 200/);
});

test.each([
  ['quotes', 'a,b\n"x, ""y""\nz",1\n5" bolt,2\n'],
  ['blank rows', 'a,b\nx,1\n\n,\ny,2\n\n'],
  ['a last blank row', 'a,b\nx,1\ny,2\n,'],
  ['a padded quote', 'a,b\n"x" ,1\n"y"\t,2'],
  ['mixed line ends', 'a,b\r\nx,1\ny,2\r'],
  ['a short row', 'a,b,c\nx,1\ny,2,z'],
  ['one column', 'b\n1\n\n2\n'],
  ['a comment sign', 'a,b\n#x,1\ny\\,2\n'],
  ['UTF-16', Buffer.from('\ufeffa\tb\nä\t1\nö\t2', 'utf16le')],
])('a CSV file with %s keeps its rows', async (_, content) => {
  const { chat } = await createChatWith({ 't.csv': content });
  expect(await runSql(chat, 'SELECT count(*), sum(b) FROM t')).toMatch(/\n2 \| 3$/);
});

test.each(['xlsx', 'xls', 'ods'])('the sheets of %s keep their stored values', async (format) => {
  const workbook = createWorkbook(format, {
    Orders: [
      ['Orders'],
      ['item', 'day', 'amount'],
      [
        '2*3*4 bolts',
        { t: 'd', v: new Date('2026-03-04'), z: 'yyyy\\-mm\\-dd' },
        { t: 'n', v: 1200.555, z: '#,##0.00' },
      ],
      ['Total', null, 1200.555],
    ],
    Empty: [],
    'Tax rates': [['rate'], [0.19]],
  });
  const { chat, attachmentIds } = await createChatWith({ [`book.${format}`]: workbook });

  expect(await runSql(chat, 'FROM book_orders, book_tax_rates')).toMatch(
    /^\[1 row.*\n.*\n2\*3\*4 bolts \| 2026-03-04 \| 1200.555 \| 0.19\n.*as totals: row 4/,
  );
  const address = { chatId: chat.id, attachmentId: attachmentIds[0] };
  const page = await server.user.trpc.attachments.tables.sheetRows.query({
    ...address,
    find: 'BOLT',
  });
  expect(page).toMatchObject({
    sheets: ['Orders', 'Tax rates'],
    header: ['item', 'day', 'amount'],
    totalCount: 1,
    rows: [
      {
        number: 3,
        cells: [
          '2*3*4 bolts',
          expect.stringMatching(/^2026-03-04/),
          expect.stringMatching(/^1,?200\.5/),
        ],
      },
    ],
  });
});

test('Parquet joins JSON Lines, whose long ids keep their digits', async () => {
  const { chat, attachmentIds } = await createChatWith({
    'prices.parquet': parquet,
    'events.jsonl': '{"id":2999,"user":12345678901234567891,"tags":["a"]}\nbroken\n{"id":-1}',
  });
  expect(await runSql(chat, 'FROM prices JOIN events USING (id)')).toMatch(
    /2999 \| 1.25 \| 12345678901234567891 \| \["a"\]\n.*not JSON objects.*line 2/,
  );
  const input = { chatId: chat.id, attachmentId: attachmentIds[0], offset: 2999 };
  expect((await server.user.trpc.attachments.tables.sheetRows.query(input)).rows).toEqual([
    { number: 3000, cells: ['2999', '1.25'] },
  ]);
});

test('the preview numbers the rows of a CSV file by line', async () => {
  const { chat, attachmentIds } = await createChatWith({ 't.csv': 'a,b\n"x\ny",1\nz,2' });
  const input = { chatId: chat.id, attachmentId: attachmentIds[0], rowNumber: 3 };
  expect(await server.user.trpc.attachments.tables.sheetRows.query(input)).toMatchObject({
    rows: [{ number: 2 }, { number: 4, cells: ['z', '2'] }],
    rowIndex: 1,
  });
});

test('an ambiguous date is reported to the user and to the model', async () => {
  const { chat, attachmentIds, prompt } = await createChatWith({ 't.csv': 'day,n\n03/04/2026,1' });
  const { notes } = await chat.getAttachment(attachmentIds[0]);
  for (const text of [notes.join(), prompt, await runSql(chat, 'FROM t')])
    expect(text).toContain('"03/04/2026" was read month first');
});

test('names are unique in a branch, and survive export and import', async () => {
  const { chat } = await createChatWith({ 'sales.csv': sales });
  const { prompt } = await sendFiles(chat, { 'Sales.tsv': 'region\tamount\nEast\t1' });
  expect(prompt).toMatch(/table "sales",[^]*table "sales_2",/);

  const other = await server.signUp();
  await importAs(other, await exportAs(server.user, chat.id));
  const imported = other.openChat((await other.trpc.chats.list.query()).chats[0].id);
  expect(await runSql(imported, 'FROM sales_2')).toContain('East | 1');
});

test('a file that was extracted before tables existed can be queried', async () => {
  const workbook = createWorkbook('xlsx', { A: [['n'], [41]], B: [['n'], [42]] });
  const { chat } = await createChatWith({ 'old.csv': 'n\n40', 'book.xlsx': workbook });
  await server.db.orm.execute(
    `update extractions set metadata = '{}' where id in (select extraction_id from attachments where chat_id = '${chat.id}')`,
  );
  await sendFiles(chat, { 'old.tsv': 'n\n43' });
  expect(await runSql(chat, 'FROM old, book_a, book_b, old_2')).toContain('40 | 41 | 42 | 43');
});

test('a query sees only its branch', async () => {
  const { chat, messageId } = await createChatWith({ 'sales.csv': sales });
  const { reply } = await callTool(chat, 'query_tables', { sql: 'FROM sales' });
  await sendFiles(chat, { 'costs.csv': 'item,amount\nRent,1' }, { replaces: messageId });

  expect(await runSql(chat, 'FROM sales')).toMatch(/sales does not exist[^]*"costs", 1 row/);
  const input = { chatId: chat.id, messageId: reply.id, sql: 'FROM sales' };
  const queryRowsAsUser = ({ trpc }) => trpc.attachments.tables.queryRows.query(input);
  expect((await queryRowsAsUser(server.user)).totalCount).toBe(2);
  expect(await getRefusalReason(queryRowsAsUser(await server.signUp()))).toBe('not_found');
});

test('a query changes nothing and reads no file, and an error lists the columns', async () => {
  const { chat } = await createChatWith({ 'sales.csv': sales });
  for (const statement of [
    'SELECT price FROM sales',
    'DELETE FROM sales',
    'SELECT 1); COMMIT; DELETE FROM sales; SELECT (1',
    'SET enable_external_access = true',
    `FROM read_text('${import.meta.filename}')`,
  ])
    expect(await runSql(chat, statement)).toMatch(/tool failed[^]*"region" VARCHAR, "amount"/);
  expect(await runSql(chat, 'PIVOT sales ON region USING sum(amount)')).toContain('5.10 | 9.20');
  expect(await runSql(chat, 'SHOW TABLES')).toMatch(/^sales$/m);
});

test('a result is paged, sorted and exported with every row', async () => {
  const { chat } = await createChatWith({ 'sales.csv': `${sales}=1+1,10\n` });
  const query = { sql: 'FROM sales', saveAs: 'out.xlsx' };
  const { reply, file } = await callTool(chat, 'query_tables', query);
  const { queryRows, exportQuery } = server.user.trpc.attachments.tables;
  const sort = { columnIndex: 1, descending: true };
  const input = { chatId: chat.id, messageId: reply.id, sql: query.sql, sort };

  expect(await queryRows.query({ ...input, offset: 1, limit: 1 })).toMatchObject({
    columns: [{ isNumeric: false }, { name: 'amount', isNumeric: true }],
    totalCount: 3,
    rows: [['South', '9.20']],
  });
  const { base64 } = await exportQuery.mutate({ ...input, format: 'csv' });
  expect(Buffer.from(base64, 'base64').toString()).toMatch(/'=1\+1"?,10.00\s+South,9.20\s+North/);
  expect(file.name).toBe('out.xlsx');
  expect(await runSql(chat, 'SELECT min(region), sum(amount) FROM out')).toContain('=1+1 | 24.3');
});

test('a chart is an image, and its spec can name no URL or unknown column', async () => {
  const { chat } = await createChatWith({ 'sales.csv': sales });
  const plot = (spec) => callTool(chat, 'plot_chart', { sql: 'FROM sales', spec });
  const encoding = { x: { field: 'region' }, y: { field: 'amount', type: 'quantitative' } };

  expect(
    (await plot(JSON.stringify({ title: 'Sales', mark: 'bar', encoding }))).file,
  ).toMatchObject({
    name: 'Sales.png',
    mediaType: 'image/png',
  });
  for (const [spec, message] of [
    [{ layer: [{ mark: 'bar', data: { url: `${server.url}/api/health` } }] }, /cannot have a URL/],
    [{ mark: 'bar', encoding: { x: { field: 'town' } } }, /no column "town". It has: region/],
    [{ encoding }, /not valid/],
  ])
    expect(await plot(spec)).toMatchObject({
      file: undefined,
      output: expect.stringMatching(message),
    });
});
