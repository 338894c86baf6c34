import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { startClusterForTest, collectEvents } from '../../test/cluster.ts';
import { postgresUrl } from '../../test/database.ts';
import { getRefusalReason } from '../../test/user.ts';
import { pendingForever, getRequestText } from '../../test/provider.ts';
import { createFaultFile, createTempPath } from '../../test/samples.ts';
import { servers as serverRows } from '../db/schema/cluster.ts';

describe.skipIf(!postgresUrl)('several servers', () => {
  test('upload on one, send through a second, watch on a third and stop from any', async () => {
    const { servers, provider, on } = await startClusterForTest(3);
    const [first, second, third] = servers.map(on);
    // Exceeds the payload limit of NOTIFY.
    const text = 'Many words. '.repeat(2000);

    for (const stopper of [first, second, third]) {
      const { id: chatId, upload } = await first.createChat();
      const attachmentIds = [await upload('notes.txt', 'The gate code is 4711.')];
      provider.script.push([text, pendingForever]);
      const { replyId } = await second.openChat(chatId).send({ attachmentIds });
      const updates = collectEvents(third.trpc.messages.watch, { chatId, replyId });
      await expect.poll(() => updates[0]?.type).toBe('progress');
      await stopper.trpc.messages.stop.mutate({ chatId });

      expect(getRequestText(provider.requests.at(-1))).toContain('4711');
      await expect
        .poll(() => updates.at(-1))
        .toMatchObject({ status: 'stopped', parts: [{ text }] });
      expect(await (await third.openChat(chatId).download(attachmentIds[0])).text()).toContain(
        '4711',
      );
    }
  });

  test('a quota, a busy chat and a repeated send hold across servers', async () => {
    const { servers, provider, user, on } = await startClusterForTest(3, {
      limits: { maxUnsentFiles: 4 },
    });
    const { id } = await user.createChat();
    const chats = [...servers, ...servers].map((server) => on(server).openChat(id));

    const uploads = await Promise.all(
      chats.map((chat, index) => chat.tryUpload('a.txt', `text ${index}`)),
    );
    expect(uploads.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 429, 429]);
    expect(await servers[0].listStoredKeys()).toHaveLength(4);

    const sent = await Promise.all(
      chats.map((chat) => chat.send({ text: 'Once.', clientMessageId: 'one' })),
    );
    expect(new Set(sent.map(({ replyId }) => replyId)).size).toBe(1);
    await chats[0].waitForReply(sent[0].replyId);

    provider.script.push([pendingForever]);
    const reasons = await Promise.all(
      chats.map((chat) => getRefusalReason(chat.send({ text: 'Go.' }))),
    );
    expect(reasons.sort()).toEqual([...Array(5).fill('chat_busy'), 'not refused']);
  });

  test("a dead server's reply and reading are taken over, and a live one's are not", async () => {
    const { servers, provider, on } = await startClusterForTest(3, {
      limits: { firstAnswerMs: 1 },
    });
    const [failingServer, healthyServer, observer] = servers;
    const [gate, resume] = [createTempPath(), Promise.withResolvers()];
    async function startWork(server) {
      const { id: chatId, upload, send } = await on(server).createChat();
      const fileId = await upload('slow', createFaultFile('read', { gate, chatId }));
      provider.script.push(['Half', resume.promise, ' and half.']);
      const { replyId } = await send({ text: 'Go.' });
      const chat = on(observer).openChat(chatId);
      const getLastReply = async () => (await chat.get()).messages.at(-1);
      await expect.poll(getLastReply).toMatchObject({ parts: [{ text: 'Half' }] });
      const getPageCount = async () =>
        (
          await on(observer).trpc.attachments.sections.query({ chatId, attachmentId: fileId })
        ).sections.map(({ text }) => text);
      return {
        reply: getLastReply,
        pages: getPageCount,
        waitForReply: () => chat.waitForReply(replyId),
        file: () => chat.getAttachment(fileId),
      };
    }
    const [lost, kept] = [await startWork(failingServer), await startWork(healthyServer)];

    // The server stalls in the middle of a statement, holding a row lock on its reply.
    const locked = Promise.withResolvers();
    const lock = failingServer.db.orm
      .$client`select id from messages where id = ${(await lost.reply()).id} for update`;
    lock.cursor(1, () => (locked.resolve(), pendingForever)).catch(() => {});
    await locked.promise;
    failingServer.network.silence();
    expect(await lost.waitForReply()).toMatchObject({ status: 'stopped', text: 'Half' });
    expect(await kept.reply()).toMatchObject({ status: 'streaming' });
    writeFileSync(gate, '');
    resume.resolve();
    await expect.poll(lost.pages).toEqual(['The first page.', 'The second page, read from 2.']);
    await expect.poll(kept.pages).toEqual(['The first page.', 'The second page, read from 1.']);
    expect(await kept.waitForReply()).toMatchObject({ status: 'done', text: 'Half and half.' });

    // After the partition ends, the server must not overwrite the recovered rows.
    await failingServer.network.restore();
    await expect.poll(() => observer.db.orm.$count(serverRows)).toBe(3);
    await failingServer.satchel.close();
    expect(await lost.waitForReply()).toMatchObject({ status: 'stopped', text: 'Half' });
    expect(await lost.file()).toMatchObject({ complete: true, sectionsRead: 2, failure: null });
  });

  test.each(['drop', 'silence'])('events flow again after the network does %s', async (fault) => {
    const { servers, user, on } = await startClusterForTest(2);
    const events = collectEvents(on(servers[1]).trpc.events);
    const countSyncEvents = () => events.filter(({ type }) => type === 'sync').length;
    const { id: chatId } = await user.createChat();
    await expect.poll(countSyncEvents).toBe(1);

    servers[1].network[fault]();
    await servers[1].network.restore();
    await expect.poll(countSyncEvents).toBeGreaterThan(1);
    await user.trpc.chats.rename.mutate({ chatId, title: 'Renamed' });
    await expect.poll(() => events).toContainEqual({ type: 'chat', chatId });
  });

  test('a server with another secret is told so, unless it is alone', async () => {
    const { servers, addServer } = await startClusterForTest(1);
    const secret = 'another secret, of at least 32 characters';
    await expect(addServer({ secret })).rejects.toThrow('the same SATCHEL_SECRET');
    await servers[0].satchel.close();
    expect((await fetch(`${(await addServer({ secret })).url}/api/health`)).status).toBe(200);
  });
});
