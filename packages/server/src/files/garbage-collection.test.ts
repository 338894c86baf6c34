import { and, eq, inArray } from 'drizzle-orm';
import * as fc from 'fast-check';
import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { postJson, getRefusalReason } from '../../test/user.ts';
import {
  createFaultFile,
  createImage,
  createTempPath,
  faultInjectionPlugins,
} from '../../test/samples.ts';
import { startSatchelForFile } from '../../test/satchel.ts';
import { chats } from '../db/schema/chats.ts';
import { attachments, sections } from '../db/schema/files.ts';
import { blobs } from '../db/schema/blobs.ts';
import { formatKey } from './storage/keys.ts';

const server = startSatchelForFile({
  pluginsUrl: faultInjectionPlugins,
  limits: { maxUnsentFiles: 1000 },
});
const getPastDate = (days) => new Date(Date.now() - days * 86_400_000);
const backdateExpiry = (id, days) =>
  server.db.orm
    .update(attachments)
    .set({ expiresAt: getPastDate(days) })
    .where(eq(attachments.id, id));
const listKeys = async (chat) =>
  (await server.listStoredKeys()).filter(({ chatId }) => chatId === chat.id);

test('an unsent file expires, and leaves its name for 30 days', async () => {
  const chat = await server.user.createChat();
  const [old, fresh] = [
    await chat.upload('old.txt', 'old'),
    await chat.upload('fresh.txt', 'fresh'),
  ];
  await backdateExpiry(old, 1);
  await server.satchel.sweep();

  expect(await chat.getAttachment(old)).toMatchObject({ name: 'old.txt', state: 'expired' });
  expect(await listKeys(chat)).toEqual([
    { chatId: chat.id, name: expect.stringContaining((await chat.getAttachment(fresh)).fileId) },
  ]);
  expect(await server.db.orm.$count(sections, eq(sections.text, 'old'))).toBe(0);
  expect(await getRefusalReason(chat.send({ attachmentIds: [old] }))).toBe('expired');
  expect((await chat.download(old)).status).toBe(410);

  await backdateExpiry(old, 31);
  await server.satchel.sweep();
  expect(await getRefusalReason(chat.getAttachment(old))).toBe('not_found');
});

test('only an old chat with no message, draft or file is removed', async () => {
  const all = await Promise.all(Array.from({ length: 5 }, server.user.createChat));
  const [empty, recent, withMessage, withDraft, withFile] = all;
  await withMessage.sendAndWait('Hello.');
  await server.user.trpc.chats.saveDraft.mutate({ chatId: withDraft.id, text: 'Dear' });
  await withFile.upload('a.txt', 'text');
  const old = all.filter((chat) => chat !== recent).map(({ id }) => id);
  await server.db.orm
    .update(chats)
    .set({ updatedAt: getPastDate(2) })
    .where(inArray(chats.id, old));
  await server.satchel.sweep();

  for (const chat of all)
    expect(await getRefusalReason(chat.get())).toBe(chat === empty ? 'not_found' : 'not refused');
});

test('a file on its way in is safe from the sweep, and an old staging file is not', async () => {
  const chat = await server.user.createChat();
  const gate = createTempPath();
  const upload = chat.upload('slow', createFaultFile('read', { gate }));
  await expect.poll(() => listKeys(chat)).toHaveLength(1);
  mkdirSync(server.stagingDirectory, { recursive: true });
  writeFileSync(join(server.stagingDirectory, 'left-over'), 'half');
  for (const name of readdirSync(server.stagingDirectory))
    utimesSync(join(server.stagingDirectory, name), getPastDate(1), getPastDate(1));

  await server.satchel.sweep();
  expect(readdirSync(server.stagingDirectory)).not.toContain('left-over');
  writeFileSync(gate, '');
  expect((await chat.download(await upload)).status).toBe(200);
});

test('a deletion that dies halfway is finished by the next sweep', async () => {
  const chat = await server.user.createChat();
  await chat.sendAndWait({ attachmentIds: [await chat.upload('a.txt', 'half deleted')] });
  vi.spyOn(server.storage, 'remove').mockRejectedValueOnce(new Error('The server died.'));
  await chat.delete();

  expect(await listKeys(chat)).toHaveLength(1);
  await server.satchel.sweep();
  expect(await listKeys(chat)).toEqual([]);
});

test('deleting an account deletes its bytes and its text', async () => {
  const user = await server.signUp();
  const chat = await user.createChat();
  await chat.upload('a.txt', 'of a former member');
  const response = await postJson(
    `${server.url}/api/auth/delete-user`,
    { password: user.password },
    user.headers,
  );

  expect(response.status).toBe(200);
  expect(await listKeys(chat)).toEqual([]);
  expect(await server.db.orm.$count(sections, eq(sections.text, 'of a former member'))).toBe(0);
  expect(await getRefusalReason(chat.get())).toBe('unauthorized');
});

test('rows and bytes agree after any mix of uploads, sends, removals, deletions and sweeps', async () => {
  const tall = await createImage(300, 2600).png().toBuffer();
  const actions = {
    upload: async (chat) => chat.ids.push(await chat.upload('a.txt', 'some text')),
    uploadTiles: async (chat) => chat.ids.push(await chat.upload('tall.png', tall)),
    send: (chat, id) => chat.sendAndWait({ text: 'Here.', attachmentIds: id ? [id] : [] }),
    remove: (chat, id) => chat.remove(id),
    expire: (_, id) =>
      id &&
      server.db.orm
        .update(attachments)
        .set({ expiresAt: getPastDate(1) })
        .where(and(eq(attachments.id, id), eq(attachments.state, 'unsent'))),
    delete: (chat) => chat.delete(),
    sweep: () => server.satchel.sweep(),
  };
  const names = [
    'upload',
    'upload',
    'upload',
    'uploadTiles',
    'send',
    'send',
    'remove',
    'remove',
    'expire',
    'expire',
    'delete',
    'sweep',
    'sweep',
  ];
  const action = fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.nat(9));
  const rounds = fc.array(fc.array(action, { minLength: 1, maxLength: 3 }), {
    minLength: 4,
    maxLength: 8,
  });

  await fc.assert(
    fc.asyncProperty(rounds, async (rounds) => {
      const pair = [
        { ...(await server.user.createChat()), ids: [] },
        { ...(await server.user.createChat()), ids: [] },
      ];
      for (const round of rounds) {
        await Promise.allSettled(
          round.map(async ([name, index, pick]) =>
            actions[name](pair[index], pair[index].ids[pick % pair[index].ids.length]),
          ),
        );
      }
      await server.satchel.sweep();

      const rows = await server.db.orm.select().from(blobs);
      const stored = await Promise.all(
        (await server.listStoredKeys()).map(async (key) => [
          formatKey(key),
          await server.storage.sizeOf(key),
        ]),
      );
      // The row of an interrupted write remains for an hour, without a blob.
      const named = rows.filter(({ isWritten }) => isWritten).map(({ key, size }) => [key, size]);
      expect(Object.fromEntries(stored)).toEqual(Object.fromEntries(named));
      const used = await server.db.orm.selectDistinct({ id: attachments.fileId }).from(attachments);
      expect(new Set(rows.flatMap(({ fileId }) => fileId ?? []))).toEqual(
        new Set(used.flatMap(({ id }) => id ?? [])),
      );
      expect(server.logs.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
    }),
    { seed: 3, numRuns: 15 },
  );
});
