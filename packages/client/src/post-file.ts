import { assertResponseOk, type Connection } from './connection.ts';
import { toSatchelError, SatchelError } from './error.ts';

export type FileSource = Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;

export interface Progress {
  /** The number of bytes uploaded. */
  sent: number;
  /** The size in bytes, or undefined for a stream. */
  total: number | undefined;
}

export interface PostFileOptions {
  file: FileSource;
  /** Defaults to the name of the `File`. */
  name?: string;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

/** Posts a multipart form with one field, `file`, and returns the parsed JSON response. */
export async function postFile<Result>(
  connection: Connection,
  url: string,
  options: PostFileOptions,
) {
  const name = options.name ?? (options.file instanceof File ? options.file.name : 'file');
  const post = typeof XMLHttpRequest === 'undefined' ? postAsStream : postFromBrowser;
  const response = await post(connection, url, { ...options, name });
  return response.json().catch((error) => {
    throw toSatchelError(error, options.signal);
  }) as Promise<Result>;
}

type Post = (
  connection: Connection,
  url: string,
  file: PostFileOptions & { name: string },
) => Promise<Response>;

const postAsStream: Post = async ({ request }, url, { file, name, onProgress, signal }) => {
  const boundary = crypto.randomUUID();
  const encodeText = (text: string) => new TextEncoder().encode(text);
  const total = file instanceof Blob ? file.size : undefined;
  let readError: Error | undefined;

  async function* streamFormBody() {
    const escapedName = name
      .toWellFormed()
      .replace(/["\r\n]/g, encodeURIComponent)
      .replaceAll('\\', '\\\\');
    yield encodeText(
      `--${boundary}\r\nContent-Disposition: form-data; name="file"; filename="${escapedName}"\r\n`,
    );
    yield encodeText('Content-Type: application/octet-stream\r\n\r\n');
    let sent = 0;
    try {
      for await (const chunk of file instanceof Blob ? file.stream() : file) {
        // An in-memory Blob is a single chunk, so slice it to report intermediate progress.
        for (let start = 0; start < chunk.length; start += 2 ** 18) {
          const slice = chunk.subarray(start, start + 2 ** 18);
          yield slice;
          onProgress?.({ sent: (sent += slice.length), total });
        }
      }
    } catch (error) {
      throw (readError = error as Error);
    }
    yield encodeText(`\r\n--${boundary}--\r\n`);
  }

  const init = {
    method: 'POST',
    headers: { 'content-type': `multipart/form-data; boundary=${boundary}` },
    body: streamFormBody() as unknown as BodyInit,
    duplex: 'half',
    // With any other `redirect` mode, Node buffers the whole body in order to resend it.
    redirect: 'error',
    window: null,
    signal,
  } as const;
  return request(url, init).catch((error: Error) => {
    if (!readError) throw error;
    throw new SatchelError(
      'unreadable',
      `“${name}” could not be read: ${readError.message}`,
      { name },
      readError,
    );
  });
};

/** In browsers, only XMLHttpRequest reports upload progress. */
const postFromBrowser: Post = async ({ headers }, url, { file, name, onProgress, signal }) => {
  const blob = file instanceof Blob ? file : await new Response(file as ReadableStream).blob();
  const streamFormBody = new FormData();
  streamFormBody.append('file', blob, name);
  const xhr = new XMLHttpRequest();
  const abortRequest = () => xhr.abort();
  xhr.open('POST', url);
  for (const header of Object.entries(headers)) xhr.setRequestHeader(...header);
  xhr.upload.onprogress = ({ loaded, total }) =>
    onProgress?.({ sent: Math.round((blob.size * loaded) / total), total: blob.size });
  if (!signal?.aborted) {
    signal?.addEventListener('abort', abortRequest);
    await new Promise((resolve) => {
      xhr.onloadend = resolve;
      xhr.send(streamFormBody);
    });
    signal?.removeEventListener('abort', abortRequest);
  }
  if (!xhr.status) throw toSatchelError(undefined, signal);
  return assertResponseOk(new Response(xhr.responseText || null, { status: xhr.status }));
};
