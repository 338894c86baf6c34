import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { createCaller, getRefusalReason } from '../../test/user.ts';
import { createNoiseImage, createImage, createPng } from '../../test/samples.ts';
import {
  restartSatchelForTest,
  startSatchelForFile,
  startSatchelForTest,
} from '../../test/satchel.ts';
import { resolveLimits, limitsFromEnvironment } from '../runtime/limits.ts';

/** Starts an upload whose body stays open, so that the test controls the rest of it. */
function openUpload(server, user, chat) {
  const upload = request(`${server.url}/api/chat/${chat.id}/attachments`, {
    method: 'POST',
    headers: { ...user.headers, 'content-type': 'multipart/form-data; boundary=b' },
  });
  const answer = new Promise((resolve) => upload.on('response', resolve).on('error', resolve));
  upload.write(
    '--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nsome text',
  );
  return { upload, answer };
}

describe('with small limits', () => {
  const limits = {
    maxFileBytes: 100_000,
    maxUnsentFiles: 5,
    maxUnsentBytes: 250_000,
    maxStoredBytes: 400_000,
    maxMessageFiles: 3,
    maxMessageBytes: 200_000,
    maxMessageLength: 1000,
    maxJsonBytes: 20_000,
    maxSections: 24,
    maxParallelUploads: 20,
    maxParallelUploadsPerUser: 20,
  };
  const server = startSatchelForFile({ limits });
  const createText = (count) => 'word '.repeat(count / 5);
  const createChat = async () => (await server.signUp()).createChat();
  const uploadFilesConcurrently = async (chat, content) =>
    (
      await Promise.all(
        Array.from({ length: 20 }, (_, index) => chat.tryUpload('a.txt', content + index)),
      )
    ).map(({ reason }) => reason);

  test('twenty uploads at once cannot pass the count or the size of unsent files', async () => {
    const before = (await server.listStoredKeys()).length;
    const [counted, weighed] = [
      await uploadFilesConcurrently(await createChat(), 'short'),
      await uploadFilesConcurrently(await createChat(), createText(90_000)),
    ];

    expect(counted.filter((reason) => reason === 'too_many_unsent')).toHaveLength(15);
    expect(weighed.filter((reason) => reason === 'too_many_unsent')).toHaveLength(18);
    expect(await server.listStoredKeys()).toHaveLength(before + 5 + 2);
  });

  test('sent files count against the storage quota until their chat is deleted', async () => {
    const user = await server.signUp();
    const [full, other] = [await user.createChat(), await user.createChat()];
    for (let n = 0; n < 4; n++)
      await full.sendAndWait({
        attachmentIds: [await full.upload('a.txt', createText(90_000) + n)],
      });

    expect(await other.tryUpload('b.txt', createText(90_000))).toMatchObject({
      status: 507,
      reason: 'quota_exceeded',
    });
    await full.delete();
    expect(await other.tryUpload('b.txt', createText(90_000))).toMatchObject({ status: 201 });
  });

  test('an oversize body is refused before it ends, and leaves nothing', async () => {
    const user = await server.signUp();
    const { upload, answer } = openUpload(server, user, await user.createChat());
    upload.write(createText(200_000));

    expect((await answer).statusCode).toBe(413);
    upload.destroy();
    expect(readdirSync(server.stagingDirectory)).toEqual([]);
    expect(await user.trpc.attachments.usage.query()).toEqual({
      storedBytes: 0,
      unsentBytes: 0,
      unsentFiles: 0,
    });
  });

  test('a refusal names the file, the cause and the limit', async () => {
    const chat = await createChat();
    expect(await chat.tryUpload('big.txt', createText(100_005))).toMatchObject({
      reason: 'too_large',
      message: expect.stringMatching(/^“big\.txt”: .*100 kB/),
      details: { name: 'big.txt', maxBytes: 100_000 },
    });
    expect(await chat.tryUpload('long.txt', createText(100_000))).toMatchObject({
      reason: 'too_complex',
    });
    expect(await chat.tryUpload('none.txt', '')).toMatchObject({ status: 422, reason: 'empty' });
  });

  test('a refused send changes nothing', async () => {
    const chat = await createChat();
    const ids = [];
    for (const size of [80_000, 80_000, 80_000, 5])
      ids.push(await chat.upload('a.txt', createText(size)));
    const elsewhere = await (await createChat()).upload('a.txt', 'not yours');

    for (const [reason, input] of [
      ['too_many_files', { attachmentIds: ids }],
      ['message_too_large', { attachmentIds: ids.slice(0, 3) }],
      ['message_too_large', { text: createText(1005) }],
      ['too_large', { text: createText(25_000) }],
      ['bad_request', { attachmentIds: [ids[0], ids[0]] }],
      ['bad_request', { text: 7 }],
      ['not_found', { attachmentIds: [ids[0], elsewhere] }],
      ['not_found', { attachmentIds: ['../secret'] }],
      ['empty_message', { text: ' \n' }],
      ['command_with_files', { text: '/compact', attachmentIds: [ids[0]] }],
      ['unknown_model', { model: 'mock/other', attachmentIds: [ids[0]] }],
    ]) {
      expect(await getRefusalReason(chat.send(input))).toBe(reason);
    }
    const { messages, attachments } = await chat.get();
    expect([messages, attachments.map(({ state }) => state)]).toEqual([
      [],
      ['unsent', 'unsent', 'unsent', 'unsent'],
    ]);
  });

  test.each([
    ['no form', { body: 'text' }],
    ['no file field', { body: new URLSearchParams({ file: 'text' }) }],
    [
      'a cut-off form',
      {
        body: '--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\ntext',
        headers: { 'content-type': 'multipart/form-data; boundary=b' },
      },
    ],
  ])('%s is a bad request', async (_, init) => {
    expect(await (await createChat()).tryUpload('', '', init)).toMatchObject({
      status: 400,
      reason: 'bad_request',
    });
  });
});

test('a slot is held while a body arrives, and freed when its connection drops', async () => {
  const server = await startSatchelForTest({ limits: { maxParallelUploadsPerUser: 1 } });
  const user = await server.signUp();
  const chat = await user.createChat();
  const { upload } = openUpload(server, user, chat);
  await expect.poll(() => readdirSync(server.stagingDirectory)).toHaveLength(1);

  const refused = await user.http(`/api/chat/${chat.id}/attachments`, { method: 'POST' });
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '1']);
  expect(
    await (await (await server.signUp()).createChat()).tryUpload('a.txt', 'others go on'),
  ).toMatchObject({ status: 201 });

  upload.destroy();
  await expect.poll(() => chat.tryUpload('a.txt', 'again')).toMatchObject({ status: 201 });
  expect(readdirSync(server.stagingDirectory)).toEqual([]);
});

test('a sender who stalls is cut off', async () => {
  const server = await startSatchelForTest({ limits: { uploadStallMs: 50 } });
  const user = await server.signUp();
  expect((await openUpload(server, user, await user.createChat()).answer).statusCode).toBe(400);
});

test('accepted types judge the type that a file came with, at upload and again at send', async () => {
  const wide = await startSatchelForTest();
  const user = await wide.signUp();
  const { id } = await user.createChat();
  const earlier = await user.openChat(id).upload('notes.txt', 'from before');
  const narrow = await restartSatchelForTest(wide, { acceptedMediaTypes: ['image/png'] });
  const chat = createCaller(narrow, user.headers).openChat(id);

  expect(
    await chat.tryUpload('photo.png', await createNoiseImage(1400).png().toBuffer()),
  ).toMatchObject({
    mediaType: 'image/jpeg',
    sourceMediaType: 'image/png',
  });
  expect(await chat.tryUpload('a.png', await createImage().jpeg().toBuffer())).toMatchObject({
    status: 415,
    message: '“a.png”: JPEG files are not accepted here. Accepted: PNG.',
  });
  expect(
    await getRefusalReason(
      narrow.satchel.ingestFile({
        ownerId: user.id,
        chatId: id,
        name: 'a.txt',
        bytes: Buffer.from('text'),
      }),
    ),
  ).toBe('unsupported_type');
  expect(await getRefusalReason(chat.send({ attachmentIds: [earlier] }))).toBe('unsupported_type');
  expect(
    (await chat.sendAndWait({ attachmentIds: [await chat.upload('b.png', await createPng())] }))
      .reply.status,
  ).toBe('done');
});

test('limits come from the environment, and a wrong one is named', () => {
  expect(
    limitsFromEnvironment({ SATCHEL_MAX_UNSENT_FILES: '7', SATCHEL_IMAGE_CACHE_BYTES: '0' }),
  ).toEqual({ maxUnsentFiles: 7, imageCacheBytes: 0 });
  for (const value of ['25MB', '0', '-1', '1.5']) {
    expect(() => resolveLimits(limitsFromEnvironment({ SATCHEL_MAX_FILE_BYTES: value }))).toThrow(
      'SATCHEL_MAX_FILE_BYTES',
    );
  }
});
