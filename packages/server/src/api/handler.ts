import { refusalStatus, type Refusal } from '@satchel/plugin';
import type { AnyTRPCRouter } from '@trpc/server';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { Hono, type Context } from 'hono';
import { randomUUID } from 'node:crypto';
import { createAuth } from '../auth/auth.ts';
import { authenticateRequest } from '../auth/authenticate.ts';
import { createKeyedQueue } from '../runtime/concurrency.ts';
import { createNotFoundRefusal, toRefusal } from '../runtime/refusals.ts';
import { createAttachmentRoutes } from './http/attachment-routes.ts';
import type { Routes } from './http/context.ts';
import { createFileRoutes } from './http/file-routes.ts';
import { limitBodySize, limitJsonValues } from './http/input-limits.ts';
import { createToolRoutes } from './http/tool-routes.ts';
import { createTransferRoutes } from './http/transfer-routes.ts';
import type { ApiServices } from './services.ts';
import { createContextFactory } from './trpc/context.ts';
import { convertTrpcError, toErrorShape } from './trpc/procedures.ts';

const trpcPath = '/api/trpc';
const maxParallelAuthentications = 2;

/** Creates the app with all routes under /api. */
export function createApp(services: ApiServices, router: AnyTRPCRouter) {
  const { db, chats, files, authSettings, limits, log, metrics, shutdownSignal } = services;
  const auth = createAuth({ db, log, limits, deleteAccount: chats.deleteAccount }, authSettings);
  const createTrpcContext = createContextFactory(services);
  // Queues a client's burst of requests, so that it does not delay other users' queries.
  const admitRequest = createKeyedQueue(maxParallelAuthentications);
  const app = new Hono<Routes>();

  function reportError(c: Context<Routes>, { reason }: Refusal, error: unknown) {
    if (c.req.raw.signal.aborted) return;
    metrics.refusals.inc({ reason });
    if (reason === 'internal') c.get('log').error({ error }, 'a request failed');
    else c.get('log').info({ reason }, 'refused');
  }

  app.use(async (c, next) => {
    const [requestId, startedAt] = [randomUUID(), performance.now()];
    c.set('log', log.child({ requestId }));
    await next();
    c.header('x-request-id', requestId);
    c.header('x-content-type-options', 'nosniff');
    if (!c.res.headers.has('cache-control')) c.header('cache-control', 'private, no-store');
    // The query string is omitted, because it contains the input of procedures.
    const { method, path } = c.req;
    const entry = {
      method,
      path: path.slice(0, 200),
      status: c.res.status,
      ms: Math.round(performance.now() - startedAt),
    };
    c.get('log')[method === 'GET' && c.res.status < 400 ? 'debug' : 'info'](entry, 'request');
  });
  app.use(async (_c, next) => {
    shutdownSignal.throwIfAborted();
    await next();
  });

  app.get('/api/health', async (c) => {
    const [stalledExtractions] = await Promise.all([
      files.queue.countStalled(),
      files.checkStorage(),
    ]);
    return c.json(
      stalledExtractions ? { status: 'degraded', stalledExtractions } : { status: 'ok' },
    );
  });

  app.all('/api/auth/*', limitBodySize(65_536), (c) => auth.handle(c.req.raw, c.env.clientAddress));

  app.use(async (c, next) => {
    const credential = c.req.header('authorization') ?? c.req.header('cookie') ?? '';
    c.set(
      'caller',
      await admitRequest(credential, () =>
        authenticateRequest(db, auth, authSettings.origins, c.req.raw),
      ),
    );
    if (c.get('caller')) files.warmUpWorker();
    await next();
  });
  app.route('/api/chat', createAttachmentRoutes(services));
  app.route('/api', createFileRoutes(services));
  app.route('/api', createToolRoutes(services));
  app.route('/api', createTransferRoutes(services));
  app.all(
    `${trpcPath}/*`,
    limitBodySize(limits.maxJsonBytes),
    limitJsonValues(limits.maxJsonValues),
    (c) =>
      fetchRequestHandler({
        endpoint: trpcPath,
        req: c.req.raw,
        router,
        // A query with a long input may be sent as a POST.
        allowMethodOverride: true,
        maxBatchSize: 50,
        createContext: () => createTrpcContext(c.get('caller'), c.req.raw.signal),
        onError: ({ error }) => reportError(c, convertTrpcError(error), error),
      }),
  );

  app.notFound((c) => sendRefusal(c, createNotFoundRefusal()));
  app.onError((error, c) => {
    const refusal = toRefusal(error);
    reportError(c, refusal, error);
    return sendRefusal(c, refusal);
  });
  return app;
}

function sendRefusal(c: Context<Routes>, refusal: Refusal) {
  const { reason, message, details } = refusal;
  if (reason === 'busy' || reason === 'unavailable') c.header('retry-after', '1');
  const error = c.req.path.startsWith(trpcPath)
    ? toErrorShape(refusal)
    : { reason, message, details };
  return c.json({ error }, refusalStatus[reason]);
}
