import { fork } from 'node:child_process';
import { once } from 'node:events';
import {
  measureInterleaved,
  readMemoryMb,
  printHeader,
  printRow,
  resetPeaks,
  formatMb,
  formatMs,
} from '../measure.ts';
import type { BenchContext } from '../context.ts';
import type { BaselineJob, BaselineResult } from './baselines.ts';

const formatRatio = (ratio: number) => `${ratio.toFixed(ratio < 0.1 ? 2 : 1)}×`;

export const printComparisonHeader = () =>
  printHeader('Work', 'Satchel', 'Baseline', 'Ratio', 'Satchel peak', 'Baseline peak');

/** Prints a summary row for the preceding rows. */
export const printRatio = (work: string, ratio: number, ms?: number) =>
  printRow(work, ms ? formatMs(ms) : '', '', formatRatio(ratio), '', '');

export function startBaseline(job: BaselineJob) {
  const child = fork(new URL('./baselines.ts', import.meta.url), {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  async function runOnce() {
    child.send(job);
    return ((await once(child, 'message')) as [BaselineResult])[0];
  }
  return {
    runOnce,
    pid: child.pid,
    measure: async () => (await runOnce()).ms ?? NaN,
    [Symbol.dispose]: () => void child.kill(),
  };
}

/** Measures Satchel and the baseline, prints a table row, and returns the ratio and both medians. */
export async function compareWithBaseline(
  { product, rounds }: BenchContext,
  work: string,
  measureSatchel: () => Promise<number>,
  baseline: { measure(): Promise<number>; pid?: number },
) {
  resetPeaks(product.getPid());
  const times = await measureInterleaved(rounds, {
    baseline: () => baseline.measure(),
    measureSatchel,
  });
  const ratio = times.baseline / times.measureSatchel;
  printRow(
    work,
    formatMs(times.measureSatchel),
    formatMs(times.baseline),
    formatRatio(ratio),
    formatMb(readMemoryMb(product.getPid(), 'VmHWM')),
    formatMb(readMemoryMb(baseline.pid, 'VmHWM')),
  );
  return { ratio, ...times };
}
