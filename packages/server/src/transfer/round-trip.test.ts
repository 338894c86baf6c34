import { eq } from 'drizzle-orm';
import * as fc from 'fast-check';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { getRequestImages, getRequestText } from '../../test/provider.ts';
import { startSatchelForFile } from '../../test/satchel.ts';
import {
  readExportedChats,
  exportAs,
  importAs,
  extractZip,
  createZip,
} from '../../test/transfer.ts';
import { loadMessageTree } from '../chats/branches.ts';
import { chats } from '../db/schema/chats.ts';

const server = startSatchelForFile();

const createNoise = (width, height) =>
  sharp({
    create: { width, height, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 30 } },
  });

/** Loads all stored data of `chatId`, with ids replaced by their index in order of occurrence. */
async function loadStoredChat(user, chatId) {
  const [row] = await server.db.orm.select().from(chats).where(eq(chats.id, chatId));
  const messages = await loadMessageTree(server.db.orm, chatId);
  const chat = user.openChat(chatId);
  const files = [];
  for (const file of (await chat.get()).attachments.sort((a, b) => a.name.localeCompare(b.name))) {
    const bytes = await (await chat.download(file.id)).bytes();
    files.push({ ...file, bytes: Buffer.from(bytes).toString('base64') });
  }
  const local = ['ownerId', 'fingerprint', 'sequence', 'serverId', 'clientMessageId'];
  const ids = [];
  // Normalizes `tokens` to 0 or 1, since different ids have different token counts.
  for (const message of messages) message.tokens = Math.sign(message.tokens);
  const json = JSON.stringify({ row, messages, files }, (key, value) =>
    local.includes(key) ? undefined : value,
  ).replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, (id) => {
    if (!ids.includes(id)) ids.push(id);
    return `id${ids.indexOf(id)}`;
  });
  return JSON.parse(json);
}

const fileIds = [1, 2, 3].map((n) => `00000000-0000-4000-8000-00000000000${n}`);
const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('\ufeff', '"\\\n', ...fileIds.map((id) => `[p. 1](attachment:${id}#1)`)),
);
const date = fc.date({ min: new Date('2020'), max: new Date('2026'), noInvalidDate: true });
const callId = fc.constantFrom('a', 'b');
const part = fc.oneof(
  fc.record({ type: fc.constantFrom('text', 'reasoning'), text }),
  fc.record({ type: fc.constant('file'), at: fc.nat(2), whole: fc.boolean() }),
  fc.record({
    type: fc.constant('tool-call'),
    callId,
    name: text,
    input: fc.dictionary(text, text),
  }),
  fc.record({
    type: fc.constant('tool-result'),
    callId,
    name: text,
    output: text,
    failed: fc.boolean(),
  }),
  fc.record({
    type: fc.constant('notice'),
    kind: fc.constant('images_evicted'),
    names: fc.array(text),
  }),
);
const message = fc.record({
  parentAt: fc.nat(),
  role: fc.constantFrom('user', 'assistant'),
  status: fc.constantFrom('done', 'stopped', 'failed'),
  parts: fc.array(part, { maxLength: 4 }),
  createdAt: date,
  day: date.map((day) => day.toISOString().slice(0, 10)),
  model: fc.option(text),
  failure: fc.option(fc.record({ kind: fc.constant('temporary'), message: text })),
  summary: fc.option(fc.record({ text, forWindow: fc.option(fc.nat()) })),
});
const file = fc.record({
  name: text,
  bytes: fc.oneof(
    fc.uint8Array({ minLength: 1 }),
    text.map((words) => Buffer.from(`Words: ${words}`)),
  ),
  madeByModel: fc.boolean(),
  createdAt: date,
});
const anyChat = fc
  .record({
    title: text,
    draft: text,
    createdAt: date,
    updatedAt: date,
    leafAt: fc.nat(),
    files: fc.tuple(file, file, file),
    messages: fc.array(message, { minLength: 1, maxLength: 10 }),
  })
  .map(({ leafAt, files, messages, ...chat }) => ({
    ...chat,
    leafId: String(leafAt % messages.length),
    messages: messages.map(({ parentAt, parts, ...message }, index) => ({
      ...message,
      id: String(index),
      parentId: String((parentAt % (index + 1)) - 1),
      parts: parts.map(({ at: index, ...part }) =>
        part.type === 'file'
          ? {
              ...part,
              file: {
                ...files[index],
                id: fileIds[index],
                name: `${index} ${files[index].name}.x${index}`,
              },
            }
          : part,
      ),
    })),
  }));

test('export then import is the identity', async () => {
  const { user, satchel } = server;
  const other = await server.signUp();
  await fc.assert(
    fc.asyncProperty(anyChat, async (chat) => {
      const { chatId } = await satchel.importChat({ ownerId: user.id, chat });
      const { chatIds, skipped, filesAsNotes } = await importAs(
        other,
        await exportAs(user, chatId),
      );
      expect([skipped, filesAsNotes]).toEqual([[], {}]);
      const before = await loadStoredChat(user, chatId);
      expect(before.messages).toHaveLength(chat.messages.length);
      expect(await loadStoredChat(other, chatIds[0])).toEqual(before);
    }),
    { seed: 8, numRuns: 25, endOnFailure: true },
  );
});

test('a chat that was really held comes back the same, and is carried on the same', async () => {
  const [user, other] = [await server.signUp(), await server.signUp()];
  const chat = await user.createChat();
  const photo = await chat.upload('photo.webp', await createNoise(2400, 300).webp().toBuffer());
  const long = await chat.upload('long.txt', 'A line of the long report.\n'.repeat(6000));
  await expect.poll(async () => (await chat.getAttachment(long)).complete).toBe(true);
  const first = await chat.sendAndWait({
    text: 'Hi',
    attachmentIds: [photo, long],
    wholeIds: [long],
  });
  await chat.sendAndWait(
    { text: 'Read it', attachmentIds: [photo, long], wholeIds: [long], replaces: first.messageId },
    { tool: 'read_attachment', input: { attachmentId: long, from: 2, to: 2 } },
    { tool: 'send_file', input: { name: 'notes.md', content: '# Notes' } },
    `See [section 2](attachment:${long}#2).`,
  );

  const zip = await exportAs(user);
  const result = await importAs(other, zip);
  expect(result).toMatchObject({ status: 200, skipped: [], files: 3, alreadyPresent: 0 });
  const copy = other.openChat(result.chatIds[0]);
  expect(await loadStoredChat(other, copy.id)).toEqual(await loadStoredChat(user, chat.id));
  expect(JSON.stringify(await copy.get())).not.toContain(long);

  const [original, again] = [await chat.sendAndWait('More'), await copy.sendAndWait('More')];
  const stripIds = ({ request }) => getRequestText(request).replace(/[\da-f-]{36}/g, 'ID');
  expect(stripIds(again)).toBe(stripIds(original));
  expect(getRequestImages(again.request)).toEqual(getRequestImages(original.request));

  // Neither the original nor a copy is imported again, even after new messages.
  for (const item of [user, other])
    expect(await importAs(item, zip)).toMatchObject({ chatIds: [], alreadyPresent: 1 });
  await copy.delete();
  expect((await importAs(other, zip)).chatIds).toHaveLength(1);

  const entries = await extractZip(zip);
  const markdown = Object.keys(entries).find((name) => name.endsWith('/chat.md'));
  expect(String(entries[markdown])).toContain('![photo.webp](files/1-photo.jpg)');
  expect(String(entries[markdown])).toContain('See [section 2](files/2-long.txt#page=2).');
  expect(entries[markdown.replace('chat.md', 'files/3-notes.md')]).toEqual(Buffer.from('# Notes'));
});

test('an export holds only the chats of the caller, and survives lost bytes', async () => {
  const [user, other] = [await server.signUp(), await server.signUp()];
  const chat = await user.createChat();
  const lost = await chat.upload('lost.txt', 'Soon gone.');
  await chat.sendAndWait({ text: '../a: b?', attachmentIds: [lost] });
  const { fileId } = await chat.getAttachment(lost);
  await server.storage.remove(
    (await server.listStoredKeys()).filter(({ name }) => name.includes(fileId)),
  );

  expect((await other.http(`/api/chat/${chat.id}/export`)).status).toBe(404);
  expect((await fetch(`${server.url}/api/export`)).status).toBe(401);
  expect(await readExportedChats(await exportAs(other))).toEqual([]);
  const zip = await exportAs(user, chat.id);
  expect((await readExportedChats(zip))[0].files).toMatchObject([{ name: 'lost.txt', path: null }]);
  expect(await importAs(other, zip)).toMatchObject({ files: 0, filesAsNotes: { missing: 1 } });
});

test('drafts, open edits and unsent files come back unsent', async () => {
  const [user, other] = [await server.signUp(), await server.signUp()];
  const [chat, unstarted] = [
    await user.createChat(),
    await user.createChat(),
    await user.createChat(),
  ];
  const attachmentIds = [await chat.upload('sent.txt', 'Sent.')];
  const { messageId: replaces } = await chat.sendAndWait({ text: 'Hello', attachmentIds });
  expect((await readExportedChats(await exportAs(user)))[0].version).toBe(1);
  const files = [{ id: await chat.upload('next.txt', 'Next.'), whole: true }];
  await user.trpc.chats.saveDraft.mutate({
    chatId: chat.id,
    text: 'Also',
    model: 'mock/bare',
    files,
  });
  await user.trpc.chats.saveDraft.mutate({ chatId: chat.id, replaces, text: 'Hullo' });
  const body = new FormData();
  body.append('file', new Blob(['Edit.']), 'edit.txt');
  await user.http(`/api/chat/${chat.id}/attachments?replaces=${replaces}`, {
    method: 'POST',
    body,
  });
  await unstarted.upload('alone.txt', 'Alone.');

  const zip = await exportAs(user);
  expect(Object.values(await extractZip(zip)).join()).toContain(
    '## Unsent draft\n\n[next.txt](files/2-next.txt)\n\nAlso',
  );
  const { chatIds, ...result } = await importAs(other, zip);
  expect(result).toMatchObject({ files: 4, skipped: [] });
  expect(await importAs(other, zip)).toMatchObject({ alreadyPresent: 2 });

  async function describeDrafts(opened) {
    const { drafts, attachments, messages } = await opened.get();
    return drafts.map(({ replaces, files, ...draft }) => ({
      ...draft,
      replacedIndex: messages.findIndex(({ id }) => id === replaces),
      files: files.map(({ id, whole }) => {
        const { name, expiresAt } = attachments.find((attachment) => attachment.id === id);
        return { name, whole, isUnsent: expiresAt !== null };
      }),
    }));
  }
  const actual = await Promise.all(chatIds.map((id) => describeDrafts(other.openChat(id))));
  const expected = await Promise.all([unstarted, chat].map(describeDrafts));
  expect(expected[1].map(({ files }) => files.length)).toEqual([1, 2]);
  expect(actual.toSorted((a, b) => a.length - b.length)).toEqual(expected);
});

test('an export fails with its storage, and lets go of a file when the caller leaves', async () => {
  const user = await server.signUp();
  const chat = await user.createChat();
  await chat.sendAndWait({ attachmentIds: [await chat.upload('a.txt', 'Words')] });
  using get = vi.spyOn(server.storage, 'get');

  get.mockResolvedValueOnce(new ReadableStream({ pull: (stream) => stream.error(new Error()) }));
  await expect(exportAs(user)).rejects.toThrow();

  const cancel = vi.fn();
  const pullChunk = (stream) => stream.enqueue(new Uint8Array(2 ** 16));
  get.mockResolvedValueOnce(new ReadableStream({ pull: pullChunk, cancel }));
  const reader = (await user.http('/api/export')).body.getReader();
  await reader.read();
  await reader.cancel();
  await expect.poll(() => cancel.mock.calls.length).toBe(1);
});

test('an export of many chats holds each once', async () => {
  const user = await server.signUp();
  const titles = Array.from({ length: 101 }, (_, index) => `Chat ${index}`);
  const messages = [{ id: '1', role: 'user', parts: [{ type: 'text', text: 'Hi' }] }];
  await Promise.all(
    titles.map((title) =>
      server.satchel.importChat({ ownerId: user.id, chat: { title, messages } }),
    ),
  );
  const exported = await readExportedChats(await exportAs(user));
  expect(exported.map(({ title }) => title).sort()).toEqual(titles.sort());
});

// Never change this sample, since users keep old exports. Add one for each new version.
const version1 = {
  format: 'satchel-chat',
  version: 1,
  id: 'c',
  title: 'Kept',
  draft: 'Unsent',
  model: 'mock/seeing',
  createdAt: '2026-01-02T23:30:00.000Z',
  updatedAt: '2026-01-04T00:00:00.000Z',
  leafId: 'm',
  messages: [
    {
      id: 'm',
      parentId: null,
      role: 'user',
      status: 'done',
      createdAt: '2026-01-02T23:30:00.000Z',
      day: '2026-01-03',
      model: null,
      parts: [{ type: 'attachment', id: 'f', whole: true }],
      failure: null,
      usage: null,
      summary: { text: 'So far', forWindow: 8000 },
    },
  ],
  files: [
    {
      id: 'f',
      name: 'café.txt',
      path: 'files/1-café.txt',
      mediaType: 'text/plain',
      sourceMediaType: 'text/markdown',
      size: 4,
      madeByModel: true,
      notes: [],
      createdAt: '2026-01-02T23:29:00.000Z',
    },
  ],
};

test('version 1 opens, also when packed again on macOS, and a later version says so', async () => {
  const user = await server.signUp();
  const zip = await createZip({
    'out/a/satchel-chat.json': version1,
    [`out/a/files/1-café.txt`.normalize('NFD')]: 'Menu',
    '__MACOSX/out/a/._satchel-chat.json': 'rubbish',
    'out/b/satchel-chat.json': { format: 'satchel-chat', version: 3, title: 'Future' },
  });
  const { skipped } = await importAs(user, zip);
  expect(skipped).toEqual([{ title: 'Future', reason: expect.stringContaining('later Satchel') }]);
  const anyIds = JSON.parse(JSON.stringify(version1), (key, value) =>
    ['id', 'leafId'].includes(key) ? expect.any(String) : value,
  );
  expect(await readExportedChats(await exportAs(user))).toMatchObject([anyIds]);
});
