import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { createPdf, drawText } from '../../../plugins/pdf/test/pdfs.ts';
import { findDocExample } from '../../../scripts/test/docs.ts';
import { pendingForever, getRequestText } from '../../server/test/provider.ts';
import { createLogText, createTempPath } from '../../server/test/samples.ts';
import { startSatchelForFile } from '../../server/test/satchel.ts';
import { createApiKey, createTestClient } from '../test/client.ts';
import { startFaultProxy } from '../test/fault-proxy.ts';
import { applyReplyUpdate, createSatchelClient, SatchelError } from './index.ts';

const server = startSatchelForFile();

test('a file is uploaded, sent and downloaded', async () => {
  const client = await createTestClient(server);
  const { id: chatId } = await client.chats.create.mutate({});
  const name = 'Q3 "final" – отчёт.txt';
  const file = await client.upload({ chatId, file: new File(['Sales rose.'], name) });
  expect(file).toMatchObject({ name, mediaType: 'text/plain', size: 11 });

  server.provider.script.push([{ reasoning: 'Hm.' }, 'They ', 'rose.']);
  const message = { chatId, model: 'mock/seeing', text: 'Sales?', attachmentIds: [file.id] };
  const { replyId } = await client.messages.send.mutate(message);
  const updates = await Array.fromAsync(client.reply({ chatId, replyId }));
  expect(updates.reduce(applyReplyUpdate, [])).toMatchObject([
    { text: 'Hm.' },
    { text: 'They rose.' },
  ]);
  expect(updates.map(({ added }) => added).join('')).toBe('They rose.');

  const response = await client.download({ chatId, attachmentId: file.id });
  expect(await response.text()).toBe('Sales rose.');
});

test('every kind of call throws one error, with the reason', async () => {
  const callEveryMethod = (client, address = { chatId: 'x', attachmentId: 'y', replyId: 'z' }) => [
    client.chats.get.query(address),
    client.chats.delete.mutate(address),
    client.upload({ ...address, file: new Blob(['text']) }),
    client.download(address),
    client.removeAttachment(address),
    client.reply(address).next(),
  ];
  const proxy = await startFaultProxy(server);
  proxy.disconnect();
  const clients = {
    not_found: await createTestClient(server),
    unauthorized: createSatchelClient({ url: `${server.url}/`, apiKey: 'wrong' }),
  };
  for (const [reason, client] of Object.entries(clients)) {
    for (const { reason: error } of await Promise.allSettled(callEveryMethod(client))) {
      expect(error).toBeInstanceOf(SatchelError);
      expect(error.reason).toBe(reason);
    }
  }
  const disconnectedClient = createSatchelClient({ url: proxy.url });
  await expect(disconnectedClient.chats.list.query()).rejects.toMatchObject({ reason: 'network' });
});

async function createChat(url = server.url) {
  const client = await createTestClient(server, url);
  return { client, chatId: (await client.chats.create.mutate({})).id };
}

test.each([
  ['a Blob', (bytes) => new Blob([bytes]), true],
  ['a web stream', (bytes) => new Blob([bytes]).stream(), false],
  ['a Node stream', (bytes) => Readable.from([bytes]), false],
])('%s is uploaded with progress', async (_, createSource, hasTotal) => {
  const { client, chatId } = await createChat();
  const bytes = Buffer.from(createLogText(12_000));
  const steps = [];
  const upload = {
    file: createSource(bytes),
    name: 'log.txt',
    onProgress: (step) => steps.push(step),
  };
  const { id: attachmentId, size } = await client.upload({ chatId, ...upload });
  expect(size).toBe(bytes.length);
  expect(steps.length).toBeGreaterThan(1);
  expect(steps.at(-1)).toEqual({ sent: size, total: hasTotal ? size : undefined });

  await client.removeAttachment({ chatId, attachmentId });
  expect((await client.chats.get.query({ chatId })).attachments).toEqual([]);
});

test('an endless stream gets its refusal while it is still being sent', async () => {
  const { client, chatId } = await createChat();
  async function* createInfiniteStream() {
    for (;;) yield Buffer.alloc(2 ** 20, 'a');
  }
  await expect(
    client.upload({ chatId, file: createInfiniteStream(), name: 'big.txt' }),
  ).rejects.toMatchObject({
    reason: 'too_large',
    details: { name: 'big.txt', maxBytes: 25 * 2 ** 20 },
  });
});

test('an upload that is aborted, or whose source fails, says which and leaves nothing', async () => {
  const { client, chatId } = await createChat();
  async function* createStreamWithCallback(next) {
    yield Buffer.from('The start');
    await next();
  }
  const controller = new AbortController();
  const { signal } = controller;
  const stalled = createStreamWithCallback(() => (controller.abort(), pendingForever));
  await expect(client.upload({ chatId, file: stalled, signal })).rejects.toMatchObject({
    reason: 'aborted',
  });
  const failing = createStreamWithCallback(() => Promise.reject(new Error('the disk failed')));
  await expect(client.upload({ chatId, file: failing })).rejects.toThrow('the disk failed');
  expect((await client.chats.get.query({ chatId })).attachments).toEqual([]);
});

test('a query may have more input than a URL holds', async () => {
  const { client, chatId } = await createChat();
  const input = { chatId, model: 'mock/seeing', attachmentIds: [], text: '文'.repeat(20_000) };
  expect(await client.attachments.preview.query(input)).toMatchObject({ files: [] });
});

test('a reply resumes after a drop with no gap and no repeat, and ends when aborted', async () => {
  const proxy = await startFaultProxy(server);
  const { client, chatId } = await createChat(proxy.url);
  const gate = Promise.withResolvers();
  server.provider.script.push(['One', gate.promise, ', two.', pendingForever]);
  const { replyId } = await client.messages.send.mutate({ chatId, model: 'mock/bare', text: 'Go' });
  const controller = new AbortController();
  const updates = client.reply({ chatId, replyId, signal: controller.signal });
  const first = applyReplyUpdate([], (await updates.next()).value);

  proxy.disconnect();
  gate.resolve();
  setTimeout(proxy.restore, 400);
  const second = applyReplyUpdate(first, (await updates.next()).value);
  expect([first[0].text, second[0].text]).toEqual(['One', 'One, two.']);
  controller.abort();
  await expect(updates.next()).rejects.toMatchObject({ reason: 'aborted' });
});

test('URLs escape their ids', () => {
  const client = createSatchelClient({ url: '' });
  const file = { chatId: 'c', attachmentId: '../a' };
  const url = '/api/chat/c/attachments/..%2Fa';
  expect(client.downloadUrl({ ...file, inline: true })).toBe(`${url}?disposition=inline`);
  expect(client.viewUrl({ ...file, page: 2, size: 640 })).toBe(`${url}/view?page=2&size=640`);
});

test('the example in the docs uploads a PDF and prints the answer', async () => {
  const cwd = createTempPath();
  mkdirSync(cwd);
  const code = findDocExample('api.md', 'client.reply(');
  writeFileSync(
    join(cwd, 'example.mts'),
    code.replace('@satchel/client', new URL('index.ts', import.meta.url)),
  );
  writeFileSync(join(cwd, 'report.pdf'), createPdf([drawText('The harbour opens in March')]).bytes);
  server.provider.script.splice(0, Infinity, ['It opens ', 'in March.']);
  const env = { SATCHEL_URL: server.url, SATCHEL_API_KEY: await createApiKey(server) };
  const { stdout } = await promisify(execFile)(process.execPath, ['example.mts'], { cwd, env });
  expect(stdout).toBe('It opens in March.');
  expect(getRequestText(server.provider.requests.at(-1))).toContain('The harbour opens in March');
});
