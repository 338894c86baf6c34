import { Refusal, type ProcedureContext } from '@satchel/plugin';
import { createUnauthorizedRefusal, type Caller } from '../../auth/authenticate.ts';
import { createKeyedQueue } from '../../runtime/concurrency.ts';
import { callWithTimeout } from '../../runtime/timeouts.ts';
import type { ApiServices } from '../services.ts';

const maxHeavyQueriesPerBatch = 5;
const maxParallelHeavyQueriesPerUser = 2;

export interface TrpcContext extends ProcedureContext {
  caller: Caller | undefined;
  /** Runs a query whose cost grows with the caller's data, so that it cannot stall other users. */
  runHeavyQuery<Result>(path: string, query: () => Promise<Result>): Promise<Result>;
}

/** Returns the function that creates the context of one HTTP request, which may be a batch. */
export function createContextFactory({ replies, limits }: ApiServices) {
  const enqueueForUser = createKeyedQueue(maxParallelHeavyQueriesPerUser);

  return (caller: Caller | undefined, signal: AbortSignal): TrpcContext => {
    let heavyQueryCount = 0;
    function requireUserId() {
      if (!caller) throw createUnauthorizedRefusal();
      return caller.user.id;
    }
    return {
      caller,
      openChat: async (chatId, messageId) =>
        replies.openReadableChatFiles(requireUserId(), { chatId, messageId }, signal),
      runWithTimeout: (procedure) =>
        callWithTimeout('The procedure', procedure, { timeoutMs: limits.toolTimeoutMs }),
      async runHeavyQuery(path, query) {
        if (++heavyQueryCount > maxHeavyQueriesPerBatch)
          throw new Refusal(
            'bad_request',
            `A batch takes up to ${maxHeavyQueriesPerBatch} calls that load a chat, search or read a file.`,
          );
        // Each procedure has its own queue, so that a slow preview does not delay loading a chat.
        return enqueueForUser(`${requireUserId()} ${path}`, async () => {
          signal.throwIfAborted();
          return query();
        });
      },
    };
  };
}
