import { eq } from 'drizzle-orm';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { collectEvents, startClusterForTest } from '../../test/cluster.ts';
import { getRequestText, pendingForever } from '../../test/provider.ts';
import { createLogText } from '../../test/samples.ts';
import { startSatchelForFile } from '../../test/satchel.ts';
import { getTranscript } from '../../test/transfer.ts';
import { getRefusalReason } from '../../test/user.ts';
import { projectMembers } from '../db/schema/chats.ts';

const server = startSatchelForFile();

async function shareProject(owner, projectId, member, role) {
  await owner.trpc.projects.setMember.mutate({
    projectId,
    email: member.email.toUpperCase(),
    role,
  });
  return () => owner.trpc.projects.removeMember.mutate({ projectId, userId: member.id });
}

test('a snapshot has one branch with its files and citations, and a reader continues it', async () => {
  const [author, reader] = [await server.signUp(), await server.signUp()];
  const project = await author.createProject({
    'cited.txt': 'The term is nine years.',
    'searched.txt': 'A term sheet',
  });
  const chat = await author.createChat({ projectId: project.id });
  const { messageId } = await chat.sendAndWait({
    text: 'Old',
    attachmentIds: [await chat.upload('old.txt', 'Old branch')],
  });
  const leaseId = await chat.upload('lease.txt', 'The rent is 4,210.');
  await chat.sendAndWait(
    { text: 'Terms?', attachmentIds: [leaseId], replaces: messageId },
    { tool: 'search_attachments', input: { query: 'term' } },
    `[a](attachment:${leaseId}#1 "rent is 4,210") [b](attachment:${project.fileIds['cited.txt']}#1 "nine years")`,
  );
  await chat.upload('draft.txt', 'Unsent');
  const { id: snapshotId } = await author.trpc.snapshots.create.mutate({ chatId: chat.id });
  await chat.sendAndWait('A later message');

  async function expectSharedBranch(chatId) {
    const { attachments, messages } = await reader.openChat(chatId).get();
    expect(attachments.map(({ name }) => name)).toEqual(['cited.txt', 'lease.txt']);
    expect(messages).toMatchObject([
      { siblingIds: [messages[0].id] },
      { citations: [{ status: 'verified' }, { status: 'verified' }] },
    ]);
    return attachments[1];
  }
  const sharedLease = await expectSharedBranch(snapshotId);
  const { id: copyId } = await reader.trpc.snapshots.continue.mutate({ snapshotId });
  expect((await expectSharedBranch(copyId)).fileId).not.toBe(sharedLease.fileId);

  await chat.delete();
  expect(await getRefusalReason(reader.openChat(snapshotId).get())).toBe('not_found');
  expect((await author.trpc.files.list.query({ query: 'lease' })).files).toEqual([]);
  const { request } = await reader.openChat(copyId).sendAndWait('Go on');
  expect(getRequestText(request, 'user')).toMatch(/nine years[^]*4,210[^]*Terms\?/);
  expect(await getTranscript(reader, copyId)).toHaveLength(4);
});

test("a revocation applies to a member's prompts, tools, citations and downloads", async () => {
  const [owner, member] = [await server.signUp(), await server.signUp()];
  const project = await owner.createProject(
    { 'code.txt': 'The code is 8841-K.', 'sales.csv': 'region,amount\nNorth,7731\nSouth,1\n' },
    'Be brief.',
  );
  const codeId = project.fileIds['code.txt'];
  const revokeAccess = await shareProject(owner, project.id, member, 'reader');
  const chat = await member.createChat({ projectId: project.id });
  const calls = [
    { tool: 'search_attachments', input: { query: 'code' } },
    { tool: 'read_attachment', input: { attachmentId: codeId } },
    { tool: 'query_tables', input: { sql: 'select * from sales' } },
  ];
  const citation = `[Code](attachment:${codeId}#1 "The code is")`;
  const before = await chat.sendAndWait('Look', calls, citation);
  const listOutputs = ({ reply }) => reply.parts.flatMap((part) => part.output ?? []);
  expect(listOutputs(before).filter((output) => /8841-K|7731/.test(output))).toHaveLength(3);
  expect(before.reply.citations).toMatchObject([{ status: 'verified' }]);
  expect((await owner.trpc.chats.list.query({ projectId: project.id })).chats).toEqual([]);
  await member.trpc.snapshots.create.mutate({ chatId: chat.id });
  expect(await member.trpc.snapshots.list.query({ chatId: chat.id })).toMatchObject([
    { fileNames: [] },
  ]);

  await revokeAccess();
  const after = await chat.sendAndWait(
    { text: 'Again', replaces: before.messageId },
    calls,
    citation,
  );
  expect(JSON.stringify([after, await chat.get()])).not.toMatch(/8841-K|7731|Be brief/);
  expect(after.reply.citations).toMatchObject([{ status: 'not_found' }]);
  expect((await chat.download(codeId)).status).toBe(404);
  const move = member.trpc.chats.move.mutate({ chatId: chat.id, projectId: project.id });
  expect(await getRefusalReason(move)).toBe('not_found');
});

test('a revocation ends a download and an upload in flight', async () => {
  const [owner, member] = [await server.signUp(), await server.signUp()];
  // The file exceeds the socket's buffers, so the server cannot finish until the client reads.
  const bytes = Buffer.concat([Buffer.from(createLogText(10)), Buffer.alloc(24e6, ' \n')]);
  const project = await owner.createProject({ 'large.txt': bytes });
  const revokeAccess = await shareProject(owner, project.id, member, 'editor');
  const shared = member.openProject(project.id);
  const download = await shared.download(project.fileIds['large.txt']);
  const slowDownload = await shared.download(project.fileIds['large.txt']);
  const revoked = Promise.withResolvers();
  async function* streamForm() {
    yield Buffer.from(
      '--b\r\nContent-Disposition: form-data; name="file"; filename="late.txt"\r\n\r\nLate',
    );
    await revoked.promise;
    yield Buffer.from('\r\n--b--\r\n');
  }
  const headers = { 'content-type': 'multipart/form-data; boundary=b' };
  const upload = shared.tryUpload('', '', { body: streamForm(), headers, duplex: 'half' });
  // Outlasts the interval between two checks of a download.
  await sleep(300);
  expect(await slowDownload.bytes()).toHaveLength(bytes.length);
  await revokeAccess();
  await sleep(300);
  revoked.resolve();
  await expect(download.bytes()).rejects.toThrow();
  expect(await upload).toMatchObject({ reason: 'forbidden' });
  await owner.trpc.projects.delete.mutate({ projectId: project.id });
});

test("an editor's files are theirs, and end with their account or with the project", async () => {
  const [owner, editor, other] = [
    await server.signUp(),
    await server.signUp(),
    await server.signUp(),
  ];
  const keysBefore = await server.listStoredKeys();
  const project = await owner.createProject();
  for (const user of [editor, other]) {
    await shareProject(owner, project.id, user, 'editor');
    await user.openProject(project.id).upload('note.txt', 'Same');
  }
  expect((await owner.trpc.attachments.usage.query()).storedBytes).toBe(0);
  expect((await editor.trpc.attachments.usage.query()).storedBytes).toBe(4);
  const [{ fileId }] = (await project.get()).attachments;
  const add = owner.trpc.projects.addFile.mutate({ projectId: project.id, fileId });
  expect(await getRefusalReason(add)).toBe('not_found');

  await (await server.signUpOwner()).trpc.members.remove.mutate({ id: editor.id });
  expect((await project.get()).attachments).toMatchObject([{ authorId: other.id }]);
  await owner.trpc.projects.delete.mutate({ projectId: project.id });
  expect(await server.listStoredKeys()).toEqual(keysBefore);
});

async function expectReplyStopped(owner, member, provider) {
  const project = await owner.createProject({ 'code.txt': 'The code is 8841-K.' });
  const revokeAccess = await shareProject(owner, project.id, member, 'reader');
  const events = collectEvents(member.trpc.events);
  const chat = await member.createChat({ projectId: project.id });
  provider.script.splice(0, Infinity, ['The code', pendingForever]);
  const { replyId } = await chat.send({ text: 'Which code?' });
  await expect.poll(() => JSON.stringify(events)).toContain('The code');
  await revokeAccess();
  expect(await chat.waitForReply(replyId)).toMatchObject({ status: 'stopped' });
  await expect
    .poll(() => events)
    .toContainEqual({ type: 'project', projectId: project.id, isRevoked: true });
}

test('a revocation whose event is lost stops a reply before its next step', async () => {
  const [owner, member] = [await server.signUp(), await server.signUp()];
  const project = await owner.createProject({ 'code.txt': 'The code is 8841-K.' });
  await shareProject(owner, project.id, member, 'reader');
  const chat = await member.createChat({ projectId: project.id });
  const { promise: revocation, resolve } = Promise.withResolvers();
  const { script, requests } = server.provider;
  script.splice(0, Infinity, [
    revocation,
    { tool: 'search_attachments', input: { query: 'code' } },
  ]);
  requests.length = 0;
  const { replyId } = await chat.send({ text: 'Which code?' });
  await expect.poll(() => requests).toHaveLength(1);
  await server.db.orm.delete(projectMembers).where(eq(projectMembers.projectId, project.id));
  resolve();
  expect(await chat.waitForReply(replyId)).toMatchObject({ status: 'stopped', failure: null });
  expect(requests).toHaveLength(1);
});

test('a revocation stops a reply', async () => {
  await expectReplyStopped(server.user, await server.signUp(), server.provider);
});

test.runIf(process.env.TEST_DATABASE_URL)(
  'a revocation stops a reply on another server',
  async () => {
    const { servers, provider, user } = await startClusterForTest(2);
    await expectReplyStopped(user, await servers[1].signUp(), provider);
  },
);
