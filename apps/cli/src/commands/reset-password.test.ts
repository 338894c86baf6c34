import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seedEmbeddedDatabase } from '../../../../packages/server/test/database.ts';
import { postJson, signUp } from '../../../../packages/server/test/user.ts';
import { findFreePort } from '../../../web/test/server-process.ts';
import { runCli, spawnCli, createWorkspace } from '../../test/command.ts';

test('a locked-out owner sets a new password, which ends their sessions', async () => {
  const port = findFreePort();
  const url = `http://127.0.0.1:${port}`;
  const workspace = await createWorkspace({ '.env': `PORT=${port}` });
  const runResetPassword = (input) => runCli(['reset-password'], { ...workspace, input });
  async function startServer() {
    const running = spawnCli(['serve'], workspace);
    await expect.poll(() => running.stderr).toContain('Satchel is running');
    return running;
  }
  expect((await runResetPassword('a new password')).stderr).toContain('There is no database');
  expect(readdirSync(workspace.cwd)).toEqual(['.env']);

  await seedEmbeddedDatabase(join(workspace.cwd, 'data/database'));
  const first = await startServer();
  await expect.poll(() => first.stderr).toContain('/join#');
  const owner = await signUp({ url }, { invitation: /join#(\S+)/.exec(first.stderr)[1] });
  expect((await runResetPassword('a new password')).stderr).toContain(
    'in use by another Satchel process',
  );
  first.child.kill();
  await first.ended;
  expect((await runResetPassword('short')).code).toBe(1);
  expect((await runResetPassword('a new password\n')).code).toBe(0);

  const second = await startServer();
  const signIn = (password) =>
    postJson(`${url}/api/auth/sign-in/email`, { email: owner.email, password });
  expect((await signIn(owner.password)).status).toBe(401);
  expect((await signIn('a new password')).status).toBe(200);
  expect((await owner.trpc.account.status.query()).person).toBeNull();
  second.child.kill();
  await second.ended;
});
