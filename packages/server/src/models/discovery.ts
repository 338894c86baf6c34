import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { ConnectionKind } from './connections.ts';
import { describeFailure } from './failures.ts';
import { providers } from './providers/index.ts';
import type { Endpoint, ListedModel } from './providers/provider.ts';
import { getConnectionKey, type Connection } from './setup.ts';

export interface Listing {
  /** The models from the last successful request, if any. */
  models?: ListedModel[];
  /** The error of the latest request. */
  problem?: string;
}

const timeoutMs = 5000;
const ttlMs = { afterAnswer: 60_000, afterProblem: 5000 };

export async function fetchListing(
  connection: Endpoint & { kind: ConnectionKind },
): Promise<Listing> {
  try {
    const models = await providers[connection.kind].listModels(
      connection,
      AbortSignal.timeout(timeoutMs),
    );
    return { models: [...new Map(models.map((model) => [model.id, model])).values()] };
  } catch (error) {
    return { problem: describeFailure(error).message };
  }
}

/** Returns a stale listing and refreshes it in the background, unless `waitForRefresh` is set. */
export type DiscoverModels = (
  connection: Connection,
  options?: { waitForRefresh: boolean },
) => Promise<Listing>;

export function createDiscovery(log: Logger): DiscoverModels {
  const listings = new LRUCache<string, Listing, Connection>({
    max: 200,
    ttl: ttlMs.afterAnswer,
    ttlResolution: 0,
    async fetchMethod(_, previous, { context: connection, options }) {
      const { models = previous?.models, problem } = await fetchListing(connection);
      if (problem) options.ttl = ttlMs.afterProblem;
      if (problem && !previous?.problem) {
        log.warn(
          { connectionId: connection.id, problem },
          'cannot list the models of a connection',
        );
      }
      return { models, problem };
    },
  });
  return (connection, options) =>
    listings.forceFetch(`${getConnectionKey(connection)} ${connection.apiKey}`, {
      context: connection,
      allowStale: !options?.waitForRefresh,
    });
}
