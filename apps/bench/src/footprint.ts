import { setTimeout as sleep } from 'node:timers/promises';
import { createChat, openTab, uploadFile } from './actions.ts';
import { readFileObject } from './inputs/documents.ts';
import {
  measureInterleaved,
  readMemoryMb,
  printHeader,
  printRow,
  formatMb,
  formatMs,
  measureDuration,
} from './measure.ts';
import type { BenchContext } from './context.ts';

const idleMs = 3000;

/** Measures the time from restart to a usable page, and the memory of an idle server. */
export async function benchmarkRestart({ product, user, browser, inputs }: BenchContext) {
  const page = await openTab(browser, product, user);
  const { firstPage } = await measureInterleaved(3, {
    async firstPage() {
      await page.goto('about:blank');
      await product.stop();
      return measureDuration(async () => {
        // A shorter worker idle timeout than the default keeps the benchmark short.
        await product.start({ SATCHEL_WORKER_IDLE_MS: String(idleMs) });
        await page.goto(product.url);
        await page.locator('textarea').waitFor();
      });
    },
  });
  await page.context().close();

  const formatMemory = () => formatMb(readMemoryMb(product.getPid(), 'VmRSS'));
  printHeader('Footprint', 'Figure');
  printRow('From starting the server to a usable page', formatMs(firstPage));
  await sleep(10_000);
  printRow('Memory when idle', formatMemory());
  const chatId = await createChat(user);
  await Promise.all(
    [...inputs.pdfs.slice(-1), ...inputs.docxs.slice(-1), inputs.photo].map((path) =>
      uploadFile(user, chatId, readFileObject(path)),
    ),
  );
  printRow('… just after a PDF, a DOCX and a photo at once', formatMemory());
  await sleep(idleMs + 10_000);
  printRow('… once those workers have been idle', formatMemory());
}
