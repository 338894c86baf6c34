import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createCaller, signUp } from '../../../packages/server/test/user.ts';
import { pendingForever, startProvider } from '../../../packages/server/test/provider.ts';
import { createLogText, createTempPath } from '../../../packages/server/test/samples.ts';
import { findFreePort, spawnServer } from '../test/server-process.ts';
import { readSettings } from './settings.ts';

const root = new URL('../../..', import.meta.url);
const runDrizzleKitMigrate = (env) =>
  spawnSync(process.execPath, ['node_modules/drizzle-kit/bin.cjs', 'migrate'], {
    cwd: root,
    env: { ...process.env, DATABASE_URL: '', ...env },
    encoding: 'utf8',
  });

test('an installation survives a migration, a stop and a crash', async () => {
  const [directory, provider] = [createTempPath(), await startProvider()];
  onTestFinished(provider.close);
  mkdirSync(directory);
  const env = {
    PORT: String(findFreePort()),
    SATCHEL_DATA_DIR: join(directory, 'data'),
    SATCHEL_MODELS: join(directory, 'models.json'),
  };
  writeFileSync(env.SATCHEL_MODELS, JSON.stringify(provider.models));
  function startServer(more = {}) {
    const server = spawnServer({ ...env, ...more });
    onTestFinished(() => server.kill());
    return server;
  }

  expect(runDrizzleKitMigrate(env).status).toBe(0);
  let server = await startServer().waitUntilReady();
  await expect.poll(() => server.output).toMatch(/\/join#\S+\n/);
  const owner = await signUp(server, { invitation: /\/join#(\S+)/.exec(server.output)[1] });
  const chat = createCaller(server, owner.headers).openChat((await owner.createChat()).id);

  const second = startServer({ PORT: String(findFreePort()) });
  expect([await second.exited, second.output]).toEqual([
    1,
    expect.stringContaining('in use by another Satchel process'),
  ]);
  expect(runDrizzleKitMigrate(env).stderr).toContain('in use by another Satchel process');

  async function startReply(text) {
    provider.script.push([text, pendingForever]);
    const { replyId } = await chat.send({ text: 'Go.' });
    await expect
      .poll(async () => (await chat.get()).messages.at(-1).parts)
      .toMatchObject([{ text }]);
    return replyId;
  }

  const stopped = await startReply('Before the stop');
  expect(await server.kill('SIGTERM')).toBe(0);
  server = await startServer().waitUntilReady();
  expect(server.output).not.toContain('/join#');
  expect(await chat.waitForReply(stopped)).toMatchObject({
    status: 'stopped',
    text: 'Before the stop',
  });

  await startReply('Before the crash');
  const long = await chat.tryUpload('long.txt', createLogText(60_000));
  await server.kill('SIGKILL');
  await startServer().waitUntilReady();
  expect(long.complete).toBe(false);
  expect((await chat.get()).messages.map(({ status }) => status)).toEqual([
    'done',
    'stopped',
    'done',
    'stopped',
  ]);
  await expect
    .poll(() => chat.getAttachment(long.id))
    .toMatchObject({ complete: true, failure: null });
  const { sectionCount } = await chat.getAttachment(long.id);
  const end = await owner.trpc.attachments.sections.query({
    chatId: chat.id,
    attachmentId: long.id,
    cursor: sectionCount,
  });
  expect(end.sections[0].text).toContain('Day 59999');
}, 240_000);

test.each([
  [{ HOST: '0.0.0.0' }, 'set ORIGIN'],
  [{ PORT: 'http' }, 'PORT'],
  [{ ORIGIN: 'chat.example.com' }, 'ORIGIN: Expected an address'],
  [{ SATCHEL_SIGNUP: 'yes' }, 'SATCHEL_SIGNUP'],
  [{ SATCHEL_SECRET: '' }, 'SATCHEL_SECRET is empty'],
  [{ SATCHEL_SECRET: 'short' }, 'SATCHEL_SECRET is too short'],
  [{ SATCHEL_SECRET: 'secret'.repeat(8) }, 'SATCHEL_SECRET is predictable'],
])('%j stops the start, and says why', (env, why) => {
  expect(() => readSettings(env)).toThrow(why);
});

test('a mistyped plugin switch stops the start, and says why', async () => {
  const server = spawnServer({ SATCHEL_DATA_DIR: createTempPath(), SATCHEL_ANY_FILE: 'ture' });
  expect(await server.exited).toBe(1);
  expect(server.output).toContain('SATCHEL_ANY_FILE must be "true" or "false", not "ture".');
});

test('the defaults are loopback and invitations, and an empty value is no value', () => {
  expect(readSettings({ PORT: '', SATCHEL_ACCEPTED_TYPES: '' })).toMatchObject({
    origin: 'http://127.0.0.1:3000',
    signup: 'invite',
    acceptedMediaTypes: undefined,
  });
  expect(readSettings({ HOST: '::1', SATCHEL_ACCEPTED_TYPES: 'none' })).toMatchObject({
    origin: 'http://[::1]:3000',
    acceptedMediaTypes: [],
  });
});
