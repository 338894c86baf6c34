import { randomBytes, randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import type { AttachmentStorage, BlobKey, ByteRange } from './index.ts';

/** Declares the tests that every adapter must pass. The storage need not start empty. */
export function describeAttachmentStorageContract(
  createStorage: () => AttachmentStorage | Promise<AttachmentStorage>,
) {
  describe('the attachment storage contract', () => {
    let storage: AttachmentStorage;
    let key: BlobKey;

    beforeEach(async () => {
      storage = await createStorage();
      key = { chatId: randomUUID(), name: `${randomUUID()}.1` };
      return async () =>
        storage.remove((await listNames(key.chatId)).map((name) => ({ ...key, name })));
    });

    const putText = (target: BlobKey, text: string) =>
      storage.put(target, Buffer.from(text), text.length);

    async function readText(target: BlobKey, range?: ByteRange) {
      const stream = await storage.get(target, range);
      return stream && new Response(stream).text();
    }

    async function listNames(chatId: string) {
      const keys = await Array.fromAsync(storage.list());
      return keys.flatMap((listed) => (listed.chatId === chatId ? [listed.name] : [])).sort();
    }

    test('is reachable', () => expect(storage.check()).resolves.toBeUndefined());

    test.each([0, 1, 3_000_001])('returns %i bytes, whole or streamed', async (size) => {
      const bytes = randomBytes(size);
      for (const body of [bytes, streamChunks(bytes.subarray(0, 10), '', bytes.subarray(10), '')]) {
        await storage.put(key, body, size);
        const stored = await new Response(await storage.get(key)).bytes();
        expect(bytes.equals(stored)).toBe(true);
        expect(await storage.sizeOf(key)).toBe(size);
        await storage.remove([key]);
      }
    });

    test('returns undefined for a missing key', async () => {
      expect(await storage.get(key)).toBeUndefined();
      expect(await storage.get(key, { start: 0, end: 1 })).toBeUndefined();
      expect(await storage.sizeOf(key)).toBeUndefined();
    });

    test.each([
      [0, 0, '0'],
      [2, 5, '2345'],
      [9, 9, '9'],
      [7, 99, '789'],
    ])('reads the range %i-%i', async (start, end, expected) => {
      await putText(key, '0123456789');
      expect(await readText(key, { start, end })).toBe(expected);
    });

    test('still reads a key after a cancelled download', async () => {
      await putText(key, 'x'.repeat(1_000_000));
      await (await storage.get(key))?.cancel();
      expect(await readText(key, { start: 0, end: 1 })).toBe('xx');
    });

    test('shows the old bytes until the new ones are complete', async () => {
      await putText(key, 'old');
      async function* generateBody() {
        yield Buffer.from('ne');
        expect(await readText(key)).toBe('old');
        await storage.removeUnfinished(new Date(Date.now() - 60_000));
        yield Buffer.from('w!');
      }
      await storage.put(key, generateBody(), 4);
      expect(await readText(key)).toBe('new!');
    });

    test.each([
      ['fails midway', () => streamChunks('ne', new Error('Connection reset')), /Connection reset/],
      [
        'fails at its very end',
        () => streamChunks('new!', new Error('Connection reset')),
        /Connection reset/,
      ],
      ['is too short', () => streamChunks('new'), /announced/],
      ['is too long', () => streamChunks('new!', '!'), /announced/],
    ])('changes nothing when a body %s', async (_, body, message) => {
      await putText(key, 'old');
      await expect(storage.put(key, body(), 4)).rejects.toThrow(message);
      await expect(storage.put({ ...key, name: 'fresh' }, body(), 4)).rejects.toThrow(message);
      expect(await readText(key)).toBe('old');
      expect(await listNames(key.chatId)).toEqual([key.name]);
    });

    test.each([
      ['fails midway', [new Error('Connection reset')]],
      ['is too short', []],
      ['is too long', ['!', '!']],
    ])('keeps no part of a large body that %s', async (_, ending) => {
      const body = streamChunks(randomBytes(3_000_000), ...ending);
      await expect(storage.put(key, body, 3_000_001)).rejects.toThrow(/Connection reset|announced/);
      // A remote store detects the closed connection asynchronously.
      await expect.poll(() => storage.sizeOf(key)).toBeUndefined();
    });

    test('removes the given keys, missing ones too, and no others', async () => {
      const createKey = (name: string) => ({ ...key, name });
      await Promise.all(['a', 'a.1', 'b'].map((name) => putText(createKey(name), name)));
      await storage.remove([]);
      await storage.remove(['a', 'b', 'missing'].map(createKey));
      expect(await listNames(key.chatId)).toEqual(['a.1']);
    });

    test('keeps finished files when it clears unfinished ones', async () => {
      await putText(key, 'kept');
      await storage.removeUnfinished(new Date(Date.now() + 60_000));
      expect(await readText(key)).toBe('kept');
    });

    test('rejects every call whose signal is already aborted, and changes nothing', async () => {
      await putText(key, 'old');
      const options = { signal: AbortSignal.abort(new Error('Shutting down')) };
      const calls = [
        storage.put(key, Buffer.from('new'), 3, options),
        storage.get(key, undefined, options),
        storage.sizeOf(key, options),
        storage.remove([key], options),
        Array.fromAsync(storage.list(options)),
        storage.removeUnfinished(new Date(), options),
        storage.check(options),
      ];
      await Promise.all(calls.map((call) => expect(call).rejects.toBe(options.signal.reason)));
      expect(await readText(key)).toBe('old');
    });

    test.each([10, 3_000_000])('aborts a put whose body stalls after %i bytes', async (size) => {
      const controller = new AbortController();
      async function* streamStalledBody() {
        yield randomBytes(size);
        setImmediate(() => controller.abort());
        await new Promise(() => {});
      }
      const pending = storage.put(key, streamStalledBody(), size + 1, controller);
      await expect(pending).rejects.toMatchObject({ name: 'AbortError' });
      await expect.poll(() => storage.sizeOf(key)).toBeUndefined();
    });

    test('aborts a download that has started', async () => {
      await putText(key, 'x'.repeat(3_000_000));
      const controller = new AbortController();
      const stream = await storage.get(key, undefined, controller);
      controller.abort();
      await expect(new Response(stream).text()).rejects.toMatchObject({ name: 'AbortError' });
    });

    test.each(['', '.', '..', 'a/b', 'a\\b', 'A'])('rejects %j in a key', async (segment) => {
      for (const invalidKey of [
        { ...key, chatId: segment },
        { ...key, name: segment },
      ]) {
        await expect(putText(invalidKey, 'a')).rejects.toThrow(TypeError);
        await expect(storage.get(invalidKey)).rejects.toThrow(TypeError);
        await expect(storage.sizeOf(invalidKey)).rejects.toThrow(TypeError);
        await expect(storage.remove([invalidKey])).rejects.toThrow(TypeError);
      }
    });
  });
}

async function* streamChunks(...steps: (string | Uint8Array | Error)[]) {
  for (const step of steps) {
    if (step instanceof Error) throw step;
    yield Buffer.from(step);
  }
}
