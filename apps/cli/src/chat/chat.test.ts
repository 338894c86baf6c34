import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTestClient } from '../../../../packages/client/test/client.ts';
import { startFaultProxy } from '../../../../packages/client/test/fault-proxy.ts';
import { pendingForever, getRequestText } from '../../../../packages/server/test/provider.ts';
import { createLogText } from '../../../../packages/server/test/samples.ts';
import {
  startSatchelForFile,
  startSatchelForTest,
} from '../../../../packages/server/test/satchel.ts';
import { postJson } from '../../../../packages/server/test/user.ts';
import { createWorkspace } from '../../test/command.ts';
import { spawnInTerminal, keys } from '../../test/terminal.ts';

const server = startSatchelForFile();
const { enter, tab, ctrl } = keys;

async function openChat(files = {}, args = [], target = server) {
  const workspace = await createWorkspace(files, target);
  const terminal = spawnInTerminal(['chat', ...args], workspace);
  await terminal.waitForText('Ctrl+C quit');
  return { ...terminal, ...workspace };
}

async function createChatWithFile(name, content) {
  const chat = await server.user.createChat();
  await chat.sendAndWait({ text: 'Keep this', attachmentIds: [await chat.upload(name, content)] });
  return chat;
}

test('attach, send, watch the reply, and save the file with F2', async () => {
  const chat = await openChat({ 'my papers/report.txt': 'Sales rose.', 'report.txt': 'Mine' });
  chat.type(ctrl('f'), '~/my', tab);
  await chat.waitForText('~/my papers/');
  chat.type(tab);
  await chat.waitForText('~/my papers/report.txt');
  chat.type(enter);
  await chat.waitForText('+ report.txt 11 bytes');

  const gate = Promise.withResolvers();
  server.provider.script.push(['They **rose**', gate.promise, ' a lot.']);
  chat.type('How were sales?', enter);
  await chat.waitForText(/\[1\] report\.txt[^]*They rose/);
  chat.type('typed meanwhile');
  await chat.waitForText('typed meanwhile');
  gate.resolve();
  await chat.waitForText('They rose a lot.');
  const request = getRequestText(server.provider.requests.at(-1));
  expect(request).toContain('Sales rose.');
  expect(request).not.toContain('my papers');

  chat.type(keys.f2);
  await chat.waitForText('Saved report (1).txt');
  expect(readFileSync(join(chat.cwd, 'report (1).txt'), 'utf8')).toBe('Sales rose.');
  expect(readFileSync(join(chat.cwd, 'report.txt'), 'utf8')).toBe('Mine');
  chat.type(ctrl('c'));
  expect(await chat.exited).toBe(0);
});

test('a wrong path and a refused file say why, and a pending file can be removed', async () => {
  const chat = await openChat({ 'empty.txt': '' });
  chat.type(ctrl('f'), 'nowhere.txt', enter);
  await chat.waitForText('“nowhere.txt”: There is no such file.');
  chat.type(ctrl('f'), '"empty.txt" ', enter);
  await chat.waitForText('+ empty.txt It is empty');
  chat.type('Look', enter);
  await chat.waitForText(/“empty\.txt”: It is empty[^]*Look/);
  chat.type(ctrl('x'));
  await chat.waitForNoText('empty.txt');
});

test('picks a chat and a model, and runs the commands that the server lists', async () => {
  await (await server.user.createChat()).sendAndWait('About walruses', 'They have tusks.');
  const chat = await openChat();
  chat.type(ctrl('o'));
  await chat.waitForText('Open a chat');
  chat.type('walr', enter);
  await chat.waitForText('They have tusks.');
  chat.type('/mod');
  await chat.waitForText('Choose a model');
  chat.type(enter);
  await chat.waitForText('Type to narrow');
  chat.type('blind', enter);
  await chat.waitForText('About walruses · mock/blind');

  server.provider.script.push(['Endless', pendingForever]);
  chat.type('More', enter);
  await chat.waitForText('Endless');
  expect(server.provider.requests.at(-1).model).toBe('blind');
  chat.type(keys.escape);
  await chat.waitForText('Stopped');
  chat.type('/new', enter);
  await chat.waitForNoText('tusks');
});

test('a reply resumes after the connection drops', async () => {
  const proxy = await startFaultProxy(server);
  const chat = await openChat({}, ['--url', proxy.url]);
  const gate = Promise.withResolvers();
  server.provider.script.push(['One, two', gate.promise, ', three.', pendingForever]);
  chat.type('Count', enter);
  await chat.waitForText('One, two');
  proxy.disconnect();
  await chat.waitForText('Reconnecting');
  gate.resolve();
  proxy.restore();
  await chat.waitForText(/^One, two, three\.$/m);
  await chat.waitForNoText('Reconnecting');
});

test('control sequences in names, titles, drafts and replies never reach the terminal', async () => {
  const [title, clipboard] = ['\x1b]0;OWNED\x07', '\x9d52;c;OWNED\x9c'];
  const stored = await server.user.createChat();
  await stored.sendAndWait(title, [title, clipboard, ' &#27;]0;OWNED&#7; [a](&#x1b;]0;OWNED) end']);
  await server.user.trpc.chats.saveDraft.mutate({ chatId: stored.id, text: title });
  const chat = await openChat({}, ['--chat', stored.id]);
  await chat.waitForText('end');
  chat.type(ctrl('o'));
  await chat.waitForText('Open a chat');
  for (const opening of ['\x1b]0;OWNED', '\x9d'])
    expect(chat.getRawOutput()).not.toContain(opening);
});

test('F2 says that a file is missing, and saves nothing', async () => {
  const { id } = await createChatWithFile('lost.txt', 'Lost');
  for (const path of readdirSync(server.filesDirectory, { recursive: true }))
    if (path.endsWith(id)) rmSync(join(server.filesDirectory, path), { recursive: true });
  const chat = await openChat({}, ['--chat', id]);
  chat.type(keys.f2);
  await chat.waitForText(/“lost\.txt”.*(missing|no longer)/);
  expect(readdirSync(chat.cwd)).toEqual([]);
});

test('quitting ends transfers in both directions, and leaves no partial file', async () => {
  const large = createLogText(60_000);
  const stored = await createChatWithFile('large.txt', large);
  const proxy = await startFaultProxy(server);
  const chat = await openChat({ 'upload.txt': large }, ['--chat', stored.id, '--url', proxy.url]);
  proxy.stallAfter(300_000);
  chat.type(keys.f2);
  await expect.poll(() => readdirSync(chat.cwd).join()).toContain('.part');
  chat.type(ctrl('f'), 'upload.txt', enter);
  await chat.waitForText(/\+ upload\.txt (Uploading|Reading)/);
  chat.type(ctrl('c'));
  expect(await chat.exited).toBe(0);
  expect(readdirSync(chat.cwd)).toEqual(['upload.txt']);
  const { attachments } = await (
    await createTestClient(server)
  ).chats.get.query({ chatId: stored.id });
  expect(attachments).toHaveLength(1);
});

test('against a server that takes no files, the file keys are hidden and explained', async () => {
  const textOnly = await startSatchelForTest({ plugins: {} });
  const chat = await openChat({}, [], { ...textOnly, user: await textOnly.signUp() });
  chat.type('/help', enter);
  await chat.waitForText('Esc stop');
  expect(chat.readScreen()).toContain('This server takes no files.');
  expect(chat.readScreen()).not.toMatch(/Ctrl\+F|F2/);
});

test('F3 saves an earlier file, /export the chat, and Ctrl+R retries a failed reply', async () => {
  const stored = await createChatWithFile('first.txt', 'First');
  const attachmentIds = [await stored.upload('second.txt', 'Second')];
  await stored.sendAndWait({ attachmentIds }, { status: 400 });
  const chat = await openChat({}, ['--chat', stored.id]);
  await chat.waitForText(/\[2\] second\.txt[^]*Ctrl\+R tries again/);
  server.provider.script.splice(0, Infinity, 'Now it works.');
  chat.type(ctrl('r'));
  await chat.waitForText('Now it works.');
  chat.type(keys.f3, 'first', enter);
  await chat.waitForText('Saved first.txt');
  chat.type('/export', enter);
  await chat.waitForText(/Saved .*\.zip/);
  expect(readdirSync(chat.cwd)).toHaveLength(2);
});

test("a draft's model is restored, and a deleted API key ends the chat", async () => {
  const user = await server.signUp();
  const { id: chatId } = await user.createChat();
  await user.trpc.chats.saveDraft.mutate({ chatId, text: 'Private', model: 'mock/bare' });
  const chat = await openChat({}, ['--chat', chatId], { ...server, user });
  await chat.waitForText(/Private[^]*mock\/bare/);

  const { apiKeys } = await (await user.http('/api/auth/api-key/list')).json();
  await postJson(`${server.url}/api/auth/api-key/delete`, { keyId: apiKeys[0].id }, user.headers);
  expect(await chat.exited).toBe(3);
});

test('F4 reads a file again in another encoding', async () => {
  const { id } = await createChatWithFile('name.txt', Buffer.from('Caf\xe9 cr\xe8me', 'latin1'));
  const chat = await openChat({}, ['--chat', id]);
  chat.type(keys.f4);
  await chat.waitForText('Read a file again');
  chat.type(enter);
  await chat.waitForText('Read again as');
  chat.type('windows-1251', enter);
  await chat.waitForText('Read name.txt again.');
  const { request } = await server.user.openChat(id).sendAndWait('And now?');
  expect(getRequestText(request)).toContain('Cafй crиme');
});
