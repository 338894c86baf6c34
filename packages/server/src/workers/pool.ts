import { addAbortListener } from 'node:events';
import { availableParallelism } from 'node:os';
import { createShutdownRefusal } from '../runtime/refusals.ts';
import {
  createStartFailureRefusal,
  startWorkerProcess,
  type WorkerProcess,
  type WorkerSettings,
} from './worker-process.ts';

export type WorkerPool = ReturnType<typeof createWorkerPool>;

export interface WorkerJob {
  userId: string;
  pluginId: string;
  /** True if no request awaits the result. The value may change while the job runs. */
  isBackground?: boolean;
  /** Whether the job reuses a worker's cache, in which case the worker may retain more memory. */
  usesCache?: boolean;
  signal?: AbortSignal;
}

/** Most jobs finish sooner than a process starts, so the pool waits this long before it grows. */
const growthDelayMs = 60;
const longJobMs = 1000;

/**
 * Warm worker processes, each running one job at a time. The user with the fewest running jobs is
 * served first. While long jobs occupy all `maxWorkers`, short-lived extra workers serve the rest.
 */
export function createWorkerPool(settings: WorkerSettings) {
  const { maxWorkers, workerIdleMs } = settings.limits;
  const loadedPluginIds = new Map<WorkerProcess, Set<string>>();
  const idleTimers = new Map<WorkerProcess, NodeJS.Timeout>();
  const running = new Map<WorkerProcess, { job: WorkerJob; startedAt: number }>();
  const waiting = new Map<WorkerJob, PromiseWithResolvers<WorkerProcess>>();
  const cachingWorkers = new WeakSet<WorkerProcess>();
  let startingCount = 0;
  let growthTimer: NodeJS.Timeout | undefined;
  let isClosed = false;
  /** Until this time, one worker is kept ready. */
  let warmUntil = 0;

  const listRunningWorkers = () => [...loadedPluginIds.keys()].filter((worker) => worker.isAlive());
  const countForegroundJobs = ({ userId }: WorkerJob) =>
    [...running.values()].filter(({ job }) => job.userId === userId && !job.isBackground).length;
  const getJobPriority = (job: WorkerJob) => (job.isBackground ? 1e6 : countForegroundJobs(job));
  const getNextJob = () =>
    [...waiting.keys()].sort((a, b) => getJobPriority(a) - getJobPriority(b))[0];

  const areAllJobsLong = () =>
    !startingCount &&
    running.size > 0 &&
    running.values().every(({ startedAt }) => performance.now() - startedAt > longJobMs);

  function rejectJob(job: WorkerJob | undefined, reason: unknown) {
    if (!job) return;
    waiting.get(job)?.reject(reason);
    waiting.delete(job);
  }

  async function startWorker({ preloads = false } = {}) {
    const worker = startWorkerProcess(settings);
    loadedPluginIds.set(worker, new Set());
    void worker.exited.then(() => {
      loadedPluginIds.delete(removeIdle(worker));
      dispatchJobs();
    });
    startingCount++;
    const isReady = await worker.ready;
    if (isReady && preloads && !waiting.size) await worker.call('preload').catch(() => {});
    startingCount--;
    // Each failed start fails one job, or a broken installation would restart workers indefinitely.
    if (isReady) addIdle(worker);
    else rejectJob(getNextJob(), createStartFailureRefusal());
  }

  function removeIdle(worker: WorkerProcess) {
    clearTimeout(idleTimers.get(worker));
    idleTimers.delete(worker);
    return worker;
  }

  function addIdle(worker: WorkerProcess) {
    const timeoutMs = listRunningWorkers().length > maxWorkers ? longJobMs : workerIdleMs;
    if (worker.isAlive())
      idleTimers.set(worker, setTimeout(expireWorker, timeoutMs, worker).unref());
    dispatchJobs();
  }

  function dispatchJobs() {
    for (let job; (job = getNextJob());) {
      const { pluginId } = job;
      const idle = [...idleTimers.keys()].filter((worker) => worker.isAlive());
      const worker =
        idle.findLast((each) => loadedPluginIds.get(each)?.has(pluginId)) ?? idle.at(-1);
      if (!worker)
        return void (growthTimer ??= setTimeout(
          growPool,
          loadedPluginIds.size ? growthDelayMs : 0,
        ));
      // A cache from an earlier job must not count against this one.
      if (worker.retainsTooMuchMemory(job) && cachingWorkers.has(worker)) {
        stopWorker(worker);
        continue;
      }
      loadedPluginIds.get(worker)?.add(pluginId);
      running.set(worker, { job, startedAt: performance.now() });
      waiting.get(job)?.resolve(removeIdle(worker));
      waiting.delete(job);
    }
    clearTimeout(growthTimer);
    growthTimer = undefined;
  }

  function growPool() {
    growthTimer = undefined;
    // More workers than cores add no throughput, and only keep long jobs from blocking others.
    const maxCount = areAllJobsLong() ? maxWorkers : Math.min(maxWorkers, availableParallelism());
    while (startingCount < waiting.size && loadedPluginIds.size < maxCount) void startWorker();
    const job = getNextJob();
    if (job && needsExtraWorker(job)) void startWorker();
    dispatchJobs();
  }

  function needsExtraWorker(job: WorkerJob) {
    const extraCount = loadedPluginIds.size - maxWorkers;
    if (job.isBackground || extraCount < 0 || extraCount >= maxWorkers) return false;
    // Only the first extra worker goes to a user who already has one.
    if (countForegroundJobs(job) >= (extraCount ? 1 : maxWorkers)) return false;
    return areAllJobsLong();
  }

  const isWarm = () => !isClosed && performance.now() < warmUntil;

  function startSpareWorker() {
    if (isWarm() && !listRunningWorkers().length) void startWorker({ preloads: true });
  }

  function expireWorker(worker: WorkerProcess) {
    const isSpare = loadedPluginIds.size === 1 && !loadedPluginIds.get(worker)?.size;
    if (isSpare && isWarm()) addIdle(worker);
    else stopWorker(worker);
  }

  /** WebAssembly memory never shrinks, so only an exit returns it. */
  function stopWorker(worker: WorkerProcess) {
    removeIdle(worker).kill(createShutdownRefusal());
    startSpareWorker();
  }

  return {
    /** Keeps a worker ready for `workerIdleMs`, so that a file does not wait for one to start. */
    warmUp() {
      const wasWarm = isWarm();
      warmUntil = performance.now() + workerIdleMs;
      if (!wasWarm) startSpareWorker();
    },

    countWaiting: () => waiting.size,

    async acquire(job: WorkerJob) {
      const { signal = new AbortController().signal } = job;
      if (isClosed) throw createShutdownRefusal();
      signal.throwIfAborted();
      const assignment = Promise.withResolvers<WorkerProcess>();
      using _listener = addAbortListener(signal, () => rejectJob(job, signal.reason));
      waiting.set(job, assignment);
      dispatchJobs();
      return await assignment.promise;
    },

    release(worker: WorkerProcess) {
      const { usesCache } = running.get(worker)?.job ?? {};
      if (usesCache) cachingWorkers.add(worker);
      running.delete(worker);
      if (worker.retainsTooMuchMemory({ usesCache })) stopWorker(worker);
      addIdle(worker);
    },

    async close() {
      isClosed = true;
      for (const job of waiting.keys()) rejectJob(job, createShutdownRefusal());
      for (const worker of loadedPluginIds.keys()) removeIdle(worker).kill(createShutdownRefusal());
      await Promise.all(loadedPluginIds.keys().map(({ exited }) => exited));
    },
  };
}
