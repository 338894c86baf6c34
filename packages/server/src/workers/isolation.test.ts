import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import * as plugins from '../../test/fault-injection-plugins.ts';
import {
  createFaultFile,
  createPng,
  createTempPath,
  faultInjectionPlugins,
} from '../../test/samples.ts';
import { startSatchelForTest } from '../../test/satchel.ts';
import { getRefusalReason } from '../../test/user.ts';

async function startWithChat(options = {}) {
  const server = await startSatchelForTest({ pluginsUrl: faultInjectionPlugins, ...options });
  const user = await server.signUp();
  return { server, user, chat: await user.createChat() };
}

test('a worker cannot read the data directory, by any name, but reads other files', async () => {
  const root = createTempPath();
  const [data, link, publicPath] = ['data', 'link', 'data.txt'].map((name) => join(root, name));
  mkdirSync(data, { recursive: true });
  symlinkSync(data, link);
  for (const path of [join(data, 'secret'), publicPath]) writeFileSync(path, 'content');
  const { chat } = await startWithChat({
    privatePaths: [data],
    stagingDirectory: join(data, 'staging'),
  });
  const readInWorker = async (path) =>
    (await chat.tryUpload('a', createFaultFile('steal', { path }))).status;

  expect(await readInWorker(publicPath)).toBe(201);
  expect((await chat.tryUpload('a.png', await createPng())).status).toBe(201);
  for (const path of [
    join(data, 'secret'),
    join(link, 'secret'),
    `${data}/staging/../secret`,
    `/proc/${process.pid}/environ`,
  ])
    expect(await readInWorker(path)).toBe(503);
});

test("long jobs on every worker do not delay another user's upload", async () => {
  const { server, chat } = await startWithChat({ limits: { maxWorkers: 2 } });
  const [marks, connection] = [[createTempPath(), createTempPath()], new AbortController()];
  let settledCount = 0;
  for (const mark of marks)
    chat
      .tryUpload('long', createFaultFile('hang', { mark }), { signal: connection.signal })
      .catch(() => {})
      .finally(() => settledCount++);
  await expect.poll(() => marks.every(existsSync)).toBe(true);

  expect(
    (await (await (await server.signUp()).createChat()).tryUpload('a.png', await createPng()))
      .status,
  ).toBe(201);
  expect(settledCount).toBe(0);
  connection.abort();
});

test('a worker that fails to start, or to load a parser, is logged, and the file is not blamed', async () => {
  const path = createTempPath('.mjs');
  writeFileSync(path, 'throw new Error("The registry is broken.");');
  const broken = await startWithChat({ plugins, pluginsUrl: pathToFileURL(path) });
  const expected = { status: 503, message: expect.stringContaining('not at fault') };
  expect(await broken.chat.tryUpload('a.txt', 'text')).toMatchObject(expected);
  expect(broken.server.logs.join()).toContain('The registry is broken.');

  const { chat } = await startWithChat();
  expect(
    await chat.tryUpload('a', createFaultFile('import', { path: 'missing-parser' })),
  ).toMatchObject(expected);
});

test("a task runs on a file's bytes in a worker, under its timeout", async () => {
  const { user, chat } = await startWithChat({ limits: { workerTimeoutMs: 3000 } });
  const address = { chatId: chat.id, attachmentId: await chat.upload('a.txt', 'seven b') };
  const { measure } = user.trpc.attachments.faulty;

  const { byteCount, pid } = await measure.query({ ...address, hang: false });
  expect([byteCount, pid === process.pid]).toEqual([7, false]);
  expect(await getRefusalReason(measure.query({ ...address, hang: true }))).toBe('too_complex');
});
