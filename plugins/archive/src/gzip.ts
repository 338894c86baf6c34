import type { Entry, InputFile, ReadEntriesOptions } from '@satchel/plugin';
import { constants, createGunzip, gunzipSync } from 'node:zlib';
import { createDamagedRefusal } from './refusals.ts';
import { readTar } from './tar.ts';

const tarMagic = { offset: 257, text: 'ustar' };
/** Holds a gzip header and a tar header, and inflates to a few megabytes at most. */
const probeBytes = 4096;

/** Yields the files of a tar.gz directly, so that the tar is neither a level nor one large entry. */
export async function* readGzip(
  { name, bytes }: InputFile,
  { limitInflation }: ReadEntriesOptions,
): AsyncGenerator<Entry> {
  if (containsTar(bytes))
    yield* readTar(limitInflation(createGunzip({ chunkSize: 2 ** 16 }).end(bytes)));
  else
    yield { path: name.replace(/\.gz$/i, ''), bytes: (maxBytes) => inflateWhole(bytes, maxBytes) };
}

function containsTar(bytes: Uint8Array) {
  try {
    const head = gunzipSync(bytes.subarray(0, probeBytes), { finishFlush: constants.Z_SYNC_FLUSH });
    const { offset, text } = tarMagic;
    return head.toString('latin1', offset, offset + text.length) === text;
  } catch {
    throw createDamagedRefusal();
  }
}

function inflateWhole(bytes: Uint8Array, maxOutputLength: number) {
  try {
    return gunzipSync(bytes, { maxOutputLength });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw createDamagedRefusal();
  }
}
