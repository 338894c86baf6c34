import { existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as plugins from '../../test/fault-injection-plugins.ts';
import { getRequestText } from '../../test/provider.ts';
import {
  createFaultFile,
  createImage,
  createTempPath,
  faultInjectionPlugins,
} from '../../test/samples.ts';
import {
  restartSatchelForTest,
  startSatchelForFile,
  startSatchelForTest,
} from '../../test/satchel.ts';
import { exportAs, importAs } from '../../test/transfer.ts';
import { createCaller, getRefusalReason } from '../../test/user.ts';

const server = startSatchelForFile({ pluginsUrl: faultInjectionPlugins });

/** Uploads `content` to a new server, and restarts it with `changes` to the plugin registry. */
async function uploadAndRestart(content, changes) {
  const first = await startSatchelForTest({ pluginsUrl: faultInjectionPlugins });
  const user = await first.signUp();
  const { id: chatId, upload } = await user.createChat();
  const attachmentId = await upload('a', content);
  const registry = Object.fromEntries(
    Object.entries({ ...plugins, ...changes }).filter(([, plugin]) => plugin),
  );
  const options = { plugins: registry, pluginsUrl: faultInjectionPlugins };
  const caller = createCaller(await restartSatchelForTest(first, options), user.headers);
  return { ...caller, chatId, attachmentId };
}

test('the same bytes are stored, parsed and counted once for each owner', async () => {
  const [user, stranger] = [await server.signUp(), await server.signUp()];
  const [first, second] = [await user.createChat(), await user.createChat()];
  const mark = createTempPath();
  const content = createFaultFile('read', { mark });
  const original = await first.tryUpload('a', content);
  rmSync(mark);
  const copies = await Promise.all([
    second.tryUpload('b', content),
    second.tryUpload('c', content),
  ]);

  expect(copies).toMatchObject([
    { name: 'b', fileId: original.fileId },
    { name: 'c', fileId: original.fileId },
  ]);
  expect(existsSync(mark)).toBe(false);
  expect(await user.trpc.attachments.usage.query()).toEqual({
    storedBytes: content.length,
    unsentBytes: content.length,
    unsentFiles: 3,
  });
  expect((await (await stranger.createChat()).tryUpload('a', content)).fileId).not.toBe(
    original.fileId,
  );

  await first.delete();
  expect(await (await second.download(copies[0].id)).text()).toBe(content);
  await second.delete();
  expect((await server.listStoredKeys()).filter(({ chatId }) => chatId === first.id)).toEqual([]);
});

test('identical uploads at once share a file, and a name still chooses the text format', async () => {
  const chat = await (await server.signUp()).createChat();
  const photo = await createImage(2600, 2000).jpeg().toBuffer();
  const photos = await Promise.all([
    chat.tryUpload('a.jpg', photo),
    chat.tryUpload('b.jpg', photo),
  ]);
  const texts = [
    await chat.tryUpload('a.txt', 'a,b\n1,2\n'),
    await chat.tryUpload('a.csv', 'a,b\n1,2\n'),
  ];

  expect([photos[0].fileId, texts[0].fileId]).toEqual([photos[1].fileId, texts[1].fileId]);
  expect(texts.map(({ mediaType }) => mediaType)).toEqual(['text/plain', 'text/csv']);
  expect((await server.listStoredKeys()).filter(({ chatId }) => chatId === chat.id)).toHaveLength(
    2,
  );
});

test('reading again takes effect from the next message, and a failed attempt loses nothing', async () => {
  const user = await server.signUp();
  const [chat, other] = [await user.createChat(), await user.createChat()];
  const content = createFaultFile('decode');
  const address = { chatId: chat.id, attachmentId: await chat.upload('a', content) };
  const otherId = await other.upload('a', content);
  await chat.sendAndWait({ attachmentIds: [address.attachmentId] });

  expect(
    await getRefusalReason(
      user.trpc.attachments.readAgain.mutate({ ...address, encoding: 'wrong' }),
    ),
  ).toBe('bad_request');
  expect(getRequestText((await chat.sendAndWait('Now?')).request)).toContain(
    'Decoded as undefined',
  );
  expect(
    await user.trpc.attachments.readAgain.mutate({ ...address, encoding: 'gbk' }),
  ).toMatchObject({ encoding: 'gbk' });
  expect(getRequestText((await chat.sendAndWait('And now?')).request)).toContain('Decoded as gbk');
  expect(await other.getAttachment(otherId)).toMatchObject({ encoding: null });

  const importer = await server.signUp();
  const { chatIds } = await importAs(importer, await exportAs(user, chat.id));
  expect((await importer.openChat(chatIds[0]).get()).attachments).toMatchObject([
    { encoding: 'gbk' },
  ]);
});

test('a newer plugin version applies to the next use of a file, and to old attachments on request', async () => {
  const mark = createTempPath();
  const content = createFaultFile('read', { mark });
  const { chatId, attachmentId, ...upgraded } = await uploadAndRestart(content, {
    faulty: { ...plugins.faulty, version: 2 },
  });
  rmSync(mark);
  const chat = upgraded.openChat(chatId);
  const old = await chat.getAttachment(attachmentId);

  expect(old.isOutdated).toBe(true);
  expect(await chat.tryUpload('b', content)).toMatchObject({
    fileId: old.fileId,
    isOutdated: false,
  });
  expect(existsSync(mark)).toBe(true);
  expect((await chat.getAttachment(attachmentId)).isOutdated).toBe(true);
  expect(await upgraded.trpc.attachments.readAgain.mutate({ chatId, attachmentId })).toMatchObject({
    isOutdated: false,
    sectionsRead: 2,
  });
});

test('a removed plugin is named, and what it extracted is still sent', async () => {
  const { trpc, openChat, chatId, attachmentId } = await uploadAndRestart(createFaultFile('read'), {
    faulty: undefined,
  });

  expect(await openChat(chatId).getAttachment(attachmentId)).toMatchObject({
    isPluginMissing: true,
    isOutdated: false,
  });
  await expect(trpc.attachments.readAgain.mutate({ chatId, attachmentId })).rejects.toThrow(
    /plugin “faulty”.*no longer installed/,
  );
  expect(
    getRequestText((await openChat(chatId).sendAndWait({ attachmentIds: [attachmentId] })).request),
  ).toContain('The second page');
});
