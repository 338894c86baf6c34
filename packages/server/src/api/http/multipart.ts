import { Busboy } from '@fastify/busboy';
import { Refusal } from '@satchel/plugin';
import { Readable } from 'node:stream';

/** Allowance for multipart framing, and for the consumer to detect an oversized file first. */
const formOverhead = 4 * 2 ** 20;

const createMalformedRefusal = () =>
  new Refusal('bad_request', 'Send the file as multipart/form-data, in a field named "file".');

/**
 * Streams the `file` field of `request`. After a refusal the rest of the body is discarded:
 * cancelling it would reset the connection before the client reads the refusal, and leaving it
 * unread would block the next request on that connection.
 */
export async function receiveFile(
  request: Request,
  { stallMs, maxBytes }: { stallMs: number; maxBytes: number },
) {
  const parser = createParser(request);
  const fileStart = Promise.withResolvers<{ name: string; file: Readable }>();
  const parsed = Promise.withResolvers<void>();
  let current: Readable | undefined;
  const discardRemainingBody = () => void source.unpipe(parser).resume();
  const abortParsing = (error: Error) => {
    fileStart.reject(error);
    parsed.reject(error);
    current?.destroy(error);
    discardRemainingBody();
  };
  parsed.promise.catch(() => {});

  parser.on('file', (field, file, name) => {
    file.on('error', () => abortParsing(createMalformedRefusal()));
    if (field !== 'file') return void file.resume();
    if (current) return abortParsing(new Refusal('bad_request', 'Send one file in each request.'));
    // Browsers and curl encode a quotation mark in `name` as %22.
    fileStart.resolve({ name: (name ?? '').replaceAll('%22', '"'), file: (current = file) });
  });
  parser.on('error', () => abortParsing(createMalformedRefusal()));
  parser.on('finish', () => (current ? parsed.resolve() : abortParsing(createMalformedRefusal())));
  const source = Readable.from(readChunks(request, stallMs, maxBytes + formOverhead));
  source.on('error', abortParsing).pipe(parser);

  const { name, file } = await fileStart.promise;
  async function* readBody() {
    try {
      yield* file as AsyncIterable<Buffer>;
      await parsed.promise;
    } finally {
      discardRemainingBody();
    }
  }
  return { name, body: readBody() };
}

function createParser({ headers }: Request) {
  try {
    const limits = { fields: 0, parts: 20 };
    return new Busboy({
      headers: { 'content-type': headers.get('content-type') ?? '' },
      preservePath: true,
      limits,
      fileHwm: 2 ** 18,
    });
  } catch {
    throw createMalformedRefusal();
  }
}

/** Fails after `stallMs` without data or past `maxBytes`, so that the upload slot is released. */
async function* readChunks({ body: readBody }: Request, stallMs: number, maxBytes: number) {
  const reader = readBody?.getReader();
  if (!reader) throw createMalformedRefusal();
  for (let size = 0; size <= maxBytes;) {
    const stalled = Promise.withResolvers<never>();
    const timer = setTimeout(
      () => stalled.reject(new Refusal('bad_request', 'The upload stalled. Try again.')),
      stallMs,
    );
    const next = reader.read().catch(() => {
      throw new Refusal('bad_request', 'The upload was cut off. Try again.');
    });
    const { done, value } = await Promise.race([next, stalled.promise]).finally(() =>
      clearTimeout(timer),
    );
    if (done) return;
    size += value.length;
    yield value;
  }
  throw createMalformedRefusal();
}
