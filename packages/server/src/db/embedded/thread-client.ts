import type { QueryOptions, Results } from '@electric-sql/pglite';
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { resolveSiblingModule } from '../../runtime/sibling-module.ts';
import type { ThreadRequest, ThreadResponse } from './thread.ts';

/**
 * Implements the subset of PGlite's interface that Drizzle uses on a worker thread, because PGlite
 * blocks its thread during a query. It has one connection, so all calls are serialized.
 */
export async function startThreadClient(directory: string) {
  const thread = new Worker(resolveSiblingModule(import.meta.url, 'thread'), {
    workerData: directory,
    execArgv: [],
  });
  await once(thread, 'message');
  const enqueue = pLimit(1);
  let isClosed = false;
  thread.on('exit', () => isClosed || exitOnPanic()).unref();

  async function sendRequest(request: ThreadRequest) {
    if (isClosed) throw new Error('The embedded database is closed.');
    thread.postMessage(request);
    thread.ref();
    const [response] = (await once(thread, 'message')) as [ThreadResponse];
    thread.unref();
    if ('error' in response) throw Object.assign(new Error(), response.error);
    return response.result as Results;
  }

  // Functions cannot be cloned. Drizzle's parsers all return the raw text, so their keys suffice.
  const executeQuery = (
    text: string,
    params?: unknown[],
    { rowMode, parsers }: QueryOptions = {},
  ) => sendRequest({ text, params, rowMode, rawTypeIds: Object.keys(parsers ?? {}) });

  return {
    query: (...args: Parameters<typeof executeQuery>) => enqueue(executeQuery, ...args),

    transaction: <Result>(work: (tx: { query: typeof executeQuery }) => Promise<Result>) =>
      enqueue(async () => {
        await executeQuery('begin');
        try {
          const result = await work({ query: executeQuery });
          await executeQuery('commit');
          return result;
        } catch (error) {
          await executeQuery('rollback');
          throw error;
        }
      }),

    close: () =>
      enqueue(async () => {
        await sendRequest('close');
        isClosed = true;
        await thread.terminate();
      }),
  };
}

/**
 * Exits the process, since PostgreSQL aborts when it cannot write its WAL and only a restart
 * recovers.
 */
function exitOnPanic() {
  writeSync(
    2,
    'The embedded database cannot write to its disk, which is probably full. Free some space, and start Satchel again.\n',
  );
  process.exit(1);
}
