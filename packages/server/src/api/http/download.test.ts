import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createCaller, getRefusalReason } from '../../../test/user.ts';
import { getRequestImages, getRequestText } from '../../../test/provider.ts';
import { createImage, createPng } from '../../../test/samples.ts';
import { startSatchelForFile } from '../../../test/satchel.ts';
import { isAttachmentId } from '../../index.ts';

const server = startSatchelForFile();

test('a download is inert, named, and served by range', async () => {
  const chat = await server.user.createChat();
  const id = await chat.upload('страница "1".html', '<p>0123456789</p>');
  const whole = await chat.download(`${id}?disposition=inline`);

  expect(Object.fromEntries(whole.headers)).toMatchObject({
    'content-length': '17',
    'content-security-policy': 'sandbox',
    'x-content-type-options': 'nosniff',
    'cache-control': 'private, no-store',
  });
  expect(decodeURIComponent(whole.headers.get('content-disposition'))).toMatch(
    /^attachment;.*страница "1"\.html$/,
  );
  for (const [range, status, text] of [
    ['3-6', 206, '0123'],
    ['-4', 206, '</p>'],
    ['99-', 416, ''],
    ['x', 200, '<p>0123456789</p>'],
  ]) {
    const response = await chat.download(id, { headers: { range: `bytes=${range}` } });
    expect([response.status, await response.text()]).toEqual([status, text]);
  }
});

test.each([
  ['BMW service history', 'text/plain'],
  ['GIF files are old', 'text/plain'],
  ['a padded export\0\0\0\0\0', 'text/plain'],
  ['\0'.repeat(99), 'application/octet-stream'],
  ['\u001b[31mred\u001b[0m\u0007', 'text/plain'],
  [`x${'я'.repeat(40_000)}`, 'text/plain'],
  [Buffer.from('\ufeffa,b\r\n1,2', 'utf16le'), 'text/plain'],
  [
    Buffer.from(Array.from({ length: 999 }, (_, index) => (index * 7) % 256)),
    'application/octet-stream',
  ],
])('content decides the type of file %#', async (content, mediaType) => {
  const answer = await (await server.user.createChat()).tryUpload('photo.png', content);
  expect(answer.mediaType ?? answer.details.mediaType).toBe(mediaType);
});

test('a thumbnail comes in one of a few sizes, and no cache keeps it', async () => {
  const chat = await server.user.createChat();
  const id = await chat.upload('wide.png', await createImage(1000, 500).png().toBuffer());
  const response = await chat.download(`${id}/view?size=300`);

  expect(await sharp(await response.bytes()).metadata()).toMatchObject({ width: 320, height: 160 });
  expect(response.headers.get('cache-control')).toBe('private, no-store');
  expect((await chat.download(`${id}/view?page=2`)).status).toBe(404);
  await chat.remove(id);
  expect((await chat.download(`${id}/view?size=300`)).status).toBe(404);
});

test("what is someone else's answers exactly as what is missing or malformed", async () => {
  const chat = await server.user.createChat();
  const id = await chat.upload('a.png', await createPng());
  const stranger = await server.signUp();
  const answers = [];
  for (const [chatId, path] of [
    [chat.id, id],
    [chat.id, `${id}/view`],
    [randomUUID(), randomUUID()],
    ['x', '%00'],
  ]) {
    const response = await stranger.openChat(chatId).download(path);
    answers.push(`${response.status} ${await response.text()}`);
  }

  expect([...new Set(answers)]).toEqual([expect.stringMatching(/^404 /)]);
  const address = { chatId: chat.id, attachmentId: id };
  const { attachments, chats, messages } = stranger.trpc;
  for (const call of [
    () => attachments.get.query(address),
    () => attachments.sections.query(address),
    () => attachments.image.details.query(address),
    () => attachments.preview.query({ ...address, model: 'mock/seeing', attachmentIds: [id] }),
    () => chats.rename.mutate({ ...address, title: 'Mine' }),
    () => chats.delete.mutate(address),
    () => messages.stop.mutate(address),
  ]) {
    expect(await getRefusalReason(call())).toBe('not_found');
  }
  expect(
    await getRefusalReason(createCaller(server, {}).trpc.attachments.image.details.query(address)),
  ).toBe('unauthorized');
});

test.each([
  ['missing', () => {}],
  ['a directory', mkdirSync],
  ...(process.platform === 'win32' ? [] : [['a pipe', (path) => execFileSync('mkfifo', [path])]]),
])('bytes that are %s spoil nothing else', async (_, replace) => {
  const chat = await (await server.signUp()).createChat();
  const id = await chat.upload('lost.png', await createPng());
  await chat.sendAndWait({ attachmentIds: [id] });
  const directory = join(server.filesDirectory, chat.id);
  const path = join(directory, readdirSync(directory)[0]);
  rmSync(path);
  replace(path);

  const response = await chat.download(id);
  expect([response.status, (await response.json()).error.reason]).toEqual([410, 'gone']);
  expect(await getRefusalReason(chat.send({ attachmentIds: [id] }))).toBe('gone');
  const { request, reply } = await chat.sendAndWait('Still there?');
  expect(getRequestImages(request)).toEqual([]);
  expect(getRequestText(request, 'user')).toMatch(/lost\.png.*missing/);
  expect(reply.parts[0]).toEqual({ type: 'notice', kind: 'images_missing', names: ['lost.png'] });
  expect((await chat.download(await chat.upload('again.png', await createPng()))).status).toBe(200);
});

test('a host program adds a file and reads an image back', async () => {
  const { user, satchel } = server;
  const [chat, other] = [await user.createChat(), await user.createChat()];
  const addFile = (name, bytes) =>
    satchel.ingestFile({ ownerId: user.id, chatId: chat.id, name, bytes });
  const [image, note] = [
    await addFile('a.png', await createPng()),
    await addFile('a.txt', Buffer.from('text')),
  ];

  expect(await satchel.readChatImage({ chatId: chat.id, attachmentId: image.id })).toEqual({
    id: image.id,
    name: 'a.png',
    mediaType: 'image/png',
    authorId: user.id,
    bytes: Buffer.from(await (await chat.download(image.id)).bytes()),
  });
  for (const [chatId, attachmentId] of [
    [other.id, image.id],
    [chat.id, note.id],
    [chat.id, '..'],
  ]) {
    expect(await satchel.readChatImage({ chatId, attachmentId })).toBeUndefined();
  }
  expect([image.id, '..', 7].map(isAttachmentId)).toEqual([true, false, false]);
});
