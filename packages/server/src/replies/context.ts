import type { RemoteTool } from '@satchel/plugin';
import type { Logger } from 'pino';
import type { EventBus } from '../cluster/events.ts';
import type { Metrics } from '../cluster/metrics.ts';
import type { Orm } from '../db/database.ts';
import type { Attachment } from '../files/attachments/find.ts';
import type { FileService } from '../files/service.ts';
import type { ModelCatalog } from '../models/catalog.ts';
import type { Restrictions } from '../models/facts.ts';
import type { ConnectedModel, ModelProfile } from '../models/model.ts';
import type { Registry } from '../plugins/registry.ts';
import type { PromptSettings } from '../prompt/conversation.ts';
import type { Limits } from '../runtime/limits.ts';
import type { SemanticIndex } from '../search/semantic-index.ts';
import type { ToolServerService } from '../tool-servers/service.ts';
import type { ActiveReply } from './active-reply.ts';

/** The dependencies of the reply service. Internal to this directory. */
export interface ReplyContext {
  db: Orm;
  files: FileService;
  models: ModelCatalog;
  semanticIndex: SemanticIndex;
  toolServers: ToolServerService;
  registry: Registry;
  events: EventBus;
  metrics: Metrics;
  limits: Limits;
  log: Logger;
  serverId: string;
  shutdownSignal: AbortSignal;
  /** The replies that this server is generating, by id. */
  activeReplies: Map<string, ActiveReply>;
}

export interface ServerTool {
  server: { id: string; name: string };
  tool: RemoteTool;
}

export interface ProjectFiles {
  id: string;
  attachments: Attachment[];
}

export interface ReplyPlan {
  project?: ProjectFiles;
  profile: ModelProfile;
  settings: PromptSettings;
  /** The tools of other programs that the model is offered, by the name that it calls. */
  remoteTools?: Map<string, ServerTool & Pick<RemoteTool, 'description' | 'inputSchema'>>;
  /** Undefined for the Offline reader. */
  model?: ConnectedModel;
  viewer?: ConnectedModel;
  titleModel?: ConnectedModel;
  /** Saves `restrictions` for the model, and returns a plan that satisfies them. */
  restrict(restrictions: Restrictions): Promise<ReplyPlan>;
}
