import type { Logger } from 'pino';
import type { EventBus } from '../cluster/events.ts';
import type { Orm } from '../db/database.ts';
import type { ModelCatalog } from '../models/catalog.ts';
import type { Registry } from '../plugins/registry.ts';
import type { Limits } from '../runtime/limits.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { BlobStore } from './storage/blob-store.ts';
import type { Staging } from './storage/staging.ts';

/** The dependencies of the file service. Internal to this directory. */
export interface FileContext {
  db: Orm;
  blobs: BlobStore;
  staging: Staging;
  registry: Registry;
  models: Pick<ModelCatalog, 'resolveTaskModel'>;
  workers: WorkerPool;
  events: EventBus;
  limits: Limits;
  log: Logger;
  serverId: string;
  shutdownSignal: AbortSignal;
}
