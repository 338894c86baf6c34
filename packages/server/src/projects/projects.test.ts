import { expect, test } from 'vitest';
import { getRequestImages, getRequestText } from '../../test/provider.ts';
import { createLogText, createPng } from '../../test/samples.ts';
import { startSatchelForFile } from '../../test/satchel.ts';
import { createZip, exportAs, extractZip, importAs } from '../../test/transfer.ts';
import { countTokens } from '../text/tokens.ts';

const server = startSatchelForFile({ limits: { maxProjectFiles: 4 } });

test('files that fit open each request whole, from the time that a chat joins the project', async () => {
  const { user } = server;
  const files = { 'policy.txt': 'Refunds need code 8841-K.', 'logo.png': await createPng() };
  const project = await user.createProject(files, 'Answer in one sentence.');
  const chat = await user.createChat();
  const moveChat = (projectId) => user.trpc.chats.move.mutate({ chatId: chat.id, projectId });
  expect(getRequestText((await chat.sendAndWait('Before')).request)).not.toContain('8841-K');

  await moveChat(project.id);
  const { request } = await chat.sendAndWait('Inside');
  expect(getRequestText(request, 'system')).toContain('Answer in one sentence.');
  expect(getRequestText(request, 'user')).toMatch(/8841-K[^]*Before/);
  expect(getRequestImages(request)).toHaveLength(1);
  const next = await chat.sendAndWait('Next');
  expect(next.request.messages.slice(0, request.messages.length)).toEqual(request.messages);
  await chat.sendAndWait('/compact');
  expect(getRequestText((await chat.sendAndWait('After')).request)).toContain('8841-K');
  expect((await user.trpc.chats.list.query({ projectId: project.id })).chats).toMatchObject([
    { id: chat.id },
  ]);

  await moveChat(null);
  expect(getRequestText((await chat.sendAndWait('Outside')).request)).not.toMatch(
    /8841-K|Answer in one sentence/,
  );
});

test('files that do not fit are listed, and the tools and citations reach them', async () => {
  const { user } = server;
  const project = await user.createProject({
    'log.txt': `${createLogText(3000)}\nA narwhal surfaced.`,
    'sales.csv': 'region,amount\nNorth,40\nSouth,2\n',
  });
  const logId = project.fileIds['log.txt'];
  const chat = await user.createChat({ projectId: project.id });
  const attachmentIds = [await chat.upload('sales.csv', 'region,amount\nEast,7\nWest,1\n')];
  const { reply, requests } = await chat.sendAndWait(
    { text: 'Look', model: 'mock/tiny', attachmentIds },
    { tool: 'search_attachments', input: { query: 'narwhal' } },
    {
      tool: 'query_tables',
      input: {
        sql: 'select (select sum(amount) from sales) * 100 + (select sum(amount) from sales_2)',
      },
    },
    `See [the log](attachment:${logId}#1).`,
  );
  const prompt = getRequestText(requests[0], 'user');
  expect(prompt).toMatch(
    new RegExp(`"log.txt", attachment ${logId}[^]*SQL tables: sales\\n[^]*sales_2`),
  );
  expect(prompt).not.toContain('calm sea');
  for (const request of requests) expect(countTokens(getRequestText(request))).toBeLessThan(8000);
  const outputs = reply.parts.flatMap((part) => part.output ?? []);
  expect(outputs).toEqual([
    expect.stringContaining('narwhal surfaced'),
    expect.stringContaining('4208'),
  ]);
  expect((await chat.get()).attachments.map(({ id }) => id)).toEqual([...attachmentIds, logId]);
  expect((await chat.download(logId)).status).toBe(200);

  await project.upload('large.txt', createLogText(9000));
  const { request } = await chat.sendAndWait({ text: 'Any narwhal?', model: 'mock/bare' });
  expect(getRequestText(request, 'user').split('Look').at(-1)).toContain('narwhal surfaced');
});

test('a project has each file once, up to its limit, and keeps them until it is deleted', async () => {
  const user = await server.signUp();
  const keysBefore = await server.listStoredKeys();
  const project = await user.createProject({ 'a.txt': 'a', 'b.txt': 'b' });
  expect(await project.upload('a.txt', 'a')).toBe(project.fileIds['a.txt']);
  const uploads = await Promise.all(['c', 'd', 'e'].map((name) => project.tryUpload(name, name)));
  expect(uploads.map(({ reason }) => reason).sort()).toEqual([
    'project_full',
    undefined,
    undefined,
  ]);
  const chat = await user.createChat({ projectId: project.id });
  await chat.sendAndWait('Hello');
  await user.trpc.projects.removeFile.mutate({
    projectId: project.id,
    attachmentId: project.fileIds['b.txt'],
  });
  await server.satchel.sweep();
  expect(await user.trpc.attachments.usage.query()).toMatchObject({
    storedBytes: 3,
    unsentFiles: 0,
  });

  await user.trpc.projects.delete.mutate({ projectId: project.id });
  expect(await server.listStoredKeys()).toEqual(keysBefore);
  expect(await chat.get()).toMatchObject({ projectId: null, title: 'Hello' });
});

test('an export carries projects, their chats and the citations between them', async () => {
  const [user, recipient] = [await server.signUp(), await server.signUp()];
  const project = await user.createProject({ 'deed.txt': 'Plot 19' }, 'Be exact.');
  const chat = await user.createChat({ projectId: project.id });
  const attachmentId = project.fileIds['deed.txt'];
  await chat.sendAndWait(
    'Which plot?',
    { tool: 'send_file', input: { attachmentId } },
    `[Deed](attachment:${attachmentId}#1)`,
  );
  const archive = await exportAs(user);
  expect(await importAs(user, archive)).toMatchObject({ alreadyPresent: 2, projectIds: [] });

  // An interrupted import has stored only the project, and the next has its entries in another order.
  const entries = Object.entries(await extractZip(archive));
  const [, markdown] = entries.find(([name]) => name.endsWith('/chat.md'));
  expect(String(markdown)).toContain("A file of the chat's project");
  const partial = await createZip(
    Object.fromEntries(entries.filter(([name]) => name.includes('Matter'))),
  );
  const {
    projectIds: [projectId],
  } = await importAs(recipient, partial);
  const result = await importAs(recipient, await createZip(Object.fromEntries(entries.reverse())));
  expect(result).toMatchObject({ alreadyPresent: 1, projectIds: [], skipped: [] });

  const copy = recipient.openChat(result.chatIds[0]);
  const {
    attachments: [deed],
    messages,
  } = await copy.get();
  expect(deed).toMatchObject({ chatId: projectId, name: 'deed.txt' });
  expect(messages[1].parts.slice(2)).toMatchObject([
    { type: 'attachment', id: deed.id },
    { text: expect.stringContaining(deed.id) },
  ]);
  expect(getRequestText((await copy.sendAndWait('Again')).request)).toMatch(/Be exact[^]*Plot 19/);
});
