import { cpSync, globSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seedEmbeddedDatabase } from '../../../../packages/server/test/database.ts';
import { signUp } from '../../../../packages/server/test/user.ts';
import { findFreePort } from '../../../web/test/server-process.ts';
import { createWorkspace, runCli, spawnCli } from '../../test/command.ts';

test('a file that is newer than a restored database is kept until the owner removes it', async () => {
  const port = findFreePort();
  const workspace = await createWorkspace({ '.env': `PORT=${port}\nSATCHEL_SIGNUP=open` });
  const [database, backup] = ['data/database', 'backup'].map((path) => join(workspace.cwd, path));
  await seedEmbeddedDatabase(database);
  const countBlobs = () => globSync('data/files/*/*', { cwd: workspace.cwd }).length;
  const runStorage = (...args) => runCli(['storage', ...args], workspace);
  async function withServer(action) {
    const server = spawnCli(['serve'], workspace);
    await expect.poll(() => server.stderr).toContain('Satchel is running');
    await action();
    server.child.kill();
    await server.ended;
  }

  let chat;
  await withServer(async () => {
    chat = await (await signUp({ url: `http://127.0.0.1:${port}` })).createChat();
    await chat.upload('older.txt', 'In the backup');
  });
  cpSync(database, backup, { recursive: true });
  await withServer(() => chat.upload('newer.txt', 'Not in it'));
  rmSync(database, { recursive: true });
  renameSync(backup, database);
  await withServer(() => chat.get());

  expect(await runStorage()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(new RegExp(`^${chat.id}/\\S+\\t9\\n$`)),
    stderr: expect.stringContaining('Orphans: 1 (9 bytes)'),
  });
  expect(countBlobs()).toBe(2);
  expect((await runStorage('adopt')).code).toBe(0);
  expect((await runStorage('remove-orphans')).stderr).toBe('Orphans removed: 1.\n');
  expect(JSON.parse((await runStorage('--json')).stdout)).toMatchObject({ orphans: [] });
  expect(countBlobs()).toBe(1);
});
