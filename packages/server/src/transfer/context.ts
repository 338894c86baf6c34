import type { Logger } from 'pino';
import type { ChatService } from '../chats/service.ts';
import type { EventBus } from '../cluster/events.ts';
import type { Orm } from '../db/database.ts';
import type { FileService } from '../files/service.ts';
import type { Registry } from '../plugins/registry.ts';
import type { Limits } from '../runtime/limits.ts';

/** The dependencies of the transfer service. Internal to this directory. */
export interface TransferContext {
  db: Orm;
  chats: ChatService;
  files: FileService;
  registry: Registry;
  events: EventBus;
  limits: Limits;
  log: Logger;
  serverId: string;
  shutdownSignal: AbortSignal;
  /** The imports that this server is running, by id. Each promise resolves when its import ends. */
  activeImports: Map<string, Promise<void>>;
}
