import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startSatchelForFile } from '../../../../packages/server/test/satchel.ts';
import { createClaudeChat } from '../../../../packages/server/test/transfer.ts';
import { runCli, createWorkspace } from '../../test/command.ts';

const server = startSatchelForFile();

test('chats are imported, exported, and imported into another account', async () => {
  const ask = {
    attachments: [{ file_name: 'a.txt', extracted_content: 'Words' }],
    files: [{ file_name: 'b.png' }],
  };
  const chats = JSON.stringify([createClaudeChat('Good', ask), createClaudeChat('\x1b[2JEmpty')]);
  const workspace = await createWorkspace({ 'chats.json': chats }, server);
  expect(await runCli(['import', 'chats.json'], workspace)).toMatchObject({
    code: 0,
    stdout: [
      'Imported 1 chat with 1 file.',
      'Left as notes: 1 file (missing).',
      'Skipped “␛[2JEmpty”: It has no messages.\n',
    ].join('\n'),
  });

  const zip = (await runCli(['export'], workspace)).stdout.trim();
  expect(zip).toMatch(/^Satchel chats [\d-]+\.zip$/);
  const { env } = await createWorkspace({}, { ...server, user: await server.signUp() });
  const { stdout } = await runCli(['import', zip, '--json'], { ...workspace, env });
  expect(JSON.parse(stdout)).toMatchObject({ chatIds: [expect.any(String)], files: 1 });
});

test('a refusal is printed, and leaves no file', async () => {
  const workspace = await createWorkspace({}, server);
  const matchFailure = (message) => ({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect(await runCli(['import', '-'], { ...workspace, input: 'Hi' })).toEqual(
    matchFailure('Expected'),
  );
  expect(await runCli(['export', '--chat', 'x'], workspace)).toEqual(matchFailure('No such chat'));
  expect(readdirSync(workspace.cwd)).toEqual([]);
});
