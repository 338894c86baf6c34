import { Refusal } from '@satchel/plugin';
import { addAbortListener } from 'node:events';
import { createContext, Script } from 'node:vm';

/** The longest time for which plugin code may block the event loop in one call. */
const maxBlockingMs = 5000;

const callScript = new Script('callback()');
const callContext = createContext();

const createTimeoutRefusal = (subject: string, timeoutMs: number) =>
  new Refusal('too_complex', `${subject} did not finish within ${timeoutMs / 1000} seconds.`);

/**
 * Runs the synchronous `callback` with a timeout, which a timer cannot enforce. `subject`
 * identifies it in the error. Each call starts a thread, so a nested call relies on the outer one.
 */
export function callWithBlockingTimeout<Result>(
  subject: string,
  callback: () => Result,
  timeoutMs = maxBlockingMs,
) {
  if (callContext.callback) return callback();
  const timeout = Math.min(timeoutMs, maxBlockingMs);
  try {
    callContext.callback = callback;
    return callScript.runInContext(callContext, { timeout, displayErrors: false }) as Result;
  } catch (error) {
    const isTimeout = (error as NodeJS.ErrnoException)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw isTimeout ? createTimeoutRefusal(subject, timeout) : error;
  } finally {
    callContext.callback = undefined;
  }
}

interface TimeoutOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  /** While this returns true, the timer restarts on expiry. */
  isPaused?: () => boolean;
}

/** Rejects on timeout or abort, even if `callback` ignores the signal that it is passed. */
export async function callWithTimeout<Result>(
  subject: string,
  callback: (signal: AbortSignal) => Result | Promise<Result>,
  { timeoutMs, signal, isPaused }: TimeoutOptions,
) {
  const timeout = new AbortController();
  using timer: NodeJS.Timeout = setTimeout(() => {
    if (isPaused?.()) timer.refresh();
    else timeout.abort(createTimeoutRefusal(subject, timeoutMs));
  }, timeoutMs);
  const combined = AbortSignal.any(signal ? [signal, timeout.signal] : [timeout.signal]);
  const result = callWithBlockingTimeout(subject, () => callback(combined), timeoutMs);
  const aborted = Promise.withResolvers<never>();
  using _listener = addAbortListener(combined, () => aborted.reject(combined.reason));
  return await Promise.race([result, aborted.promise]);
}

/** Rejects if `pending` has not settled within `timeoutMs`. */
export async function waitWithTimeout<Result>(
  subject: string,
  pending: Promise<Result> | undefined,
  timeoutMs: number,
) {
  const timeout = Promise.withResolvers<never>();
  using _timer = setTimeout(
    () => timeout.reject(createTimeoutRefusal(subject, timeoutMs)),
    timeoutMs,
  );
  return await Promise.race([pending, timeout.promise]);
}
