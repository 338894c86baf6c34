import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export async function measureDuration(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function computeMedian(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export const computeGeometricMean = (values: number[]) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Runs the trials round-robin and returns each one's median, excluding one warm-up round. */
export async function measureInterleaved<Name extends string>(
  rounds: number,
  trials: Record<Name, () => Promise<number>>,
) {
  const entries = Object.entries<() => Promise<number>>(trials).map(([name, trial]) => ({
    name,
    trial,
    times: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++)
    for (const { trial, times } of entries) {
      // Lets the previous trial's garbage collection finish.
      await sleep(100);
      times.push(await trial());
    }
  return Object.fromEntries(
    entries.map(({ name, times }) => [name, computeMedian(times.slice(1))]),
  ) as Record<Name, number>;
}

// Memory is read from /proc, so it is reported on Linux only.
function listProcessTree(pid: number | undefined): string[] {
  const list = `/proc/${pid}/task/${pid}/children`;
  if (!existsSync(list)) return [];
  return [
    `/proc/${pid}`,
    ...(readFileSync(list, 'utf8').match(/\d+/g) ?? []).map(Number).flatMap(listProcessTree),
  ];
}

/** The resident memory of a process tree in megabytes: current (`VmRSS`) or peak (`VmHWM`). */
export const readMemoryMb = (pid: number | undefined, field: 'VmRSS' | 'VmHWM') =>
  listProcessTree(pid).reduce(
    (sum, directory) =>
      sum +
      Number(
        new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`${directory}/status`, 'utf8'))?.[1] ??
          0,
      ) /
        1000,
    0,
  );

export function resetPeaks(pid: number | undefined) {
  for (const directory of listProcessTree(pid)) writeFileSync(`${directory}/clear_refs`, '5');
}

export const formatNumber = (value: number) => Math.round(value).toLocaleString('en');
export const formatMs = (ms: number) => `${ms < 10 ? ms.toFixed(1) : formatNumber(ms)} ms`;
export const formatMb = (mb: number) => (mb ? `${Math.round(mb)} MB` : '');
export const printRow = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

export function printHeader(...cells: string[]) {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}
