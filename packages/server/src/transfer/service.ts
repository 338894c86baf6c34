import { Refusal } from '@satchel/plugin';
import pLimit from 'p-limit';
import { findOwnChat } from '../chats/find.ts';
import { formatCurrentDate } from '../chats/message-content.ts';
import type { Metrics } from '../cluster/metrics.ts';
import { tapBody, type Body } from '../files/storage/staging.ts';
import { bindContext } from '../runtime/bind-context.ts';
import { formatBytes } from '../runtime/limits.ts';
import { toRefusal } from '../runtime/refusals.ts';
import type { TransferContext } from './context.ts';
import { continueSnapshot } from './continue-snapshot.ts';
import { generateExportEntries, getExportName, iterateChats } from './export/export-chats.ts';
import { importFile } from './import/files.ts';
import { createEmptyResult } from './import/result.ts';
import { recoverImports, startImportRun } from './import/run.ts';
import { storeChat } from './import/store-chat.ts';
import type { ImportedChat } from './imported-chat.ts';

export type TransferService = ReturnType<typeof createTransferService>;

/**
 * Creates the import and export service. The ZIP and JSON libraries are lazy-loaded to reduce
 * startup time.
 */
export function createTransferService(
  dependencies: Omit<TransferContext, 'activeImports'>,
  metrics: Metrics,
) {
  const context: TransferContext = { ...dependencies, activeImports: new Map() };
  const { db, events, files, limits, log, activeImports } = context;
  const serializeImports = pLimit(1);
  metrics.registerGauge(
    'imports_active',
    'Imports that this server is running.',
    () => activeImports.size,
  );

  function assertImportSize(_chunk: Uint8Array, size: number) {
    const maxBytes = limits.maxImportBytes;
    const message = `The export is larger than ${formatBytes(maxBytes)}. Split it, and import each part.`;
    if (size > maxBytes) throw new Refusal('too_large', message, { maxBytes });
  }

  return {
    ...bindContext(context, { continueSnapshot, importFile, recoverImports }),
    drain: () => Promise.all(activeImports.values()),

    /** Exports the chat `chatId`, or all chats of `ownerId`, as a ZIP archive. */
    async exportChats(ownerId: string, chatId?: string) {
      const chat = chatId === undefined ? undefined : await findOwnChat(db, ownerId, chatId);
      const { streamZip } = await import('./export/zip.ts');
      async function* streamBody() {
        try {
          const entries = generateExportEntries(context, chat ? [chat] : iterateChats(db, ownerId));
          yield* streamZip(entries, context.shutdownSignal);
        } catch (error) {
          log.warn({ error }, 'an export was interrupted');
          // The HTTP server prints this error, so it must contain no user data.
          throw toRefusal(error);
        }
      }
      const name = chat ? getExportName(chat) : `Satchel chats ${formatCurrentDate()}`;
      return { name: `${name}.zip`, body: streamBody() };
    },

    /** Receives an export and starts to import it. `result` is updated until `completion` settles. */
    async startImport(
      caller: { ownerId: string; signal: AbortSignal },
      receiveFile: () => Promise<{ name: string; body: Body }>,
    ) {
      const { importArchive } = await import('./import/import-archive.ts');
      await using resources = new AsyncDisposableStack();
      const run = resources.use(await startImportRun(context, caller));
      const { name, body } = await receiveFile();
      const upload = resources.use(
        await files.stageFile(tapBody(body, assertImportSize), run.signal),
      );
      const result = createEmptyResult();
      const running = resources.move();
      const completion = importArchive(context, run, { ...upload, name }, result).finally(() =>
        running.disposeAsync(),
      );
      return { result, completion, signal: run.signal };
    },

    /**
     * Imports one chat. Throws a refusal in the cases where an archive import would skip the chat.
     */
    importChat: ({ ownerId, chat }: { ownerId: string; chat: ImportedChat }) =>
      serializeImports(async () => {
        await using run = await startImportRun(context, { ownerId });
        const { chatId, alreadyPresent } = await storeChat(context, run, chat);
        events.publish(`user:${ownerId}`, { type: 'chat', chatId });
        return { chatId, alreadyPresent };
      }),
  };
}
