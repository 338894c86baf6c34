import { generateProse, pageLength } from '../inputs/prose.ts';
import type { BenchContext } from '../context.ts';
import { formatMs, measureInterleaved, printRow } from '../measure.ts';
import { model } from '../provider.ts';

const pagesPerFile = 50;
const queries = {
  'a rare word': 'quokka',
  'a question': 'What was the result of the policy change for the market report of the new year?',
};

/** Compares a search in a project of 1,000 files with one when it had only 100. */
export async function benchmarkProjectSearch({ product, rounds }: BenchContext) {
  const { client } = await product.signUp();
  const { id: projectId } = await client.projects.create.mutate({ name: 'Archive' });
  let fileCount = 0;

  /** Returns the time from the request that calls the tool to the request that has its result. */
  async function measureSearch(query: string) {
    const { id: chatId } = await client.chats.create.mutate({ projectId });
    product.provider.queueToolCall('search_attachments', { query });
    const arrivals = product.provider
      .waitForRequest()
      .then(async (first) => (await product.provider.waitForRequest()) - first);
    const { replyId } = await client.messages.send.mutate({ chatId, model, text: 'Search.' });
    await Array.fromAsync(client.reply({ chatId, replyId }));
    return arrivals;
  }

  async function measureAtSize(size: number) {
    for (; fileCount < size; fileCount++) {
      const text = generateProse(pagesPerFile * pageLength, fileCount);
      const file = new File([text, fileCount % 50 ? '' : ' A quokka.'], `${fileCount}.txt`);
      await client.uploadToProject({ projectId, file });
    }
    const trials = Object.entries(queries).map(
      ([name, query]) => [name, () => measureSearch(query)] as const,
    );
    return measureInterleaved(rounds, Object.fromEntries(trials));
  }

  const [small, large] = [await measureAtSize(100), await measureAtSize(1000)];
  for (const name of Object.keys(queries)) {
    const [smallMs = NaN, largeMs = NaN] = [small[name], large[name]];
    const work = `A search for ${name} in 1,000 files, against 100`;
    const ratio = `${(largeMs / smallMs).toFixed(1)}× as long`;
    printRow(work, formatMs(largeMs), formatMs(smallMs), ratio, '', '');
  }
}
