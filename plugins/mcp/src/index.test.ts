import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describePluginContract } from '@satchel/plugin/testing';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { postgresUrl } from '../../../packages/server/test/database.ts';
import { startSatchelForFile, startSatchelForTest } from '../../../packages/server/test/satchel.ts';
import { exportAs, importAs } from '../../../packages/server/test/transfer.ts';
import { getRefusalReason, createCaller } from '../../../packages/server/test/user.ts';
import { startMcpServer } from '../test/server.ts';
import { mcpPlugin } from './index.ts';

describePluginContract(mcpPlugin());

const script = fileURLToPath(new URL('../test/server.ts', import.meta.url));
const server = startSatchelForFile({
  limits: { toolTimeoutMs: 5000 },
  toolServers: { local: { command: process.execPath, args: [script] } },
});
let [mcp, admin, serverId] = [];

async function addServer(name, { url }) {
  return (await admin.trpc.toolServers.add.mutate({ name, url, token: 'token' })).id;
}

beforeAll(async () => {
  [mcp, admin] = await Promise.all([startMcpServer(), server.signUpOwner()]);
  serverId = await addServer('Web', mcp);
});
afterAll(() => mcp.close());

async function createChatWithServer(id = serverId) {
  const chat = await server.user.createChat();
  const input = { chatId: chat.id, serverId: id, isEnabled: true };
  await server.user.trpc.toolServers.setEnabled.mutate(input);
  return chat;
}

/** Has the model call `tool`, answers the approval request through `user`, and returns the reply. */
async function callTool(chat, call, decision, user = server.user) {
  const sending = chat.sendAndWait('Go.', call);
  const getRequest = async () =>
    (await user.openChat(chat.id).get()).messages.at(-1)?.parts.at(-1)?.request;
  const queryCount = mcp.queries.length;
  await expect.poll(getRequest).toMatchObject({ input: call.input });
  expect(mcp.queries).toHaveLength(queryCount);
  const { id: approvalId } = await getRequest();
  await user.trpc.toolServers.answerApproval.mutate({ chatId: chat.id, approvalId, decision });
  return (await sending).reply;
}

const getOutput = ({ parts }) => parts.find(({ output }) => output).output;
const searchFor = (query) => ({ tool: 'Web_search', input: { query } });

test('a call waits for approval until its tool is allowed for that chat', async () => {
  const chat = await createChatWithServer();
  expect(getOutput(await callTool(chat, searchFor('secret'), 'deny'))).toContain('declined');
  expect(getOutput(await callTool(chat, searchFor('one'), 'once'))).toBe('Results for one');
  const reply = await callTool(chat, searchFor('two'), 'always');
  expect(reply.parts.map(({ type }) => type)).toEqual(['tool-call', 'tool-result', 'text']);
  await chat.sendAndWait('Go.', searchFor('three'));
  await callTool(chat, { tool: 'Web_fail', input: {} }, 'deny');
  await callTool(await createChatWithServer(), searchFor('other chat'), 'deny');

  const { request, reply: refused } = await (
    await server.user.createChat()
  ).sendAndWait('Go.', searchFor('turned off'));
  expect(JSON.stringify(request.tools)).not.toContain('Web_');
  expect(getOutput(refused)).toContain('no such tool');
  expect(mcp.queries).toEqual(['one', 'two', 'three']);
});

test.runIf(postgresUrl)('another server takes the approval', async () => {
  const { db, storage, provider, origin } = server;
  const other = await startSatchelForTest({ db, storage, provider, origin });
  const user = createCaller(other, server.user.headers);
  const reply = await callTool(await createChatWithServer(), searchFor('far'), 'once', user);
  expect(getOutput(reply)).toBe('Results for far');
});

test('files become attachments, and long text is truncated', async () => {
  const reply = await callTool(
    await createChatWithServer(),
    { tool: 'Web_report', input: {} },
    'once',
  );
  expect(reply.parts.flatMap(({ type, name }) => (type === 'attachment' ? name : []))).toEqual([
    'report.png',
    '销售 5%.csv',
  ]);
  expect(getOutput(reply)).toMatch(/cut to fit[^]*left out.*core\.bin/);
  expect(getOutput(reply).length).toBeLessThan(100_000);
});

test('a server that fails, hangs, is down or has a refused schema never fails the reply', async () => {
  const chat = await createChatWithServer();
  for (const [tool, output] of [
    ['Web_fail', 'Out of order'],
    ['Web_hang', 'did not finish'],
  ]) {
    const reply = await callTool(chat, { tool, input: {} }, 'once');
    expect([reply.text, getOutput(reply)]).toEqual(['Done.', expect.stringContaining(output)]);
  }

  const refusal = { status: 400, message: 'This model does not support tools like these.' };
  const { reply, request } = await chat.sendAndWait('Go.', refusal);
  expect(reply.parts).toMatchObject([
    { kind: 'tools_left_out', names: ['Web'] },
    { text: 'Done.' },
  ]);
  expect(JSON.stringify(request.tools)).toMatch(/^(?!.*Web_).*read_attachment/);

  const down = await startMcpServer();
  const downChat = await createChatWithServer(await addServer('Down', down));
  down.close();
  const parts = [{ kind: 'tool_server_failed', names: ['Down'] }, { text: 'Done.' }];
  expect((await downChat.sendAndWait('Go.')).reply.parts).toMatchObject(parts);
  expect(await getRefusalReason(addServer('Again', down))).toBe('unavailable');

  const importer = await server.signUp();
  await importAs(importer, await exportAs(server.user, downChat.id));
  const [{ id: chatId }] = (await importer.trpc.chats.list.query({})).chats;
  expect((await importer.openChat(chatId).get()).messages[1].parts).toMatchObject(parts);
  expect(await importer.trpc.toolServers.listEnabled.query({ chatId })).toEqual([]);
});

test('a tool whose schema is nested too deeply is omitted', async () => {
  const nestedArray = '['.repeat(9000) + ']'.repeat(9000);
  const nested = await startMcpServer((body) =>
    body.replace('"inputSchema":{', `$&"examples":${nestedArray},`),
  );
  onTestFinished(() => nested.close());
  const chat = await createChatWithServer(await addServer('Nested', nested));
  const { reply, request } = await chat.sendAndWait('Go.');
  expect(reply.parts).toMatchObject([{ kind: 'tools_left_out' }, { text: 'Done.' }]);
  expect(JSON.stringify(request.tools)).toMatch(/^(?!.*Nested_search).*Nested_report/);
});

test('a stdio server comes only from the configuration', async () => {
  const call = { tool: 'local_search', input: { query: 'here' } };
  const reply = await callTool(await createChatWithServer('configured:local'), call, 'once');
  expect(getOutput(reply)).toBe('Results for here');
  const adding = admin.trpc.toolServers.add.mutate({ name: 'Shell', command: 'true' });
  expect(await getRefusalReason(adding)).toBe('bad_request');
  expect(JSON.stringify(await admin.trpc.toolServers.settings.query())).not.toContain('token');
});

test.each(['legacy', 'auto'])(
  "the official client, in %s mode, lists, searches, reads and queries only its user's files",
  async (mode) => {
    const user = await server.signUp();
    const attachmentId = await (await user.createChat()).upload('lease.txt', 'Rent is 4,210.');
    await (await user.createChat()).upload('Sales.csv', 'region,total\nNorth,2\nSouth,40\n');
    const foreignId = await (await server.user.createChat()).upload('own.txt', 'Rent is secret.');
    const body = JSON.stringify({ name: 'mcp' });
    const headers = { 'content-type': 'application/json' };
    const response = await user.http('/api/auth/api-key/create', { method: 'POST', headers, body });
    const { key } = await response.json();

    const url = new URL('/api/mcp', server.url);
    expect((await fetch(url, { method: 'POST' })).status).toBe(401);
    const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
    const requestInit = { headers: { authorization: `Bearer ${key}` } };
    await client.connect(new StreamableHTTPClientTransport(url, { requestInit }));
    onTestFinished(() => client.close());
    const getText = async (name, input) =>
      (await client.callTool({ name, arguments: input })).content[0].text;

    expect((await client.listTools()).tools.map(({ name }) => name).sort()).toEqual([
      'list_files',
      'look_at_attachment',
      'query_tables',
      'read_attachment',
      'search_attachments',
    ]);
    expect(await getText('list_files', {})).toMatch(
      /Files: 2.*\n.*SQL tables: sales\n.*lease\.txt/,
    );
    expect(await getText('search_attachments', { query: 'rent' })).toMatch(/words: 1\.[^]*4,210/);
    expect(await getText('read_attachment', { attachmentId })).toContain('Rent is 4,210.');
    expect(await getText('query_tables', { sql: 'select sum(total) from sales' })).toContain('42');
    expect(await getText('read_attachment', { attachmentId: foreignId })).toContain('No such');
  },
);
