import { createMemoryAttachmentStorage } from '@satchel/storage/memory';
import { ne } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createInMemoryDatabase, createTestDatabase } from '../../../test/database.ts';
import { createCaller } from '../../../test/user.ts';
import { createLogText, createPng } from '../../../test/samples.ts';
import { startSatchelForTest } from '../../../test/satchel.ts';
import { users } from '../../db/schema/auth.ts';
import { chats } from '../../db/schema/chats.ts';
import { moveInstallation } from './move-installation.ts';

const awkward = 'Lighthouse "quotes", (brackets), \\ and 灯台 🙂\n';

/** Creates a stopped installation with one chat, and an empty target. */
async function setUpMove() {
  const [db, target] = await Promise.all([createInMemoryDatabase(), createTestDatabase()]);
  onTestFinished(async () => void (await Promise.all([db.close(), target.close()])));
  const from = await startSatchelForTest({ db });
  const user = await from.signUp();
  const chat = await user.createChat();
  const files = [
    await chat.upload('log.txt', awkward + createLogText(300)),
    await chat.upload('a.png', await createPng()),
  ];
  const sent = await chat.sendAndWait({ text: awkward, attachmentIds: files });
  // The chat's row precedes that of its project by more than one batch.
  await db.orm.insert(chats).values(Array.from({ length: 200 }, () => ({ ownerId: user.id })));
  const project = await user.createProject();
  await user.trpc.chats.move.mutate({ chatId: chat.id, projectId: project.id });
  await db.orm.update(chats).set({ title: 'Rewritten last' }).where(ne(chats.id, chat.id));
  const shown = await chat.get();
  await from.satchel.close();
  return {
    from,
    to: { db: target, storage: createMemoryAttachmentStorage() },
    user,
    files,
    sent,
    shown,
  };
}

test('a moved installation goes on where it was, and is never overwritten', async () => {
  const { from, to, user, files, sent, shown } = await setUpMove();
  expect(await moveInstallation(from, to)).toMatchObject({
    files: 2,
    missing: [],
    wasMoved: false,
  });
  expect(await moveInstallation(from, to)).toMatchObject({ files: 2, wasMoved: true });

  const moved = await startSatchelForTest({ ...to, origin: from.url });
  await moved.satchel.sweep();
  const { trpc, openChat } = createCaller(moved, user.headers);
  const chat = openChat(shown.id);
  expect(await chat.get()).toEqual(shown);
  expect(await (await chat.download(files[0])).text()).toBe(awkward + createLogText(300));
  expect(JSON.stringify(await trpc.chats.search.query({ query: '灯台' }))).toContain(shown.id);
  const edit = await chat.sendAndWait({ text: 'An edit.', replaces: sent.messageId });
  expect((await chat.get()).messages[0].siblingIds).toEqual([sent.messageId, edit.messageId]);

  if (to.db.channel)
    await expect(moveInstallation(from, to)).rejects.toThrow('A server is running');
  await moved.satchel.close();
  await expect(moveInstallation(from, to)).rejects.toThrow('Nothing was changed');
});

test('a file that arrives damaged stops the move, and one that was lost before is named', async () => {
  const { from, to, shown } = await setUpMove();
  await from.storage.remove(
    (await from.listStoredKeys()).filter(({ name }) =>
      name.startsWith(shown.attachments[1].fileId),
    ),
  );
  const { put } = to.storage;
  vi.spyOn(to.storage, 'put').mockImplementationOnce((key, _body, size) =>
    put(key, Buffer.alloc(size), size),
  );

  await expect(moveInstallation(from, to)).rejects.toThrow('other bytes');
  expect(await to.db.orm.$count(users)).toBe(0);
  expect(await moveInstallation(from, to)).toMatchObject({ files: 1, missing: ['a.png'] });
});
