import { readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startFaultProxy } from '../../../../packages/client/test/fault-proxy.ts';
import { pendingForever, getRequestText } from '../../../../packages/server/test/provider.ts';
import { createLogText } from '../../../../packages/server/test/samples.ts';
import { startSatchelForFile } from '../../../../packages/server/test/satchel.ts';
import { runCli, spawnCli, createWorkspace } from '../../test/command.ts';
import { spawnInTerminal, keys } from '../../test/terminal.ts';
import { renderTranscript } from '../chat/transcript.ts';

const server = startSatchelForFile();
const listChats = async () => (await server.user.trpc.chats.list.query()).chats;

test('the answer streams to stdout, about files and standard input in their order', async () => {
  const workspace = await createWorkspace({ 'in/a.txt': 'Apples', 'b.txt': 'Beans' }, server);
  const gate = Promise.withResolvers();
  server.provider.script.push(['Food\x1b', gate.promise, '[2J.']);
  const running = spawnCli(['ask', 'What?', 'in/a.txt', '-', 'b.txt'], {
    ...workspace,
    input: 'Piped',
  });
  await expect.poll(() => running.stdout).toContain('Food');
  gate.resolve();
  expect(await running.ended).toEqual({ code: 0, stdout: 'Food␛[2J.\n', stderr: '' });
  expect(getRequestText(server.provider.requests.at(-1))).toMatch(
    /"a\.txt"[^]*Apples[^]*Piped[^]*Beans/,
  );
});

test('a directory is one attachment, without what is ignored or secret, which is named', async () => {
  const files = {
    '.gitignore': 'dist/\n*.log\n',
    '.env': 'TOKEN=hunter2',
    'dist/app.js': 'hunter2',
    'node_modules/a/index.js': 'hunter2',
    'debug.log': 'hunter2',
    'server.pem': '-----BEGIN PRIVATE KEY-----\nhunter2',
    'src/.gitignore': '!kept.log',
    'src/kept.log': 'Kept',
    'src/index.ts': 'export {};',
  };
  const paths = Object.entries(files).map(([path, text]) => [`shop/${path}`, text]);
  const workspace = await createWorkspace(Object.fromEntries(paths), server);
  symlinkSync('.env', join(workspace.cwd, 'shop/link'));
  const { stderr } = await runCli(['ask', 'What?', 'shop'], workspace);
  expect(stderr).toBe(
    'Skipped in “shop.zip”: .env, debug.log, dist/, link, node_modules/, server.pem.\n',
  );
  const prompt = getRequestText(server.provider.requests.at(-1));
  expect(prompt).toMatch(/dist\/ Not read\. A \.gitignore[^]*src\/kept\.log › Line 1\]\nKept/);
  expect(prompt).not.toContain('hunter2');
  expect((await runCli(['inspect', 'shop'], workspace)).stdout).toContain('src/index.ts (10 B)');
});

test('--json gives the chat, and --chat continues it with the same model', async () => {
  const workspace = await createWorkspace({}, server);
  const { stdout } = await runCli(['ask', 'First', '--json', '--model', 'mock/bare'], workspace);
  const reply = JSON.parse(stdout);
  expect(reply).toMatchObject({ status: 'done', text: 'Done.' });
  await runCli(['ask', 'Second', '--chat', reply.chatId], workspace);
  expect(server.provider.requests.at(-1).model).toBe('bare');
  expect(getRequestText(server.provider.requests.at(-1))).toMatch(/First[^]*Second/);
});

test('it says on stderr what the model does not get', async () => {
  const workspace = await createWorkspace({ 'log.txt': createLogText(2000) }, server);
  const { stdout, stderr } = await runCli(
    ['ask', 'Sum up', 'log.txt', '--model', 'mock/tiny'],
    workspace,
  );
  expect(stdout).toBe('Done.\n');
  expect(stderr).toContain('“log.txt” is long');
});

test('it gives the status of each citation', async () => {
  const chat = await server.user.createChat();
  const id = await chat.upload('terms.txt', 'Rent is 900 euros.');
  await chat.sendAndWait({ attachmentIds: [id] });
  server.provider.script.push(
    `[a](attachment:${id}#1 "900 euros") [b](attachment:${id}#1 "90 euros")`,
  );
  const { stderr } = await runCli(
    ['ask', 'Rent?', '--chat', chat.id],
    await createWorkspace({}, server),
  );
  expect(stderr).toBe(
    'Citation of Line 1: “900 euros” ✓ verified\nCitation of Line 1: “90 euros” ✗ not found\n',
  );
  const transcript = renderTranscript((await chat.get()).messages, 200).join('\n');
  expect(transcript).toContain('[a: “900 euros” ✓ verified] [b: “90 euros” ✗ not found]');
});

test('each failure has its exit code, prints nothing to stdout, and leaves no chat', async () => {
  const workspace = await createWorkspace({ 'a.txt': 'Apples', 'empty.txt': '' }, server);
  const proxy = await startFaultProxy(server);
  proxy.disconnect();
  const before = await listChats();
  const failures = [
    [['Q', 'a.txt', 'empty.txt'], {}, 1, '“empty.txt”: It is empty'],
    [['Q', 'a.txt', '--model', 'none/such'], {}, 1, 'mock/seeing'],
    [['Q', '--key', 'secret'], {}, 2, 'unknown option'],
    [['Q'], { SATCHEL_API_KEY: 'wrong' }, 3, 'does not accept the key'],
    [['Q'], { SATCHEL_URL: proxy.url }, 4, proxy.url],
  ];
  for (const [args, env, code, message] of failures) {
    const result = await runCli(['ask', ...args], {
      ...workspace,
      env: { ...workspace.env, ...env },
    });
    expect(result).toEqual({ code, stdout: '', stderr: expect.stringContaining(message) });
  }
  expect(await listChats()).toEqual(before);
});

test("a provider's failure is the command's", async () => {
  server.provider.script.push({ status: 400, message: 'Not today' });
  expect(await runCli(['ask', 'Q'], await createWorkspace({}, server))).toMatchObject({
    code: 1,
    stdout: '',
  });
});

test.skipIf(process.platform === 'win32')('Ctrl+C stops the reply', async () => {
  server.provider.script.push(['Endless', pendingForever]);
  const running = spawnCli(['ask', 'Go on'], await createWorkspace({}, server));
  await expect.poll(() => running.stdout).toBe('Endless');
  running.child.kill('SIGINT');
  expect((await running.ended).code).toBe(130);
  const { messages } = await server.user.openChat((await listChats())[0].id).get();
  expect(messages.at(-1).status).toBe('stopped');
});

test('a saved login is private, goes only to its own server, and can be forgotten', async () => {
  const workspace = await createWorkspace();
  const { email, password } = server.user;
  const login = spawnInTerminal(['login', '--url', server.url, '--email', email], workspace);
  await login.waitForText('Password for');
  login.type(password);
  await login.waitForText('********');
  login.type(keys.enter);
  expect(await login.exited).toBe(0);
  expect(login.getRawOutput()).not.toContain(password);
  const path = join(workspace.cwd, '.config/satchel/login.json');
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o077).toBe(0);
  const { apiKey } = JSON.parse(readFileSync(path, 'utf8'));
  expect((await runCli(['ask', 'Q'], workspace)).stdout).toBe('Done.\n');

  const other = await startFaultProxy(server);
  expect((await runCli(['ask', 'Q', '--url', other.url], workspace)).stderr).toContain('no key');
  await runCli(['logout'], workspace);
  expect((await runCli(['ask', 'Q'], workspace)).code).toBe(3);
  await runCli(['login', '--url', server.url], { ...workspace, input: `${apiKey}\n` });
  expect((await runCli(['ask', 'Q'], workspace)).code).toBe(0);
});
