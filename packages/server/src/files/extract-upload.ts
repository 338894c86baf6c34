import { Refusal } from '@satchel/plugin';
import { addFileName } from '../runtime/refusals.ts';
import type { FileContext } from './context.ts';
import { extractWholeFile } from './extract-whole-file.ts';
import { sanitizeFileName } from './file-names.ts';
import { assertFileSize } from './identify.ts';
import type { ReceiveFile } from './ingest.ts';
import { tapBody } from './storage/staging.ts';

/**
 * Receives a file under the limits of an upload, and starts to extract it. The upload `slot` and
 * the staged file are released when `completion` settles.
 */
export async function extractUpload(
  context: FileContext,
  caller: { userId: string; signal: AbortSignal; slot: Disposable },
  receiveFile: ReceiveFile,
) {
  const { limits, staging, shutdownSignal } = context;
  await using resources = new AsyncDisposableStack();
  resources.use(caller.slot);
  const signal = AbortSignal.any([caller.signal, shutdownSignal]);
  const incoming = await receiveFile();
  const name = sanitizeFileName(incoming.name, limits.maxNameLength);
  function rethrowWithName(error: unknown): never {
    throw error instanceof Refusal ? addFileName(error, name) : error;
  }

  const body = tapBody(incoming.body, (_chunk, size) => assertFileSize(size, limits));
  const { path } = resources.use(await staging.stageFile(body, signal).catch(rethrowWithName));
  const running = resources.move();
  const completion = extractWholeFile(context, { path, name }, { userId: caller.userId, signal })
    .catch(rethrowWithName)
    .finally(() => running.disposeAsync());
  return { completion };
}
