import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

export interface PeriodicJob {
  name: string;
  intervalMs: number;
  run: () => Promise<unknown>;
}

/** Runs each job now and `intervalMs` after each run, until `signal` aborts. */
export async function runPeriodicJobs(jobs: PeriodicJob[], log: Logger, signal: AbortSignal) {
  async function repeatJob({ name, intervalMs, run }: PeriodicJob) {
    // An outage is logged when it begins and ends, not at every attempt.
    for (let wasFailing = false; !signal.aborted;) {
      try {
        await run();
        if (wasFailing) log.info(`${name} works again`);
        wasFailing = false;
      } catch (error) {
        if (!signal.aborted) log[wasFailing ? 'debug' : 'warn']({ error }, `${name} failed`);
        wasFailing = true;
      }
      await sleep(intervalMs, null, { signal, ref: false }).catch(() => {});
    }
  }
  await Promise.all(jobs.map(repeatJob));
}
