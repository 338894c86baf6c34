import { SatchelError } from '../error.ts';
import { sleep } from '../sleep.ts';
import type { Draft } from './draft.ts';
import { validateFile, createTooManyFilesError } from './validate-file.ts';
import {
  createDraftFile,
  toFileStatus,
  type DraftFile,
  type DraftSource,
  type FileStatus,
} from './state.ts';

const maxParallelUploads = 2;
const busyRetryDelayMs = 1000;

/** Transforms a file before upload, for example by downscaling a photo. */
export type PrepareFile = (file: File) => Promise<File>;

export type Uploads = ReturnType<typeof createUploads>;

export function createUploads(draft: Draft, prepare: PrepareFile = async (file) => file) {
  const { client, settings, replaces } = draft;
  const activeUploads = new Map<number, AbortController>();
  /** Ids of removed or sent files, which a stale `chats.get` response may still list. */
  const removedIds = new Set<string>();

  function startQueuedUploads() {
    const next = draft.get().files.find((file) => file.status === 'queued');
    if (!next || activeUploads.size >= maxParallelUploads) return;
    void runUpload(next.key, next.source);
    startQueuedUploads();
  }

  async function runUpload(key: number, source: DraftSource) {
    const controller = new AbortController();
    const reportProgress = (progress: number) =>
      draft.setStatus(key, { status: 'uploading', source, progress });
    activeUploads.set(key, controller);
    reportProgress(0);
    try {
      const attachment = await uploadWithRetry(source, controller.signal, reportProgress);
      draft.setStatus(key, toFileStatus(attachment));
    } catch (cause) {
      const error = cause instanceof SatchelError ? cause : createUnreadableError(source.name);
      draft.setStatus(key, { status: 'failed', source, error });
    }
    activeUploads.delete(key);
    startQueuedUploads();
  }

  async function uploadWithRetry(
    source: DraftSource,
    signal: AbortSignal,
    reportProgress: (progress: number) => void,
  ) {
    const file = source instanceof File ? await prepare(source) : source;
    if (file instanceof File) await validateFile(settings, file);
    const chatId = await draft.ensureChat();
    const originalSize = file === source ? undefined : source.size;
    const onProgress = ({ sent }: { sent: number }) => reportProgress(sent / file.size);
    for (;;) {
      try {
        return await (file instanceof File
          ? client.upload({ chatId, replaces, file, originalSize, signal, onProgress })
          : client.attachments.addFile.mutate({ chatId, replaces, fileId: file.id }, { signal }));
      } catch (error) {
        if (!(error instanceof SatchelError && error.reason === 'busy')) throw error;
        reportProgress(0);
        await sleep(busyRetryDelayMs);
      }
    }
  }

  function getInitialStatus(source: DraftSource): FileStatus {
    const { maxMessageFiles } = settings.limits;
    const count = draft.get().files.filter(({ status }) => status !== 'failed').length;
    return count < maxMessageFiles
      ? { status: 'queued', source }
      : { status: 'failed', source, error: createTooManyFilesError(source.name, maxMessageFiles) };
  }

  async function removeFile(file: DraftFile) {
    activeUploads.get(file.key)?.abort();
    const { files, paste } = draft.get();
    if ('attachment' in file) removedIds.add(file.attachment.id);
    draft.set({
      files: files.filter(({ key }) => key !== file.key),
      paste: paste?.key === file.key ? undefined : paste,
      error: undefined,
    });
    if (!('attachment' in file) || file.attachment.state === 'sent') return;
    const { chatId, id: attachmentId } = file.attachment;
    // Errors are ignored, since the server deletes the attachment when it expires.
    await client.removeAttachment({ chatId, attachmentId }).catch(() => {});
  }

  return {
    removedIds,
    remove: removeFile,

    /** Adds `source` to the draft, and returns the new file's key. */
    add(source: DraftSource) {
      const expiredCopy = draft
        .get()
        .files.find((file) => isExpiredFileWithName(file, source.name));
      if (expiredCopy) void removeFile(expiredCopy);
      const file = createDraftFile(getInitialStatus(source));
      draft.set({ files: [...draft.get().files, file], error: undefined });
      startQueuedUploads();
      return file.key;
    },

    retry(this: void, file: DraftFile) {
      if (file.status !== 'failed') return;
      draft.setStatus(file.key, getInitialStatus(file.source));
      draft.set({ error: undefined });
      startQueuedUploads();
    },
  };
}

const isExpiredFileWithName = (file: DraftFile, name: string) =>
  file.status === 'expired' && file.name === name;

const createUnreadableError = (name: string) =>
  new SatchelError('unreadable', `“${name}”: It could not be opened.`, { name });
