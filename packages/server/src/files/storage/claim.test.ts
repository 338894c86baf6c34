import { createDiskAttachmentStorage } from '@satchel/storage/disk';
import { cpSync, rmSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createTempPostgres, postgresUrl } from '../../../test/database.ts';
import { createTempPath } from '../../../test/samples.ts';
import { startSatchelForTest } from '../../../test/satchel.ts';
import { createCaller } from '../../../test/user.ts';
import { adoptStorage, inspectStorage, openDatabase, removeOrphans } from '../../index.ts';

const drivers = {
  PGlite: {
    create: async () => ({ directory: createTempPath() }),
    async copy({ directory }) {
      const copy = { directory: createTempPath() };
      cpSync(directory, copy.directory, { recursive: true });
      return copy;
    },
    drop: async ({ directory }) => rmSync(directory, { recursive: true }),
  },
  PostgreSQL: {
    async create(template = undefined) {
      const database = await createTempPostgres(template);
      onTestFinished(() => database.drop().catch(() => {}));
      return database;
    },
    copy: ({ name }) => drivers.PostgreSQL.create(name),
    drop: (database) => database.drop(),
  },
};

/** Runs `work` with a server on the database at `location` and the files in `directory`. */
async function withServer(location, directory, work) {
  const [db, storage] = [await openDatabase(location), createDiskAttachmentStorage({ directory })];
  const server = await startSatchelForTest({ db, storage, origin: 'http://chat.test' });
  try {
    await server.satchel.sweep();
    return await work(server);
  } finally {
    await server.close();
    await db.close();
  }
}

async function sendFile(user, text) {
  const chat = await user.createChat();
  await chat.sendAndWait({ attachmentIds: [await chat.upload('a.txt', text)] });
  return chat.id;
}

describe.each(Object.keys(drivers))('on %s', (driverName) => {
  const { create, copy, drop } = drivers[driverName];

  test.skipIf(driverName === 'PostgreSQL' && !postgresUrl)(
    'a copied or restored database deletes only what is its own',
    async () => {
      const [original, directory] = [await create(), createTempPath()];
      const { headers, oldChatId } = await withServer(original, directory, async (server) => {
        const user = await server.signUp();
        return { headers: user.headers, oldChatId: await sendFile(user, 'old') };
      });
      const [staging, clone, backup] = [
        await copy(original),
        await copy(original),
        await copy(original),
      ];
      await withServer(original, directory, (server) =>
        sendFile(createCaller(server, headers), 'newer'),
      );
      const deleteChat = (server, chatId) =>
        createCaller(server, headers).openChat(chatId).delete();

      // A database copy that shares the original's store.
      await withServer(staging, directory, async (server) => {
        await deleteChat(server, oldChatId);
        await deleteChat(server, await sendFile(createCaller(server, headers), 'of the copy'));
        await server.satchel.sweep();
        expect(await server.listStoredKeys()).toHaveLength(2);
        expect(server.logs.join()).toContain('satchel storage adopt');
        await expect(removeOrphans(server)).rejects.toThrow('Nothing was removed');
      });

      // A database copy with a separate copy of the store.
      const clonedDirectory = createTempPath();
      cpSync(directory, clonedDirectory, { recursive: true });
      await withServer(clone, clonedDirectory, async (server) => {
        await deleteChat(server, oldChatId);
        expect(await server.listStoredKeys()).toHaveLength(1);
      });

      // A restored database that replaces the original.
      await drop(original);
      await withServer(backup, directory, async (server) => {
        expect(await inspectStorage(server)).toMatchObject({
          orphans: [{ size: 'newer'.length }],
          inheritedCount: 0,
        });
        expect(server.logs.join()).toContain('blobs that no row names');
        expect(await server.listStoredKeys()).toHaveLength(2);
        expect(await removeOrphans(server)).toBe(1);
        expect(await server.listStoredKeys()).toMatchObject([{ chatId: oldChatId }]);
      });

      // The owner declares the copy to be the only database.
      await withServer(staging, directory, async (server) => {
        await adoptStorage(server);
        await server.satchel.sweep();
        expect(await server.listStoredKeys()).toEqual([]);
      });
    },
    300_000,
  );
});

test("another installation's blobs are not even orphans", async () => {
  const first = await startSatchelForTest();
  await (await (await first.signUp()).createChat()).upload('a.txt', 'text');
  const second = await startSatchelForTest({ storage: first.storage });
  expect(await removeOrphans(second)).toBe(0);
  expect(await first.listStoredKeys()).toHaveLength(1);
});
