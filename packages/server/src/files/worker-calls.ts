import type { WorkerInput } from '../workers/protocol.ts';
import { leaseWorker } from '../workers/session.ts';
import type { WorkerProcess } from '../workers/worker-process.ts';
import type { Attachment } from './attachments/find.ts';
import type { FileContext } from './context.ts';
import { stageContent } from './stored-content.ts';

/**
 * Runs `call` with a worker and a local copy of the file. `pluginId` defaults to the file's plugin.
 */
export async function runInWorker<Result>(
  context: FileContext,
  attachment: Attachment,
  {
    pluginId = attachment.extraction.pluginId,
    signal,
  }: { pluginId?: string; signal?: AbortSignal },
  call: (worker: WorkerProcess, input: WorkerInput) => Promise<Result>,
): Promise<Result> {
  context.registry.assertInstalled(pluginId);
  await using staged = await stageContent(context, attachment, pluginId);
  using lease = await leaseWorker(context.workers, {
    userId: attachment.ownerId,
    pluginId,
    signal,
  });
  return await call(lease.worker, staged.input);
}
