import { setTimeout as sleep } from 'node:timers/promises';

export const maxRetryDelayMs = 60_000;

/**
 * Returns the retry delay for `failureCount`: 0.5 s, tripled after each failure, with up to 25%
 * jitter.
 */
export const getBackoffMs = (failureCount: number) =>
  Math.round(Math.min(maxRetryDelayMs, 500 * 3 ** (failureCount - 1)) * (1 - Math.random() / 4));

interface RetryOptions {
  maxAttempts: number;
  signal?: AbortSignal;
  /** Returns whether to retry with the default backoff, or another delay in milliseconds. */
  shouldRetry(error: unknown, attempt: number): boolean | number;
}

export async function withRetries<Result>(operation: () => Promise<Result>, options: RetryOptions) {
  const { maxAttempts, signal } = options;
  for (let attempt = 1; ; attempt++) {
    try {
      return await operation();
    } catch (error) {
      const retry =
        !signal?.aborted && attempt < maxAttempts && options.shouldRetry(error, attempt);
      if (retry === false) throw error;
      await sleep(retry === true ? getBackoffMs(attempt) : retry, undefined, { signal });
    }
  }
}
