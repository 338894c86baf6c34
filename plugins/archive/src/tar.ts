import { exclusionReasons } from '@satchel/directories/exclusions';
import { Refusal, type Entry } from '@satchel/plugin';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { extract } from 'tar-stream';
import { createDamagedRefusal, createEmptyRefusal } from './refusals.ts';

const skipReasonsByType = new Map([
  ['file', undefined],
  ['contiguous-file', undefined],
  ['link', exclusionReasons.link],
  ['symlink', exclusionReasons.link],
]);

/** Streams the entries, so that one that the host does not read is never held in memory. */
export async function* readTar(
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): AsyncGenerator<Entry> {
  const parser = extract({ allowUnknownFormat: true } as object);
  const source = Readable.from(chunks).on('error', (error) => parser.destroy(error));
  source.pipe(parser as unknown as NodeJS.WritableStream);
  let fileCount = 0;
  try {
    for await (const content of parser) {
      const { name: path, size, type } = content.header;
      // The loop rethrows an error of the whole archive.
      content.on('error', () => {});
      if (type !== 'directory') {
        fileCount++;
        const skipReason = skipReasonsByType.has(type)
          ? skipReasonsByType.get(type)
          : 'It is not a regular file.';
        const readContent = () => buffer(content as AsyncIterable<Buffer>).catch(throwRefusal);
        yield {
          path,
          size,
          skipReason,
          bytes: (maxBytes) => (size > maxBytes ? undefined : readContent()),
        };
      }
      content.resume();
    }
  } catch (error) {
    throwRefusal(error);
  } finally {
    source.destroy();
  }
  if (!fileCount) throw createEmptyRefusal();
}

function throwRefusal(error: unknown): never {
  throw error instanceof Refusal ? error : createDamagedRefusal();
}
