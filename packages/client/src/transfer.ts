import type { ImportResult, SatchelRouter } from '@satchel/server';
import type { TRPCClient } from '@trpc/client';
import type { Connection } from './connection.ts';
import { postFile, type PostFileOptions, type Progress } from './post-file.ts';

export type ImportProgress =
  | ({ stage: 'uploading' } & Progress)
  /** `fraction` is how much of the export has been read, from 0 to 1. */
  | {
      stage: 'importing';
      imported: number;
      alreadyPresent: number;
      skipped: number;
      fraction: number;
    };

export interface ImportOptions extends Omit<PostFileOptions, 'onProgress'> {
  onProgress?: (progress: ImportProgress) => void;
}

export interface ExportOptions {
  /** If omitted, all of the caller's chats are exported. */
  chatId?: string;
  signal?: AbortSignal;
}

const lastProgressTimeoutMs = 3000;

export function createTransferMethods(
  connection: Connection,
  { events }: TRPCClient<SatchelRouter>,
) {
  const { api, request } = connection;
  const exportUrl = ({ chatId }: Pick<ExportOptions, 'chatId'> = {}) =>
    chatId === undefined ? `${api}/export` : `${api}/chat/${encodeURIComponent(chatId)}/export`;

  return {
    /** A URL that authenticates by cookie, for a download link. */
    exportUrl,

    /** The ZIP, as a response whose body has not been read. */
    exportChats: (options: ExportOptions = {}) =>
      request(exportUrl(options), { signal: options.signal }),

    /**
     * A partial import sets the result's `failure`. Aborting keeps the chats imported so far, and
     * passes their final count to `onProgress` before the call rejects.
     */
    async importChats({ onProgress, ...file }: ImportOptions) {
      const lastProgress = Promise.withResolvers<void>();
      let hasStarted = false;
      // A user runs one import at a time, so every import event belongs to this call.
      const subscription =
        onProgress &&
        events.subscribe(undefined, {
          onData(event) {
            if (event.type !== 'import') return;
            const { imported, alreadyPresent, skipped, fraction } = event;
            onProgress({ stage: 'importing', imported, alreadyPresent, skipped, fraction });
            hasStarted = true;
            if (event.done) lastProgress.resolve();
          },
        });
      try {
        return await postFile<ImportResult>(connection, `${api}/imports`, {
          ...file,
          onProgress: (progress) => onProgress?.({ stage: 'uploading', ...progress }),
        });
      } finally {
        if (hasStarted && file.signal?.aborted) {
          const timer = setTimeout(lastProgress.resolve, lastProgressTimeoutMs);
          await lastProgress.promise;
          clearTimeout(timer);
        }
        subscription?.unsubscribe();
      }
    },
  };
}
