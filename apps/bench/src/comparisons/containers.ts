import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { uploadFile, withTemporaryChat } from '../actions.ts';
import type { BenchContext } from '../context.ts';
import { readFileObject } from '../inputs/documents.ts';
import { generateRepository } from '../inputs/repository.ts';
import { formatMb, formatMs, printRow, readMemoryMb, resetPeaks } from '../measure.ts';
import { compareWithBaseline, startBaseline } from './compare.ts';

/** One upload of each size shows how time and memory grow, up to the limit on entries. */
const growthFileCounts = [2500, 5000, 10_000];

export async function benchmarkContainers(context: BenchContext) {
  const { product, user } = context;
  await using scratch = await mkdtempDisposable(join(tmpdir(), 'satchel-bench-'));
  const path = join(scratch.path, 'repository.zip');
  const uploadRepository = (options?: { wait: boolean }) =>
    withTemporaryChat(user, (chatId) => uploadFile(user, chatId, readFileObject(path), options));

  await writeFile(path, generateRepository(2000));
  using unzip = startBaseline({ name: 'unzip', path });
  const measureReady = async () => (await uploadRepository({ wait: false })).readyMs;
  await compareWithBaseline(context, 'A ZIP of 2,000 source files, ready', measureReady, unzip);

  for (const fileCount of growthFileCounts) {
    await writeFile(path, generateRepository(fileCount));
    resetPeaks(product.getPid());
    const { readyMs, completeMs } = await uploadRepository();
    const work = `${fileCount.toLocaleString('en')} files, ready and complete`;
    const peak = formatMb(readMemoryMb(product.getPid(), 'VmHWM'));
    printRow(work, `${formatMs(readyMs)}, ${formatMs(completeMs)}`, '', '', peak, '');
  }
}
