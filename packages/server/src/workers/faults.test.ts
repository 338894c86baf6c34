import { eq } from 'drizzle-orm';
import { spawn } from 'node:child_process';
import { createWriteStream, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createCaller } from '../../test/user.ts';
import { getRequestText } from '../../test/provider.ts';
import {
  isRunning,
  createFaultFile,
  createTempPath,
  faultInjectionPlugins,
} from '../../test/samples.ts';
import { startSatchelForFile, startSatchelForTest } from '../../test/satchel.ts';
import { attachments } from '../db/schema/files.ts';

const server = startSatchelForFile({
  pluginsUrl: faultInjectionPlugins,
  limits: { workerMemoryBytes: 600e6, firstAnswerMs: 1 },
});

async function readWorkerPid(mark) {
  await expect.poll(() => readFileSync(mark, 'utf8')).toMatch(/\d/);
  return readFileSync(mark, 'utf8');
}

test.each([
  ['crash', 'too_complex'],
  ['hog', 'too_complex'],
  ['throw', 'unreadable'],
])('a parser that does %s costs only its own upload', async (act, reason) => {
  const chat = await server.user.createChat();
  const answers = await Promise.all([
    chat.tryUpload('bad', createFaultFile(act)),
    chat.tryUpload('good.txt', 'fine'),
  ]);

  expect(answers).toMatchObject([{ status: 422, reason }, { status: 201 }]);
  expect((await chat.get()).attachments.map(({ name }) => name)).toEqual(['good.txt']);
});

test('a parser that hangs is killed at its deadline', async () => {
  const shortTimeoutServer = await startSatchelForTest({
    pluginsUrl: faultInjectionPlugins,
    limits: { workerTimeoutMs: 1000 },
  });
  const chat = await (await shortTimeoutServer.signUp()).createChat();
  expect(await chat.tryUpload('bad', createFaultFile('hang'))).toMatchObject({
    status: 422,
    reason: 'too_complex',
  });
});

test('others go on while a parser hangs, and a dropped connection ends it', async () => {
  const chat = await server.user.createChat();
  const [mark, connection] = [createTempPath(), new AbortController()];
  const dropped = chat
    .tryUpload('bad', createFaultFile('hang', { mark }), { signal: connection.signal })
    .catch(() => {});
  const worker = await readWorkerPid(mark);

  expect(await chat.tryUpload('good.txt', 'fine')).toMatchObject({ status: 201 });
  connection.abort();
  await dropped;
  await expect.poll(() => isRunning(worker)).toBe(false);
  await expect.poll(() => readdirSync(server.stagingDirectory)).toEqual([]);
});

test.skipIf(process.platform !== 'linux')(
  'a hanging worker does not outlive a killed server',
  async () => {
    const [mark, path] = [createTempPath(), createTempPath()];
    writeFileSync(path, createFaultFile('hang', { mark }));
    const program = `
    import { defaultAttachmentLimits as limits } from '${new URL('../runtime/limits.ts', import.meta.url)}';
    import { startWorkerProcess } from '${new URL('./worker-process.ts', import.meta.url)}';
    const worker = startWorkerProcess({ pluginsUrl: '${faultInjectionPlugins}', environment: [], limits });
    await worker.ready;
    await worker.call('open', { pluginId: 'faulty', path: '${path}' }, {});`;
    const parent = spawn(process.execPath, ['--input-type=module', '--eval', program]);
    onTestFinished(() => void parent.kill('SIGKILL'));
    const worker = await readWorkerPid(mark);

    parent.kill('SIGKILL');
    // A container may have no init process that reaps an orphan.
    await expect
      .poll(() => isRunning(worker) && !/\) Z /.test(readFileSync(`/proc/${worker}/stat`, 'utf8')))
      .toBe(false);
  },
);

test('a worker that a file has left bloated is not given another', async () => {
  const chat = await server.user.createChat();
  const mark = createTempPath();
  await chat.upload('heavy', createFaultFile('leak', { mark }));
  await expect.poll(async () => isRunning(await readWorkerPid(mark))).toBe(false);
});

test('a worker gets no secrets', async () => {
  vi.stubEnv('OPENAI_API_KEY', 'a-provider-secret');
  const fresh = await startSatchelForTest({ pluginsUrl: faultInjectionPlugins });
  const chat = await (await fresh.signUp()).createChat();
  const { request } = await chat.sendAndWait({
    attachmentIds: [await chat.upload('env', createFaultFile('tell'))],
  });

  expect(getRequestText(request)).toContain('"PATH"');
  expect(getRequestText(request)).not.toContain('a-provider-secret');
});

test('a slow file is answered early, and what a message showed of it never changes', async () => {
  const chat = await server.user.createChat();
  const gate = createTempPath();
  const { id, ...early } = await chat.tryUpload('slow', createFaultFile('read', { gate }));
  expect(early).toMatchObject({ complete: false, sectionsRead: 1, sectionCount: 2 });
  const first = await chat.sendAndWait({ attachmentIds: [id] });
  expect(getRequestText(first.request, 'user')).toMatch(/The first page[^]*still being read/);

  writeFileSync(gate, '');
  await expect
    .poll(() => chat.getAttachment(id))
    .toMatchObject({ complete: true, sectionsRead: 2, failure: null });
  const later = await chat.sendAndWait('Read on.', {
    tool: 'read_attachment',
    input: { attachmentId: id, from: 2 },
  });
  expect(later.request.messages.slice(0, 2)).toEqual(first.request.messages);
  expect(getRequestText(later.request, 'tool')).toContain('The second page');
});

test('a failure in the background is told to the user and the model', async () => {
  const chat = await server.user.createChat();
  const gate = createTempPath();
  const id = await chat.upload('torn', createFaultFile('fail-late', { gate }));
  writeFileSync(gate, '');

  await expect
    .poll(() => chat.getAttachment(id))
    .toMatchObject({ complete: true, sectionsRead: 1, failure: 'The second page is torn.' });
  expect(getRequestText((await chat.sendAndWait({ attachmentIds: [id] })).request)).toContain(
    'Nothing after page 1 could be read',
  );
});

test('reading resumes where it was after a restart', async () => {
  const options = { pluginsUrl: faultInjectionPlugins, limits: { firstAnswerMs: 1 } };
  const before = await startSatchelForTest(options);
  const user = await before.signUp();
  const chat = await user.createChat();
  const gate = createTempPath();
  const attachmentId = await chat.upload('slow', createFaultFile('read', { gate }));
  await before.satchel.close();

  writeFileSync(gate, '');
  const after = await startSatchelForTest({
    ...options,
    db: before.db,
    storage: before.storage,
    origin: before.url,
  });
  const { trpc } = createCaller(after, user.headers);
  await expect
    .poll(async () =>
      (await trpc.attachments.sections.query({ chatId: chat.id, attachmentId })).sections.map(
        ({ text }) => text,
      ),
    )
    .toEqual(['The first page.', 'The second page, read from 2.']);
});

test.skipIf(!existsSync('/dev/full'))(
  'a full disk is named, and leaves nothing behind',
  async () => {
    const chat = await server.user.createChat();
    vi.spyOn(server.storage, 'put').mockImplementationOnce((_key, body) =>
      pipeline(body, createWriteStream('/dev/full')),
    );

    expect(await chat.tryUpload('a.txt', 'text')).toMatchObject({
      status: 507,
      reason: 'storage_full',
    });
    expect(await server.db.orm.$count(attachments, eq(attachments.chatId, chat.id))).toBe(0);
    expect(readdirSync(server.stagingDirectory)).toEqual([]);
  },
);

test('logs have request ids, and no content, name, key or storage path', async () => {
  const chat = await server.user.createChat();
  await chat.tryUpload('private-name', createFaultFile('throw', { words: 'private words' }));
  await chat.sendAndWait(
    { text: 'private words', attachmentIds: [await chat.upload('private-name', 'private words')] },
    { status: 400, message: 'private words' },
  );
  vi.spyOn(server.storage, 'put').mockImplementationOnce(async () =>
    readFileSync(`${server.filesDirectory}/missing`),
  );
  const failed = await chat.tryUpload('private-name', 'other private words');

  expect(failed).toMatchObject({ status: 500, reason: 'internal' });
  expect(server.logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({
      requestId: expect.any(String),
      error: expect.objectContaining({ code: 'ENOENT' }),
    }),
  );
  for (const secret of [
    'private',
    'the-provider-key',
    server.filesDirectory,
    server.stagingDirectory,
    server.user.headers.cookie,
  ]) {
    expect(server.logs.join() + failed.message).not.toContain(secret);
  }
});
