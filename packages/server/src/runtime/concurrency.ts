import { Refusal } from '@satchel/plugin';
import pLimit, { type LimitFunction } from 'p-limit';

/**
 * Creates a semaphore with `maxPerUser` and `maxTotal` limits, which throws a `busy` refusal
 * instead of blocking.
 */
export function createSlots(message: string, maxPerUser: number, maxTotal = Infinity) {
  const slots = new Set<{ userId: string }>();
  return {
    getCount: () => slots.size,
    acquire(userId: string): Disposable {
      const userSlots = [...slots].filter((slot) => slot.userId === userId);
      if (slots.size >= maxTotal || userSlots.length >= maxPerUser)
        throw new Refusal('busy', message);
      const slot = { userId };
      slots.add(slot);
      return { [Symbol.dispose]: () => void slots.delete(slot) };
    },
  };
}

/** Runs `maxPerKey` tasks of each key and `maxTotal` in all, so keys are served round-robin. */
export function createKeyedQueue(maxPerKey: number, maxTotal = Infinity) {
  const sharedLimit = pLimit(maxTotal);
  const queues = new Map<string, { limit: LimitFunction; taskCount: number }>();
  return async <Result>(key: string, task: () => Promise<Result>): Promise<Result> => {
    const queue = queues.getOrInsertComputed(key, () => ({
      limit: pLimit(maxPerKey),
      taskCount: 0,
    }));
    queue.taskCount++;
    try {
      return await queue.limit(() => sharedLimit(task));
    } finally {
      if (!--queue.taskCount) queues.delete(key);
    }
  };
}
