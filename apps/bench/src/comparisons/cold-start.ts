import { setTimeout as sleep } from 'node:timers/promises';
import { uploadFile, withTemporaryChat } from '../actions.ts';
import type { BenchContext } from '../context.ts';
import { readFileObject } from '../inputs/documents.ts';
import { compareWithBaseline, startBaseline } from './compare.ts';

/** The time that a user takes, at least, to open the page and choose a file. */
const settleMs = 2000;

/** Compares the first PDF after a start. Neither side's time includes starting its process. */
export async function benchmarkFirstPdf(context: BenchContext) {
  const { product, user, inputs } = context;
  const [path = ''] = inputs.pdfs;
  async function measureSatchel() {
    await product.stop();
    await product.start();
    await sleep(settleMs);
    return withTemporaryChat(
      user,
      async (chatId) => (await uploadFile(user, chatId, readFileObject(path))).completeMs,
    );
  }
  async function measureBaseline() {
    using baseline = startBaseline({ name: 'pdfjs', path });
    return await baseline.measure();
  }
  const work = 'The first PDF after a start';
  await compareWithBaseline({ ...context, rounds: 3 }, work, measureSatchel, {
    measure: measureBaseline,
  });
}
