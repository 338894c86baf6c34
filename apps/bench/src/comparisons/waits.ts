import { setTimeout as sleep } from 'node:timers/promises';
import { createChat, sendMessage, uploadFile } from '../actions.ts';
import type { BenchContext } from '../context.ts';
import { createUniqueCopy, readFileObject } from '../inputs/documents.ts';
import { generateHistory } from '../inputs/history.ts';
import { generateRepository } from '../inputs/repository.ts';
import { measureDuration } from '../measure.ts';
import { compareWithBaseline, startBaseline } from './compare.ts';
import { countPages } from './uploads.ts';

/** Compares another user's longest wait for a request, during each heavy job, with one parse. */
export async function benchmarkWaits(context: BenchContext) {
  const { product, inputs } = context;
  const [book] = (await countPages(inputs.pdfs)).slice(-1);
  if (!book) return;
  using baseline = startBaseline({ name: 'pdfjs', path: book.path });
  const [pdf, csv] = [readFileObject(book.path), readFileObject(inputs.csv)];
  const zip = new File([generateRepository(2000)], 'repository.zip');
  const [user, other] = [await product.signUp(), await product.signUp()];

  const jobs: Record<string, (chatId: string) => Promise<unknown>> = {
    [`two books of ${book.pages} pages are read`]: (chatId) =>
      Promise.all([pdf, pdf].map((file) => uploadFile(user, chatId, createUniqueCopy(file)))),
    'a ZIP of 2,000 files is read': (chatId) => uploadFile(user, chatId, zip),
    async 'a CSV of 25 MB is read and queried'(chatId) {
      const { attachmentId } = await uploadFile(user, chatId, csv);
      const sql = 'SELECT region, sum(amount) FROM sales GROUP BY region';
      product.provider.queueToolCall('query_tables', { sql });
      await sendMessage(product, user, chatId, 'The sales.', [attachmentId]);
    },
    '1,000 chats are imported': () => user.client.importChats({ file: generateHistory(1000, 200) }),
  };

  for (const [description, runJob] of Object.entries(jobs)) {
    async function measureMaxLatency() {
      const chatId = await createChat(user);
      const waits: number[] = [];
      const ended = new AbortController();
      const job = runJob(chatId).finally(() => ended.abort());
      for (; !ended.signal.aborted; await sleep(10))
        waits.push(await measureDuration(() => other.client.chats.list.query()));
      await job;
      await user.client.chats.delete.mutate({ chatId });
      return Math.max(...waits);
    }
    const work = `Longest wait while ${description}`;
    await compareWithBaseline(context, work, measureMaxLatency, baseline);
  }
}
