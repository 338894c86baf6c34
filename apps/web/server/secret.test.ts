import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { seedEmbeddedDatabase } from '../../../packages/server/test/database.ts';
import { createTempPath } from '../../../packages/server/test/samples.ts';
import { signUp } from '../../../packages/server/test/user.ts';
import { findFreePort, spawnServer } from '../test/server-process.ts';

test('a weak secret file stops the start, and a lost one is replaced with a warning', async () => {
  const env = {
    PORT: String(findFreePort()),
    SATCHEL_DATA_DIR: createTempPath(),
  };
  const path = join(env.SATCHEL_DATA_DIR, 'secret');
  function startServer() {
    const server = spawnServer(env);
    onTestFinished(() => server.kill());
    return server;
  }

  await seedEmbeddedDatabase(join(env.SATCHEL_DATA_DIR, 'database'));
  const first = await startServer().waitUntilReady();
  await expect.poll(() => first.output).toMatch(/join#\S+\n/);
  const user = await signUp(first, { invitation: /join#(\S+)/.exec(first.output)[1] });
  await first.kill('SIGTERM');
  expect(first.output).not.toContain('is missing');

  for (const [secret, problem] of [
    ['', 'empty'],
    ['hunter2\n', 'too short'],
    ['a'.repeat(40), 'predictable'],
  ]) {
    writeFileSync(path, secret);
    const server = startServer();
    expect(await server.exited).toBe(1);
    expect(server.output).toContain(`${path} is ${problem}`);
    expect(readFileSync(path, 'utf8')).toBe(secret);
  }

  rmSync(path);
  const last = await startServer().waitUntilReady();
  expect(last.output).toMatch(/is missing.*sessions end.*provider keys must be entered again/);
  expect((await user.trpc.account.status.query()).person).toBeNull();
  await last.kill('SIGTERM');
});
