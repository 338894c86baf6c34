import { S3 } from '@aws-sdk/client-s3';
import { hash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { describeAttachmentStorageContract } from './contract.ts';
import { StorageFullError, StorageUnavailableError } from './index.ts';
import { createS3AttachmentStorage } from './s3.ts';

const bucket = 'satchel-test';
const endpoint = process.env.TEST_S3_ENDPOINT;
const bytes = Buffer.from('bytes');

describe.skipIf(!endpoint)('on a real server', () => {
  const createStorage = () => createS3AttachmentStorage({ bucket, endpoint });

  describeAttachmentStorageContract(createStorage);

  test('lists and removes more keys than one request holds', async () => {
    const storage = createStorage();
    const chatId = randomUUID();
    const keys = Array.from({ length: 1020 }, (_, index) => ({ chatId, name: `${index}` }));
    for (let offset = 0; offset < keys.length; offset += 20) {
      await Promise.all(keys.slice(offset, offset + 20).map((key) => storage.put(key, bytes, 5)));
    }
    const listKeys = async () =>
      (await Array.fromAsync(storage.list())).filter((key) => key.chatId === chatId);
    expect(await listKeys()).toHaveLength(1020);
    await storage.remove(keys);
    expect(await listKeys()).toEqual([]);
  });

  test('ignores foreign objects in the bucket', async () => {
    const storage = createStorage();
    const s3 = new S3({ endpoint, region: 'us-east-1', forcePathStyle: true });
    const chatId = randomUUID();
    const foreign = [`${chatId}/a`, `satchel/${chatId}/Notes.txt`, `satchel/${chatId}/deep/a`];
    for (const Key of foreign) await s3.putObject({ Bucket: bucket, Key, Body: bytes });
    expect(await Array.fromAsync(storage.list())).not.toContainEqual(
      expect.objectContaining({ chatId }),
    );
    for (const Key of foreign) {
      expect(await s3.headObject({ Bucket: bucket, Key })).toMatchObject({ ContentLength: 5 });
      await s3.deleteObject({ Bucket: bucket, Key });
    }
  });

  test('does not report a missing bucket as a missing file', async () => {
    const storage = createS3AttachmentStorage({ bucket: 'no-such-bucket', endpoint });
    const key = { chatId: 'chat', name: 'file' };
    await expect(storage.get(key)).rejects.toThrow(/NoSuchBucket/);
    await expect(storage.sizeOf(key)).rejects.toThrow(StorageUnavailableError);
  });
});

describe('on a failing server', () => {
  const key = { chatId: 'chat', name: 'file' };
  const createErrorXml = (code) => `<Error><Code>${code}</Code><Message>No.</Message></Error>`;
  let storage, handleRequest;

  beforeEach(async () => {
    vi.stubEnv('AWS_ACCESS_KEY_ID', 'test');
    vi.stubEnv('AWS_SECRET_ACCESS_KEY', 'test');
    vi.stubEnv('AWS_PROFILE', undefined);
    const server = createServer((request, response) => handleRequest(request.resume(), response));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    storage = createS3AttachmentStorage({
      bucket,
      endpoint: `http://127.0.0.1:${server.address().port}`,
    });
    return () => {
      server.close().closeAllConnections();
      vi.unstubAllEnvs();
    };
  });

  test.each([
    ['drops connections', (request) => request.socket.destroy()],
    ['answers 503', (_, response) => response.writeHead(503).end(createErrorXml('SlowDown'))],
    [
      'stops responding, even during a download',
      (request, response) => {
        if (request.method === 'GET' && request.url.includes('/file')) response.write('by');
      },
    ],
  ])('is unavailable while it %s, and then recovers', async (_, failingHandler) => {
    handleRequest = failingHandler;
    const calls = [
      storage.check(),
      storage.put(key, bytes, 5),
      storage.put(key, Readable.from([Buffer.alloc(3_000_000)]), 3_000_000),
      storage.get(key).then((stream) => new Response(stream).text()),
      storage.sizeOf(key),
      storage.remove([key]),
      Array.fromAsync(storage.list()),
    ];
    await Promise.all(calls.map((call) => expect(call).rejects.toThrow(StorageUnavailableError)));
    handleRequest = (_, response) => response.end(bytes);
    await expect.poll(() => storage.check()).toBeUndefined();
    expect(await new Response(await storage.get(key)).text()).toBe('bytes');
  });

  test('lets a slow request continue while the store answers checks', async () => {
    let upload;
    handleRequest = (request, response) => {
      if (request.method === 'PUT') return (upload = response);
      response.end(() => upload.end());
    };
    await expect(storage.put(key, bytes, 5)).resolves.toBeUndefined();
  });

  test('times out on dead connections, but not on a slow producer or consumer', async () => {
    handleRequest = (request, response) => {
      const isCheck = request.method === 'HEAD' && !request.url.includes('/chat/');
      if (isCheck) response.end();
      else if (request.url.includes('/slow')) {
        request.on('end', () => response.end(request.method === 'GET' ? Buffer.alloc(9e6) : ''));
      } else if (request.url.includes('/partial')) response.write('by');
      else request.pause();
    };
    const slowKey = { ...key, name: 'slow' };
    const timedOut = Promise.withResolvers();
    async function* streamSlowBody() {
      yield Buffer.alloc(2e6);
      await timedOut.promise;
      yield bytes;
    }
    const slowUpload = storage.put(slowKey, streamSlowBody(), 2e6 + 5);
    const slowDownload = await storage.get(slowKey);
    const calls = [
      storage.put(key, bytes, 5),
      storage.put(key, Buffer.alloc(30e6), 30e6),
      storage.get(key),
      storage.get({ ...key, name: 'partial' }).then(buffer),
      storage.sizeOf(key),
      storage.remove([key]),
      Array.fromAsync(storage.list()),
    ];
    await Promise.all(calls.map((call) => expect(call).rejects.toThrow('(TimeoutError)')));
    timedOut.resolve();
    await expect(slowUpload).resolves.toBeUndefined();
    expect((await buffer(slowDownload)).length).toBe(9e6);
  });

  test('closes the connection of an aborted call', async () => {
    const controller = new AbortController();
    const closed = Promise.withResolvers();
    handleRequest = (_, response) => {
      response.on('close', closed.resolve);
      controller.abort();
    };
    await expect(storage.sizeOf(key, controller)).rejects.toMatchObject({ name: 'AbortError' });
    await closed.promise;
  });

  test('sends Content-MD5 with a batch delete', async () => {
    let actual, expected;
    handleRequest = async (request, response) => {
      actual = request.headers['content-md5'];
      expected = hash('md5', await buffer(request), 'base64');
      response.end('<DeleteResult/>');
    };
    await storage.remove([key]);
    expect(actual).toBe(expected);
  });

  test('reports a full bucket', async () => {
    handleRequest = (_, response) => response.writeHead(403).end(createErrorXml('QuotaExceeded'));
    await expect(storage.put(key, bytes, 5)).rejects.toThrow(StorageFullError);
  });

  test('deletes in batches, and reports a key that was not deleted', async () => {
    const results = ['', createErrorXml('AccessDenied')];
    handleRequest = (_, response) =>
      response.end(`<DeleteResult>${results.shift()}</DeleteResult>`);
    const keys = Array.from({ length: 1001 }, (_, index) => ({ ...key, name: `${index}` }));
    await expect(storage.remove(keys)).rejects.toThrow(/AccessDenied/);
  });
});
