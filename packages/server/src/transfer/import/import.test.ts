import { createMemoryAttachmentStorage } from '@satchel/storage/memory';
import { StorageUnavailableError } from '@satchel/storage';
import { eq } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { getRefusalReason } from '../../../test/user.ts';
import { getRequestText } from '../../../test/provider.ts';
import { startSatchelForFile, startSatchelForTest } from '../../../test/satchel.ts';
import { createClaudeChat, importAs, getTranscript, createZip } from '../../../test/transfer.ts';
import { chats } from '../../db/schema/chats.ts';
import { imports } from '../../db/schema/imports.ts';

const memory = createMemoryAttachmentStorage();
/** Callbacks that run before each of the next storage writes. */
const beforePut = [];
const server = startSatchelForFile({
  storage: {
    ...memory,
    async put(...source) {
      await beforePut.shift()?.();
      return memory.put(...source);
    },
  },
  acceptedMediaTypes: ['text/plain'],
  limits: {
    maxImportBytes: 1e6,
    maxImportEntries: 50,
    maxImportExpandedBytes: 2e6,
    maxImportChatBytes: 200_000,
    maxImportChatMessages: 10,
    maxMessageLength: 5000,
    maxFileBytes: 3000,
    maxStoredBytes: 4000,
    unsentLifetimeMs: 1,
  },
});

let user;
beforeEach(async () => void (user = await server.signUp()));

const withFiles = (name, ...texts) =>
  createClaudeChat(name, {
    attachments: texts.map((text, index) => ({
      file_name: `${name}${index}.txt`,
      extracted_content: text,
    })),
  });
const selectChatRows = () => server.db.orm.select().from(chats).where(eq(chats.ownerId, user.id));
const listTitles = async () => (await user.trpc.chats.list.query()).chats.map(({ title }) => title);

describe('bad input', () => {
  test.each([
    ['text', 'Dear diary'],
    ['nothing', ''],
    ['other JSON', { data_files: [] }],
    ['a list of other things', [1, null, 'a', [], {}]],
    ['endless nesting', '['.repeat(100_000)],
    ['a ZIP of other files', createZip({ 'a.txt': 'Hi', 'b.json': { a: 1 } })],
  ])('%s is refused by saying what was expected', async (_name, content) => {
    expect(await importAs(user, await content)).toMatchObject({
      status: 415,
      message: expect.stringContaining('Expected an export of Satchel, ChatGPT'),
    });
  });

  test('an archive that is cut short, or over a limit, adds nothing', async () => {
    const good = { 'conversations.json': [createClaudeChat('Good', 'Hi')] };
    const many = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`${index}`, '']));
    const bomb = await createZip({ ...good, zeros: Buffer.alloc(3e6) });
    const cases = [
      [(await createZip(good)).subarray(0, 100), 'unreadable', 'damaged'],
      [await createZip({ ...good, ...many }), 'too_large', 'more than 50 files'],
      [bomb, 'too_large', 'more than 2 MB'],
      [await createZip({ 'inner.zip': bomb }), 'too_large', 'more than 2 MB'],
      [' '.repeat(1e6 + 1), 'too_large', 'larger than 1 MB'],
    ];
    for (const [content, reason, words] of cases) {
      const message = expect.stringContaining(words);
      expect(await importAs(user, content)).toMatchObject({ reason, message });
    }
    expect(await selectChatRows()).toEqual([]);
    expect(readdirSync(server.stagingDirectory)).toEqual([]);
  });

  test('a name that is no safe path is harmless, and damaged bytes become a note', async () => {
    const ask = {
      author: { role: 'user' },
      metadata: { attachments: [{ id: 'file-A' }, { id: 'file-B' }] },
    };
    const files = {
      'conversations.json': [{ mapping: { a: { message: ask } } }],
      'up/up/file-A-a.txt': 'Sound',
      'file-B-b.txt': 'Before',
    };
    const zip = (await createZip(files, { compress: false })).toString('latin1');
    const changed = zip.replaceAll('up/up/', '../../').replace('Before', 'Behind');
    const { chatIds, filesAsNotes } = await importAs(user, Buffer.from(changed, 'latin1'));
    expect(await getTranscript(user, chatIds[0])).toEqual(['user: <a.txt> | [file: b.txt]']);
    expect(filesAsNotes).toEqual({ unreadable: 1 });
  });

  test('each broken chat is skipped with its reason, and the others come in', async () => {
    const input = JSON.parse('['.repeat(100) + ']'.repeat(100));
    const { chatIds, skipped } = await importAs(user, [
      7,
      createClaudeChat('Circle', { text: 'a', parent_message_uuid: 'm1' }, 'b'),
      createClaudeChat('Twins', 'a', { uuid: 'm0', text: 'b' }),
      createClaudeChat('Giant', 'a'.repeat(300_000)),
      createClaudeChat('Wordy', 'a '.repeat(20_000)),
      createClaudeChat('Endless', ...'abcdefghijk'),
      createClaudeChat('Deep', 'a', { content: [{ type: 'tool_use', input }] }),
      { name: 'Shapeless', chat_messages: [{ sender: 1 }] },
      createClaudeChat('Good', 'Hi'),
    ]);
    expect(skipped.map(({ title, reason }) => `${title}: ${reason}`)).toEqual([
      'Chat 1: It is not a chat in any known format.',
      'Circle: Its messages answer each other in a circle.',
      'Twins: Two of its messages have the same id.',
      'Giant: It is larger than 200 kB.',
      'Wordy: One of its messages has more than 20000 characters.',
      'Endless: It has more than 10 messages.',
      'Deep: The input of one of its tool calls is nested too deeply.',
      'Shapeless: It is malformed at “chat_messages.0.sender”.',
    ]);
    expect((await selectChatRows()).map(({ id }) => id)).toEqual(chatIds);
  });

  test('NULs, long titles and absurd dates are mended', async () => {
    const messages = [
      { text: 'a\0b\ud800', created_at: '+275000-01-01T00:00:00Z' },
      { text: 'c', created_at: -1e300 },
    ];
    const odd = { ...createClaudeChat(`\0${'t'.repeat(9000)}`, ...messages), updated_at: 'soon' };
    const { chatIds } = await importAs(user, [odd]);
    const chat = await user.openChat(chatIds[0]).get();
    expect(chat.title).toBe('t'.repeat(199));
    expect(await getTranscript(user, chat.id)).toEqual(['user: ab\ufffd', 'assistant: c']);
    for (const { createdAt } of chat.messages) expect(createdAt).toBe('2025-03-01T10:00:00.000Z');
  });

  test('JSON that is cut short keeps the chats before the cut, and says so', async () => {
    const json = JSON.stringify([createClaudeChat('One', 'a'), createClaudeChat('Two', 'b')]);
    const { skipped } = await importAs(user, json.slice(0, -10));
    expect(skipped[0].reason).toContain('Nothing after its chat 1');
    expect(await importAs(user, json)).toMatchObject({ alreadyPresent: 1, skipped: [] });
    expect((await listTitles()).sort()).toEqual(['One', 'Two']);
  });
});

test('files meet the checks of an upload, and the chat comes in without them', async () => {
  const texts = ['a'.repeat(2500), 'b'.repeat(3001), 'c'.repeat(2500), '%PDF-1.7\n\0\0\0\x01\x02'];
  const { chatIds, files, filesAsNotes } = await importAs(user, [withFiles('f', ...texts)]);
  expect(await getTranscript(user, chatIds[0])).toEqual([
    'user: <f0.txt> | [file: f1.txt] | [file: f2.txt] | [file: f3.txt]',
  ]);
  expect(files).toBe(1);
  expect(filesAsNotes).toEqual({ too_large: 1, quota_exceeded: 1, unsupported_type: 1 });
});

test('a chat that has gone on where it came from comes in beside its earlier copy', async () => {
  await importAs(user, [createClaudeChat('Grown', 'a')]);
  const { chatIds } = await importAs(user, [createClaudeChat('Grown', 'a', 'b')]);
  expect(await getTranscript(user, chatIds[0])).toEqual(['user: a', 'assistant: b']);
});

describe('an import under way', () => {
  /** Blocks an import at the second file of its chat. */
  async function startBlockedImport(init = {}) {
    const [reached, release] = [Promise.withResolvers(), Promise.withResolvers()];
    beforePut.push(undefined, () => (reached.resolve(), release.promise));
    const answer = importAs(user, [withFiles('held', 'First', 'Second')], init);
    await reached.promise;
    const [{ id: chatId }] = await selectChatRows();
    return { answer, chatId, release: release.resolve };
  }
  const listKeys = async (chatId) =>
    (await server.listStoredKeys()).filter((key) => key.chatId === chatId);

  test('is hidden, outlives a sweep, keeps a second one out and tells its progress', async () => {
    const events = [];
    const following = user.trpc.events.subscribe(undefined, { onData: (e) => events.push(e) });
    await expect.poll(() => events.length).toBe(1);
    const { answer, chatId, release } = await startBlockedImport();

    await server.satchel.sweep();
    expect(await listTitles()).toEqual([]);
    expect(await user.trpc.chats.search.query({ query: 'first' })).toEqual([]);
    expect((await user.trpc.attachments.list.query()).files).toEqual([]);
    expect(await getRefusalReason(user.openChat(chatId).get())).toBe('not_found');
    expect(await importAs(user, [])).toMatchObject({ status: 429, reason: 'busy' });
    expect(await importAs(server.user, [])).toMatchObject({ status: 200, chatIds: [] });

    release();
    expect(await answer).toMatchObject({ chatIds: [chatId], files: 2 });
    expect(await user.trpc.chats.search.query({ query: 'first' })).toHaveLength(1);
    const last = { type: 'import', imported: 1, skipped: 0, fraction: 1, done: true };
    await expect.poll(() => events.at(-1)).toMatchObject(last);
    following.unsubscribe();
  });

  test('leaves nothing of its chat when the caller gives up', async () => {
    const caller = new AbortController();
    const { answer, chatId, release } = await startBlockedImport({ signal: caller.signal });
    caller.abort();
    await answer.catch(() => {});
    // After one round trip, the server has detected the closed connection.
    await listTitles();
    release();
    await expect.poll(() => server.db.orm.select().from(imports)).toEqual([]);
    expect([await selectChatRows(), await listKeys(chatId)]).toEqual([[], []]);
  });

  test('ends at an outage with true counts, and a second try adds the rest', async () => {
    const both = [withFiles('one', 'a'), withFiles('two', 'b', 'c')];
    beforePut.push(undefined, undefined, () => Promise.reject(new StorageUnavailableError()));
    const first = await importAs(user, both);
    expect(first).toMatchObject({ status: 200, files: 1, failure: { reason: 'unavailable' } });
    expect((await selectChatRows()).map(({ id }) => id)).toEqual(first.chatIds);
    expect(await importAs(user, both)).toMatchObject({ alreadyPresent: 1, files: 2 });
  });

  test('is left alone by another server, which removes what a dead one left', async () => {
    const { db } = server;
    const fileParts = db.channel && (await startBlockedImport());
    const dead = { id: randomUUID(), ownerId: server.user.id, serverId: randomUUID() };
    await db.orm.insert(imports).values(dead);
    await db.orm.insert(chats).values({ ownerId: dead.ownerId, importId: dead.id });

    await startSatchelForTest({ db, storage: memory });
    expect(await db.orm.select().from(chats).where(eq(chats.ownerId, dead.ownerId))).toEqual([]);
    expect(await importAs(server.user, [])).toMatchObject({ status: 200 });
    // Only a PostgreSQL database can be shared between servers.
    if (!fileParts) return;
    fileParts.release();
    expect(await fileParts.answer).toMatchObject({ chatIds: [fileParts.chatId], files: 2 });
  });
});

test('a host program gives a chat a file that does not expire', async () => {
  const chat = await user.createChat();
  await user.trpc.chats.saveDraft.mutate({ chatId: chat.id, text: 'Soon' });
  const file = { ownerId: user.id, chatId: chat.id, mediaType: 'image/png' };
  const { importFile } = server.satchel;
  const part = await importFile({ ...file, bytes: Buffer.from('Only text'), filename: 'a.txt' });
  expect(part).toMatchObject({ type: 'attachment', name: 'a.txt', mediaType: 'text/plain' });
  await server.satchel.sweep();
  expect(getRequestText((await chat.sendAndWait({ attachmentIds: [part.id] })).request)).toContain(
    'Only text',
  );

  const empty = { ...file, bytes: Buffer.alloc(0) };
  expect(await importFile(empty)).toEqual({ type: 'text', text: '[image: image]' });
  expect(await getRefusalReason(importFile({ ...empty, ownerId: server.user.id }))).toBe(
    'not_found',
  );
});
