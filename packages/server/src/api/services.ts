import type { Logger } from 'pino';
import type { AuthSettings } from '../auth/settings.ts';
import type { StreamGuard } from '../auth/stream-guard.ts';
import type { ChatService } from '../chats/service.ts';
import type { EventBus } from '../cluster/events.ts';
import type { Metrics } from '../cluster/metrics.ts';
import type { Orm } from '../db/database.ts';
import type { FileService } from '../files/service.ts';
import type { ModelCatalog } from '../models/catalog.ts';
import type { Registry } from '../plugins/registry.ts';
import type { ProjectService } from '../projects/service.ts';
import type { ReplyService } from '../replies/service.ts';
import type { Limits } from '../runtime/limits.ts';
import type { ToolServerService } from '../tool-servers/service.ts';
import type { TransferService } from '../transfer/service.ts';

/**
 * The dependencies of routers and routes, which use `db` only through the queries of lower layers.
 */
export interface ApiServices {
  db: Orm;
  chats: ChatService;
  files: FileService;
  projects: ProjectService;
  replies: ReplyService;
  toolServers: ToolServerService;
  transfer: TransferService;
  models: ModelCatalog;
  events: EventBus;
  streams: StreamGuard;
  registry: Registry;
  metrics: Metrics;
  authSettings: AuthSettings;
  limits: Limits;
  log: Logger;
  shutdownSignal: AbortSignal;
}
