// Separate from the main entry, so that it loads no database, provider or authentication code.
import { basename } from 'node:path';
import type { InspectContext } from '../files/extract-local-file.ts';
import { createRegistry, type Plugins } from '../plugins/registry.ts';
import { resolveLimits, type Limits } from '../runtime/limits.ts';
import { createLog } from '../runtime/log.ts';
import { createWorkerPool } from '../workers/pool.ts';
import type { RenderOptions } from './render-local-files.ts';

export { limitsFromEnvironment, resolveLimits } from '../runtime/limits.ts';

interface PluginOptions {
  plugins: Plugins;
  pluginsUrl: string;
  limits?: Partial<Limits>;
}

export type InspectOptions = PluginOptions & RenderOptions;

export type InspectedFile = Awaited<ReturnType<typeof inspectFiles>>[number];

/** Runs `work` with a worker pool that lasts for this call. */
async function withWorkers<Result>(
  options: PluginOptions,
  work: (context: InspectContext) => Promise<Result>,
) {
  const limits = resolveLimits(options.limits);
  const registry = createRegistry(options.plugins);
  // Logs warnings to stderr, so that plugin authors can debug their errors.
  const log = createLog('warn', process.stderr);
  const workers = createWorkerPool({ ...options, environment: registry.environment, limits, log });
  try {
    // The worker starts while `work` loads its modules, such as the tokenizer.
    workers.warmUp();
    return await work({ registry, workers, limits, log });
  } finally {
    await workers.close();
  }
}

/** Returns the prompt content of a message with these local files, without storing them. */
export const inspectFiles = (paths: string[], options: InspectOptions) =>
  withWorkers(options, async (context) => {
    const { renderLocalFiles } = await import('./render-local-files.ts');
    return renderLocalFiles(context, paths, options);
  });

/** Returns a whole local file as sections and as Markdown. */
export const convertFile = (path: string, options: PluginOptions) =>
  withWorkers(options, async (context) => {
    const { extractWholeFile, formatAsMarkdown } = await import('../files/extract-whole-file.ts');
    const document = await extractWholeFile(context, { path, name: basename(path) });
    return { document, markdown: formatAsMarkdown(document) };
  });
