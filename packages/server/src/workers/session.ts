import { addAbortListener } from 'node:events';
import { placeholderSection } from '../db/placeholder-section.ts';
import { countSectionTokens } from '../text/tokens.ts';
import type { WorkerJob, WorkerPool } from './pool.ts';
import type {
  HostSummary,
  OpenOptions,
  SectionBatch,
  WorkerInput,
  WorkerSection,
} from './protocol.ts';

export type ExtractionSession = Awaited<ReturnType<typeof openExtractionSession>>;

const deferredPassSummary: HostSummary = { kind: 'summary', unit: 'section' };

/** An upload is answered after a small batch. Larger ones have less overhead for each section. */
const batchBytes = { foreground: 16_000, background: 64_000 };

async function addTokenCounts(batch: SectionBatch<WorkerSection>): Promise<SectionBatch> {
  const sections = await Array.fromAsync(batch.sections, async (section) => ({
    ...section,
    tokens: section.isDeferred ? placeholderSection.tokens : await countSectionTokens(section),
  }));
  return { ...batch, sections };
}

/** Takes a worker until disposal. A parser cannot be interrupted, so `job.signal` kills it. */
export async function leaseWorker(pool: WorkerPool, job: WorkerJob) {
  const worker = await pool.acquire(job);
  const abortListener =
    job.signal &&
    addAbortListener(job.signal, () =>
      worker.kill(new DOMException('The job was cancelled.', 'AbortError')),
    );
  return {
    worker,
    isBackground: () => job.isBackground,
    /** After this, `job.signal` no longer cancels the job. */
    moveToBackground: () => {
      job.isBackground = true;
      abortListener?.[Symbol.dispose]();
    },
    [Symbol.dispose]() {
      abortListener?.[Symbol.dispose]();
      pool.release(worker);
    },
  };
}

/** Opens a file in a worker, which then extracts one batch ahead of the caller until `close`. */
export async function openExtractionSession(
  pool: WorkerPool,
  job: Omit<WorkerJob, 'pluginId'>,
  input: WorkerInput,
  options: OpenOptions,
) {
  const startedAt = performance.now();
  const lease = await leaseWorker(pool, { ...job, pluginId: input.pluginId });
  const summary = await lease.worker.call('open', input, options).catch((error: unknown) => {
    lease[Symbol.dispose]();
    throw error;
  });

  function prefetchBatch() {
    const maxBytes = batchBytes[lease.isBackground() ? 'background' : 'foreground'];
    const batch = lease.worker.call('next', maxBytes).then(addTokenCounts);
    // The caller sees the rejection when it awaits `peekBatch`.
    batch.catch(() => {});
    return batch;
  }
  let nextBatch = prefetchBatch();

  return {
    summary: summary ?? deferredPassSummary,
    moveToBackground: lease.moveToBackground,
    getElapsedMs: () => performance.now() - startedAt,
    peekBatch: () => nextBatch,
    advance: () => void (nextBatch = prefetchBatch()),
    /** Releases the worker once the prefetch has ended. */
    async close() {
      using _lease = lease;
      await Promise.allSettled([nextBatch]);
      await lease.worker.call('close').catch(() => {});
    },
  };
}
