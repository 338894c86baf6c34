import { setTimeout as sleep } from 'node:timers/promises';

const timeoutMs = 120_000;

/** Aborted on interrupt or timeout, so that the run unwinds and stops its child processes. */
export const runController = new AbortController();

export async function sleepUnlessAborted(ms) {
  await sleep(ms);
  runController.signal.throwIfAborted();
}

/** Polls `probe`, and returns its first truthy result. */
export async function waitUntil(description, probe) {
  for (
    const deadline = Date.now() + timeoutMs;
    Date.now() < deadline;
    await sleepUnlessAborted(200)
  ) {
    const result = await probe();
    if (result) return result;
  }
  throw new Error(`Timed out after ${timeoutMs} ms waiting until ${description}.`);
}

/** Returns the duration of `work` in milliseconds. */
export async function measureDuration(work) {
  const startedAt = performance.now();
  await work();
  return Math.round(performance.now() - startedAt);
}
