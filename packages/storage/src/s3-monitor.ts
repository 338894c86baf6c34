import { S3ServiceException } from '@aws-sdk/client-s3';
import { runAbortable } from './abort.ts';
import { StorageFullError, StorageUnavailableError, type StorageCallOptions } from './index.ts';

const checkIntervalMs = 1500;
const checkTimeoutMs = 2500;
/** Detects a dead connection to a store that still passes health checks on other connections. */
const idleTimeoutMs = 12_000;

export interface MonitoredRequest {
  abortSignal: AbortSignal;
  /** Suspends the idle timeout while the caller, not the store, is awaited; then restarts it. */
  awaitCaller: <Result>(pending: Promise<Result>) => Promise<Result>;
}

/**
 * Aborts a request only when `ping` fails or when it makes no progress for `idleTimeoutMs`. A fixed
 * deadline cannot distinguish a large upload from an unresponsive store.
 */
export function createRequestMonitor(ping: (abortSignal: AbortSignal) => Promise<unknown>) {
  let activeCheck: Promise<void> | undefined;

  async function runCheck() {
    const signal = AbortSignal.timeout(checkTimeoutMs);
    await runAbortable(signal, () => ping(signal)).catch(throwStorageError);
  }

  const checkEndpoint = () => (activeCheck ??= runCheck().finally(() => (activeCheck = undefined)));

  async function monitorRequest<Result>(
    send: (request: MonitoredRequest) => Promise<Result>,
    { signal }: StorageCallOptions = {},
  ) {
    const controller = new AbortController();
    const abortSignal = AbortSignal.any([controller.signal, ...(signal ? [signal] : [])]);
    let idleDeadline = performance.now() + idleTimeoutMs;
    let isPending = true;
    // A check may fail after the response headers arrived, and must not abort the body.
    const abortRequest = (reason: unknown) => isPending && controller.abort(reason);

    using timer = setInterval(() => {
      if (performance.now() < idleDeadline) checkEndpoint().catch(abortRequest);
      else abortRequest(new DOMException(`No progress for ${idleTimeoutMs} ms.`, 'TimeoutError'));
    }, checkIntervalMs);

    function awaitCaller<Value>(pending: Promise<Value>) {
      idleDeadline = Infinity;
      return pending.finally(() => (idleDeadline = performance.now() + idleTimeoutMs));
    }

    try {
      // The SDK ignores the signal while it resolves credentials or waits to retry.
      return await runAbortable(abortSignal, () => send({ abortSignal, awaitCaller }));
    } catch (error) {
      signal?.throwIfAborted();
      throwStorageError(error);
    } finally {
      isPending = false;
    }
  }

  return { check: checkEndpoint, monitorRequest };
}

function throwStorageError(error: unknown): never {
  if (error instanceof StorageUnavailableError) throw error;
  const status = error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
  const { name = '', code = name } = error as Partial<NodeJS.ErrnoException>;
  if (status === 507 || /Quota|StorageFull/.test(name)) {
    throw new StorageFullError('The S3 bucket is full.', { cause: error });
  }
  const reason = status ? `${status} ${code}` : typeof code === 'string' ? code : name;
  throw new StorageUnavailableError(`The S3 store cannot be used (${reason}).`, { cause: error });
}
