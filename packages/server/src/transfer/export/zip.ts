import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';

export interface ZipEntry {
  name: string;
  time: Date;
  /**
   * A string is compressed. A byte stream is stored uncompressed, since most files are already
   * compressed.
   */
  body: string | AsyncIterable<Uint8Array>;
}

/** yazl retains each entry's callback until the end, so this one releases its stream when called. */
const createSupplier =
  (streams: Readable[]) => (callback: (error: null, stream: Readable) => void) => {
    for (const stream of streams.splice(0)) callback(null, stream);
  };

/**
 * Streams a ZIP with backpressure. After an error it has no central directory, so it is invalid.
 */
export async function* streamZip(entries: AsyncIterable<ZipEntry>, signal: AbortSignal) {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const cancellation = new AbortController();
  const stop = AbortSignal.any([signal, cancellation.signal]);

  async function addEntries() {
    for await (const { name, time, body } of entries) {
      const isText = typeof body === 'string';
      const input = Readable.from(isText ? Buffer.from(body) : body, { objectMode: false });
      try {
        zip.addReadStreamLazy(name, { mtime: time, compress: isText }, createSupplier([input]));
        await finished(input, { signal: stop });
      } finally {
        input.destroy();
      }
    }
    zip.end();
  }

  const destroyOutput = (error: Error) => output.destroy(error);
  zip.on('error', destroyOutput);
  addEntries().catch(destroyOutput);
  try {
    yield* output as AsyncIterable<Uint8Array>;
  } finally {
    cancellation.abort();
  }
}
