// The entry point of a worker process.
import { Refusal, type Plugin } from '@satchel/plugin';
import { flushCompileCache } from 'node:module';
import { Worker } from 'node:worker_threads';
import { createRegistry } from '../plugins/registry.ts';
import { sanitizeError } from '../runtime/log.ts';
import { resolveSiblingModule } from '../runtime/sibling-module.ts';
import { createWorkerMethods } from './methods.ts';
import type { WorkerMessage, WorkerRequest, WorkerResponse } from './protocol.ts';
import type { WorkerSettings } from './worker-process.ts';

const [pluginsUrl = '', settingsJson = '', serverPid] = process.argv.slice(2);
const { limits, acceptedMediaTypes } = JSON.parse(settingsJson) as Pick<
  WorkerSettings,
  'limits' | 'acceptedMediaTypes'
>;

const workerData = { memoryBytes: limits.workerMemoryBytes, serverPid: Number(serverPid) };
new Worker(resolveSiblingModule(import.meta.url, 'watchdog'), { workerData }).unref();

// A terminal or a service manager signals the whole process group, but the server ends workers.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
process.on('disconnect', () => process.exit());

const plugins = (await import(pluginsUrl)) as Record<string, Plugin>;
const registry = createRegistry(plugins, acceptedMediaTypes);
const methods = createWorkerMethods(plugins, { registry, limits });

async function handleRequest({ method, args }: WorkerRequest): Promise<WorkerResponse> {
  try {
    return { result: await (methods[method] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    if (!(error instanceof Refusal)) return { error: sanitizeError(error) };
    return { refusal: { reason: error.reason, message: error.message, details: error.details } };
  }
}

function sendResponse(response: WorkerResponse) {
  process.send?.({ response, residentBytes: process.memoryUsage.rss() } satisfies WorkerMessage);
  // Node writes the compile cache on exit, which a killed worker never reaches.
  flushCompileCache();
}

process.on('message', (request: WorkerRequest) => void handleRequest(request).then(sendResponse));
sendResponse({ result: 'ready' });
