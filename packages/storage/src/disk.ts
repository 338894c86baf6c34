import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import {
  access,
  lstat,
  mkdir,
  open,
  opendir,
  rename,
  rm,
  rmdir,
  stat,
  writeFile,
} from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { withAbortSupport } from './abort.ts';
import { verifySize } from './verify-size.ts';
import { StorageFullError, type AttachmentStorage } from './index.ts';
import { isKeySegment, formatKey } from './keys.ts';

/** Stores each blob at `directory/chatId/name`, readable only by the server's user. */
export function createDiskAttachmentStorage({
  directory,
}: {
  directory: string;
}): AttachmentStorage {
  // `staging` is inside `directory`, since a rename is atomic only within one file system.
  const staging = join(directory, '.staging');

  return withAbortSupport({
    async put(key, body, size, options) {
      const path = join(directory, formatKey(key));
      const staged = join(staging, randomUUID());
      try {
        await createDirectory(staging);
        await writeFile(staged, verifySize(body, size, options), {
          flag: 'wx',
          mode: 0o600,
          flush: true,
        });
        options?.signal?.throwIfAborted();
        await commitStagedFile(staged, path);
        await Promise.all([syncDirectory(dirname(path)), syncDirectory(directory)]);
      } catch (error) {
        await rm(staged, { force: true });
        if (!hasErrorCode(error, 'ENOSPC', 'EDQUOT')) throw error;
        throw new StorageFullError('The disk that holds attachments is full.', { cause: error });
      }
    },

    async get(key, range) {
      const path = join(directory, formatKey(key));
      if ((await getFileSize(path)) === undefined) return undefined;
      // If the file was replaced since `lstat`, these flags avoid following a link or blocking on a FIFO.
      const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
      const file = await open(path, flags).catch(ignoreNotFound);
      return file && (Readable.toWeb(file.createReadStream(range)) as ReadableStream<Uint8Array>);
    },

    sizeOf: async (key) => getFileSize(join(directory, formatKey(key))),

    async remove(keys) {
      const paths = keys.map((key) => join(directory, formatKey(key)));
      await Promise.all(paths.map(removeDirectoryTree));
      await Promise.all([...new Set(paths.map(dirname))].map(removeEmptyDirectory));
    },

    async getVolumeId() {
      await createDirectory(directory);
      return String((await stat(directory, { bigint: true })).ino);
    },

    async *list() {
      for await (const chat of await listEntries(directory)) {
        if (!chat.isDirectory() || !isKeySegment(chat.name)) continue;
        for await (const { name } of await listEntries(join(directory, chat.name))) {
          if (isKeySegment(name)) yield { chatId: chat.name, name };
        }
      }
    },

    async removeUnfinished(before) {
      for await (const { name } of await listEntries(staging)) {
        const path = join(staging, name);
        const stats = await lstat(path).catch(ignoreNotFound);
        if (stats && stats.mtime < before) await removeDirectoryTree(path);
      }
    },

    async check() {
      await createDirectory(staging);
      await access(staging, constants.W_OK);
    },
  });
}

/** Retries, since a concurrent `remove` may delete the empty chat directory before the rename. */
async function commitStagedFile(
  staged: string,
  path: string,
  remainingAttempts = 5,
): Promise<void> {
  try {
    await createDirectory(dirname(path));
    await rename(staged, path);
  } catch (error) {
    if (!hasErrorCode(error, 'ENOENT') || !remainingAttempts) throw error;
    await commitStagedFile(staged, path, remainingAttempts - 1);
  }
}

/** Makes a new directory entry durable. Windows cannot fsync a directory. */
async function syncDirectory(path: string) {
  if (process.platform === 'win32') return;
  await using directory = await open(path).catch(ignoreNotFound);
  await directory?.sync();
}

async function getFileSize(path: string) {
  const stats = await lstat(path).catch(ignoreNotFound);
  return stats?.isFile() ? stats.size : undefined;
}

async function removeEmptyDirectory(directory: string) {
  await rmdir(directory).catch((error: unknown) => {
    if (!hasErrorCode(error, 'ENOTEMPTY', 'EEXIST')) ignoreNotFound(error);
  });
}

const createDirectory = (path: string) => mkdir(path, { recursive: true, mode: 0o700 });

const listEntries = async (directory: string) =>
  (await opendir(directory).catch(ignoreNotFound)) ?? [];

const removeDirectoryTree = (path: string) =>
  rm(path, { recursive: true, force: true, maxRetries: 2 }).catch(ignoreNotFound);

function ignoreNotFound(error: unknown): undefined {
  if (!hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'ELOOP')) throw error;
}

const hasErrorCode = (error: unknown, ...codes: unknown[]) =>
  error instanceof Error && 'code' in error && codes.includes(error.code);
