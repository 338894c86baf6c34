/** Resolves after `ms`, or earlier when `signal` aborts. */
export function sleep(ms: number, signal?: AbortSignal) {
  return new Promise<void>((resolve) => {
    const timer = setTimeout(endSleep, ms);
    signal?.addEventListener('abort', endSleep);
    function endSleep() {
      clearTimeout(timer);
      signal?.removeEventListener('abort', endSleep);
      resolve();
    }
  });
}
