import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ApiServices } from './api/services.ts';
import { listOrigins } from './auth/auth.ts';
import { assertStrongSecret } from './auth/secret.ts';
import { createStreamGuard } from './auth/stream-guard.ts';
import { createChatService } from './chats/service.ts';
import { createEventBus } from './cluster/events.ts';
import { createMetrics } from './cluster/metrics.ts';
import { createFileService } from './files/service.ts';
import { createBlobStore } from './files/storage/blob-store.ts';
import { createStaging } from './files/storage/staging.ts';
import { createModelCatalog } from './models/catalog.ts';
import { createModelSettingsStore } from './models/settings-store.ts';
import type { SatchelOptions } from './options.ts';
import { createRegistry } from './plugins/registry.ts';
import { createProjectService } from './projects/service.ts';
import { createReplyService } from './replies/service.ts';
import { resolveLimits } from './runtime/limits.ts';
import { createLog } from './runtime/log.ts';
import { createSemanticIndex } from './search/semantic-index.ts';
import { createToolServerService } from './tool-servers/service.ts';
import { createTransferService } from './transfer/service.ts';
import { createWorkerPool } from './workers/pool.ts';

/** Constructs the services in dependency order. Starts no background work. */
export async function createServices(
  options: SatchelOptions,
  serverId: string,
  shutdownSignal: AbortSignal,
) {
  const { orm: db, channel } = options.db;
  const { log = createLog(), pluginsUrl = '', secret, signup = 'invite', privatePaths } = options;
  const { stagingDirectory = join(tmpdir(), 'satchel-staging') } = options;
  assertStrongSecret(secret, 'The secret');
  const { oidc, allowPasswords = true } = options;
  if (!allowPasswords && !oidc) throw new Error('With allowPasswords false, oidc is required.');
  const authSettings = {
    origins: listOrigins(options.origin),
    secret,
    signup,
    oidc,
    allowPasswords,
  };
  const limits = resolveLimits(options.limits);
  const registry = createRegistry(options.plugins, options.acceptedMediaTypes);
  if (registry.types.length && !pluginsUrl)
    throw new Error('Plugins that read files need pluginsUrl, from which workers load them.');
  // By default the AI SDK prints plain-text warnings, which would corrupt the JSON log.
  globalThis.AI_SDK_LOG_WARNINGS ??= ({ model, warnings }) =>
    log.debug({ model, kinds: warnings.map(({ type }) => type) }, 'the AI SDK warned');

  const events = await createEventBus(serverId, channel, shutdownSignal);
  const common = { db, events, registry, limits, log, serverId, shutdownSignal };
  const metrics = createMetrics();
  const workers = createWorkerPool({
    pluginsUrl: String(pluginsUrl),
    environment: registry.environment,
    acceptedMediaTypes: options.acceptedMediaTypes,
    isolation: privatePaths && { privatePaths, stagingDirectory },
    limits,
    log,
  });
  metrics.registerGauge('worker_queue', 'Jobs that wait for a worker.', workers.countWaiting);
  const config = options.models ?? { connections: [] };
  const models = createModelCatalog({ config, secret, store: createModelSettingsStore(db), log });
  const streams = createStreamGuard(db, limits.maxStreamsPerUser, shutdownSignal);
  events.subscribe('credentials-revoked', streams.closeUserStreams);
  const blobs = await createBlobStore(options, shutdownSignal);
  const files = createFileService(
    { ...common, blobs, models, staging: createStaging(stagingDirectory), workers },
    metrics,
  );
  const chats = createChatService({ db, events, files, limits });
  const projects = createProjectService({ db, events, chats, files, registry });
  const semanticIndex = createSemanticIndex({ ...common, models });
  const toolServers = createToolServerService({
    ...common,
    secret,
    configured: options.toolServers ?? {},
  });
  const replies = createReplyService({
    ...common,
    files,
    models,
    semanticIndex,
    toolServers,
    metrics,
  });
  const transfer = createTransferService({ ...common, chats, files }, metrics);

  const services: ApiServices = {
    ...common,
    authSettings,
    metrics,
    models,
    streams,
    files,
    chats,
    projects,
    replies,
    toolServers,
    transfer,
  };
  return { services, workers };
}
