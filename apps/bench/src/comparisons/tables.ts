import { DuckDBInstance } from '@duckdb/node-api';
import { sendMessage, uploadFile, withTemporaryChat } from '../actions.ts';
import type { BenchContext } from '../context.ts';
import { readFileObject } from '../inputs/documents.ts';
import { createSalesQuery } from '../inputs/sales.ts';
import { measureDuration } from '../measure.ts';
import { compareWithBaseline, startBaseline } from './compare.ts';

export async function benchmarkTables(context: BenchContext) {
  const { product, user, inputs } = context;
  async function attachSales(chatId: string) {
    const { attachmentId } = await uploadFile(user, chatId, readFileObject(inputs.csv));
    await sendMessage(product, user, chatId, 'The sales.', [attachmentId]);
  }

  function measureToolCall(chatId: string, tool: string, input: object) {
    product.provider.queueToolCall(tool, input);
    return measureDuration(() => sendMessage(product, user, chatId, 'Go.'));
  }
  const measureQuery = (chatId: string) =>
    measureToolCall(chatId, 'query_tables', { sql: createSalesQuery() });

  // This chat keeps the file stored, so that other chats attach it without extracting it again.
  await withTemporaryChat(user, async (chatId) => {
    await attachSales(chatId);
    using csvParse = startBaseline({ name: 'csvParse', path: inputs.csv });
    const measureFirstQuery = () =>
      withTemporaryChat(user, async (newChatId) => {
        await attachSales(newChatId);
        return measureQuery(newChatId);
      });
    await compareWithBaseline(
      context,
      'The first grouped sum on a 25 MB CSV',
      measureFirstQuery,
      csvParse,
    );

    using instance = await DuckDBInstance.create();
    using connection = await instance.connect();
    await connection.run('CREATE TABLE sales AS FROM read_csv($1)', [inputs.csv]);
    const measure = async () =>
      (await measureDuration(() => connection.runAndReadAll(createSalesQuery()))) +
      (await measureToolCall(chatId, 'send_file', {}));
    await compareWithBaseline(
      context,
      'A later query, against DuckDB plus an empty tool call',
      () => measureQuery(chatId),
      { measure },
    );
  });
}
