import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';

const highWaterMark = 2 ** 18;

export type Body = AsyncIterable<Uint8Array> | Uint8Array;

/** A temporary local file, which is deleted on disposal. */
export interface StagedFile extends AsyncDisposable {
  path: string;
  size: number;
}

export type Staging = ReturnType<typeof createStaging>;

/** Opens the file on the first read, so that an unread body leaks no descriptor. */
export async function* readStagedFile(path: string) {
  yield* createReadStream(path, { highWaterMark }) as AsyncIterable<Uint8Array>;
}

/**
 * Passes `body` through `onChunk`, which receives the cumulative size and may throw to reject it.
 */
export async function* tapBody(body: Body, onChunk: (chunk: Uint8Array, size: number) => void) {
  let size = 0;
  for await (const chunk of body instanceof Uint8Array ? [body] : body) {
    onChunk(chunk, (size += chunk.length));
    yield chunk;
  }
}

/**
 * Creates the staging area in `directory`, for incoming files and for stored files that a worker
 * reads.
 */
export function createStaging(directory: string) {
  const activePaths = new Set<string>();

  return {
    async stageFile(
      this: void,
      body: AsyncIterable<Uint8Array>,
      signal?: AbortSignal,
    ): Promise<StagedFile> {
      const path = join(directory, randomUUID());
      const deleteFile = () => rm(path, { force: true }).finally(() => activePaths.delete(path));
      await mkdir(directory, { recursive: true, mode: 0o700 });
      activePaths.add(path);
      const file = createWriteStream(path, { mode: 0o600, highWaterMark });
      const closed = new Promise<void>((resolve) => file.once('close', resolve));
      try {
        await pipeline(body, file, { signal });
      } catch (error) {
        // Waits for `closed`, since a pending open would recreate the file after its deletion.
        await closed.then(deleteFile);
        throw error;
      }
      return { path, size: file.bytesWritten, [Symbol.asyncDispose]: deleteFile };
    },

    /** Removes staged files older than `time`, which a crash has orphaned. */
    async removeStaleFiles(time: Date) {
      for (const name of await readdir(directory).catch(() => [])) {
        const path = join(directory, name);
        const modifiedAt = (await stat(path).catch(() => undefined))?.mtime;
        if (modifiedAt && modifiedAt < time && !activePaths.has(path))
          await rm(path, { force: true, recursive: true });
      }
    },
  };
}
