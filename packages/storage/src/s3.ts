import { NoSuchKey, NotFound } from '@aws-sdk/client-s3';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { withAbortSupport } from './abort.ts';
import type { AttachmentStorage, BlobKey, StorageCallOptions } from './index.ts';
import { formatKey, parseKey } from './keys.ts';
import { createDeleteObjectsCommand, createS3Client } from './s3-client.ts';
import { createRequestMonitor, type MonitoredRequest } from './s3-monitor.ts';
import { verifySize } from './verify-size.ts';

/** Objects outside this prefix are never listed or removed. */
const prefix = 'satchel/';
/** S3 allows 1,000, but a slow store must finish each batch within the idle timeout. */
const maxKeysPerDelete = 250;
/** A small body is buffered, since the SDK can retry a buffer but not a stream. */
const maxBufferedBytes = 1024 * 1024;
const uploadSliceBytes = 64 * 1024;

const toObjectKey = (key: BlobKey) => prefix + formatKey(key);

/** Stores each blob at `satchel/chatId/name`. Credentials and region come from the usual `AWS_*`. */
export function createS3AttachmentStorage({
  bucket: Bucket,
  endpoint,
}: {
  bucket: string;
  endpoint?: string;
}): AttachmentStorage {
  const s3 = createS3Client(endpoint);
  const { check, monitorRequest } = createRequestMonitor((abortSignal) =>
    s3.headBucket({ Bucket }, { abortSignal }),
  );

  async function* listKeyPages(Prefix: string, options?: StorageCallOptions) {
    let ContinuationToken: string | undefined;
    do {
      const page = await monitorRequest(
        ({ abortSignal }) =>
          s3.listObjectsV2({ Bucket, Prefix, ContinuationToken }, { abortSignal }),
        options,
      );
      yield (page.Contents ?? []).flatMap(
        ({ Key = '' }) => parseKey(Key.slice(prefix.length)) ?? [],
      );
      ContinuationToken = page.NextContinuationToken;
    } while (ContinuationToken);
  }

  async function deleteObjects(keys: readonly BlobKey[], options?: StorageCallOptions) {
    const objects = keys.map((key) => ({ Key: toObjectKey(key) }));
    while (objects.length) {
      const Delete = { Objects: objects.splice(0, maxKeysPerDelete), Quiet: true };
      await monitorRequest(async ({ abortSignal }) => {
        const command = createDeleteObjectsCommand({ Bucket, Delete });
        // The status is 200 even when some keys failed.
        const { Errors } = await s3.send(command, { abortSignal });
        const failure = Errors?.find(({ Code }) => Code !== 'NoSuchKey');
        if (failure) throw Object.assign(new Error(failure.Message), { code: failure.Code });
      }, options);
    }
  }

  /** Monitors each read separately, so that a slow consumer does not count as a stalled store. */
  function monitorDownload(body: ReadableStream<Uint8Array>) {
    const reader = body.getReader();
    return new ReadableStream<Uint8Array>({
      async pull(controller) {
        try {
          const { done, value } = await monitorRequest(() => reader.read());
          if (done) controller.close();
          else controller.enqueue(value);
        } catch (error) {
          reader.cancel().catch(() => {});
          throw error;
        }
      },
      cancel: (reason) => reader.cancel(reason),
    });
  }

  return withAbortSupport({
    async put(key, body, size, options) {
      const object = { Bucket, Key: toObjectKey(key), ContentLength: size };
      const chunks = verifySize(body, size, options);
      const buffered = size <= maxBufferedBytes ? await buffer(chunks) : undefined;
      // Without this signal, the SDK would wait indefinitely for the remainder of a failed body.
      const bodyFailure = new AbortController();
      const signals = [bodyFailure.signal, ...(options?.signal ? [options.signal] : [])];
      await monitorRequest(
        ({ abortSignal, awaitCaller }) => {
          if (buffered) return s3.putObject({ ...object, Body: buffered }, { abortSignal });
          const Body = Readable.from(sliceUpload(chunks, awaitCaller), { objectMode: false });
          Body.on('error', (error) => bodyFailure.abort(error));
          return s3.putObject({ ...object, Body }, { abortSignal }).finally(() => Body.destroy());
        },
        { signal: AbortSignal.any(signals) },
      );
    },

    async get(key, range, options) {
      const object = {
        Bucket,
        Key: toObjectKey(key),
        Range: range && `bytes=${range.start}-${range.end}`,
      };
      const response = await monitorRequest(
        ({ abortSignal }) => s3.getObject(object, { abortSignal }).catch(ignoreNotFound),
        options,
      );
      const body = response?.Body?.transformToWebStream();
      return body && monitorDownload(body as ReadableStream<Uint8Array>);
    },

    async sizeOf(key, options) {
      const object = { Bucket, Key: toObjectKey(key) };
      const response = await monitorRequest(
        ({ abortSignal }) => s3.headObject(object, { abortSignal }).catch(ignoreNotFound),
        options,
      );
      // A HEAD response does not distinguish a missing key from a missing bucket.
      if (!response) await check();
      return response?.ContentLength;
    },

    remove: deleteObjects,

    async *list(options) {
      for await (const keys of listKeyPages(prefix, options)) yield* keys;
    },

    // Each object is written by one atomic request, so no partial data can remain.
    async removeUnfinished() {},

    check,
  });
}

/** Yields small slices, so that each one that the connection accepts restarts the idle timeout. */
async function* sliceUpload(
  chunks: AsyncGenerator<Uint8Array>,
  awaitCaller: MonitoredRequest['awaitCaller'],
) {
  async function* generateSlices() {
    for await (const chunk of chunks) {
      for (let offset = 0; offset < chunk.length; offset += uploadSliceBytes) {
        yield chunk.subarray(offset, offset + uploadSliceBytes);
      }
    }
  }
  await using slices = generateSlices();
  while (true) {
    const { done, value } = await awaitCaller(slices.next());
    if (done) return;
    yield value;
  }
}

function ignoreNotFound(error: unknown): undefined {
  if (!(error instanceof NoSuchKey || error instanceof NotFound)) throw error;
}
