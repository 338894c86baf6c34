import { getUntypedClient } from '@trpc/client';
import { beforeAll, expect, test, vi } from 'vitest';
import { createPdf, drawText } from '../../../../plugins/pdf/test/pdfs.ts';
import { startSatchelForFile } from '../../test/satchel.ts';
import { createCaller } from '../../test/user.ts';
import { createApp } from './handler.ts';

// Exposes the routes and procedures of the running server.
vi.mock('./handler.ts', { spy: true });

/** `owner` owns the chat, project and snapshot; `operator` owns the installation. */
const signedIn = ['operator', 'admin', 'stranger', 'revoked', 'reader', 'editor', 'owner'];
const projectMembers = ['reader', 'editor', 'owner'];

/**
 * Every route and procedure, with the users that it allows. Each is called by every user, with the
 * ids of a chat, a project and a snapshot. `any` is for those that take no such id.
 */
const rules = [
  {
    any: ['anonymous', ...signedIn],
    names: [
      'GET /api/health',
      'ALL /api/auth/*',
      'ALL /api/trpc/*',
      'account.status',
      'account.checkInvitation',
      'account.checkResetLink',
      'account.resetPassword',
    ],
  },
  { any: ['operator'], isAdministrative: true, names: ['members.setRole'] },
  {
    any: ['operator', 'admin'],
    isAdministrative: true,
    names: [
      'members.setSuspended',
      'members.setLimits',
      'members.createResetLink',
      'members.usage',
      'members.list',
      'members.invite',
      'members.revokeInvitation',
      'members.remove',
      'models.settings',
      'models.saveConnection',
      'models.removeConnection',
      'models.testConnection',
      'models.overrideModel',
      'models.updateModel',
      'models.testModel',
      'models.setRoles',
      'toolServers.settings',
      'toolServers.add',
      'toolServers.remove',
    ],
  },
  {
    any: signedIn,
    names: [
      'GET /api/chat/attachments/settings',
      'GET /api/export',
      'POST /api/imports',
      'POST /api/extract',
      'account.details',
      'account.setInstructions',
      'members.directory',
      'models.list',
      'commands',
      'events',
      'chats.list',
      'chats.search',
      'projects.create',
      'projects.list',
      'files.list',
      'attachments.settings',
      'attachments.usage',
      'toolServers.list',
      'ALL /api/mcp',
      'attachments.list',
    ],
  },
  {
    chat: ['owner'],
    project: projectMembers,
    snapshot: signedIn,
    names: [
      'GET /api/chat/:chatId/attachments/:attachmentId',
      'GET /api/chat/:chatId/attachments/:attachmentId/view',
      'chats.get',
      'attachments.get',
      'attachments.check',
      'attachments.sections',
      'attachments.entries',
      'attachments.compare.redline',
      'attachments.image.details',
      'attachments.pdf.outline',
      'attachments.pdf.scannedWords',
      'attachments.tables.sheetRows',
    ],
  },
  {
    // A project has no message whose branch could be queried.
    chat: ['owner'],
    snapshot: signedIn,
    names: ['attachments.tables.queryRows', 'attachments.tables.exportQuery'],
  },
  {
    chat: ['owner'],
    project: ['editor', 'owner'],
    snapshot: ['owner'],
    names: ['DELETE /api/chat/:chatId/attachments/:attachmentId', 'attachments.readAgain'],
  },
  {
    chat: ['owner'],
    names: [
      'POST /api/chat/:chatId/attachments',
      'GET /api/chat/:chatId/export',
      'chats.rename',
      'chats.move',
      'chats.saveDraft',
      'chats.discardEdit',
      'chats.selectBranch',
      'chats.delete',
      'messages.send',
      'messages.regenerate',
      'messages.stop',
      'messages.watch',
      'attachments.addFile',
      'attachments.preview',
      'snapshots.create',
      'snapshots.list',
      'toolServers.listEnabled',
      'toolServers.setEnabled',
      'toolServers.answerApproval',
    ],
  },
  { project: projectMembers, names: ['projects.get', 'projects.members', 'chats.create'] },
  {
    project: ['editor', 'owner'],
    names: [
      'POST /api/projects/:projectId/files',
      'projects.update',
      'projects.addFile',
      'projects.removeFile',
    ],
  },
  { project: ['owner'], names: ['projects.setMember', 'projects.delete'] },
  // The input names `reader`, who may leave.
  { project: ['reader', 'owner'], names: ['projects.removeMember'] },
  { snapshot: signedIn, names: ['snapshots.get', 'snapshots.continue'] },
  { snapshot: ['owner'], names: ['snapshots.delete'] },
  {
    chat: ['owner'],
    project: ['owner'],
    snapshot: ['owner'],
    names: ['GET /api/files/:fileId', 'files.delete'],
  },
];

const server = startSatchelForFile();
const pdf = createPdf([drawText('Confidential')]).bytes;
const users = {};
const ownFileIds = {};
let [routes, procedures, targets] = [];

beforeAll(async () => {
  const { calls, results } = createApp.mock;
  routes = results[0].value.routes.map(({ method, path }) => `${method} ${path}`);
  procedures = calls[0][1]._def.procedures;
  users.anonymous = createCaller(server, { origin: server.origin });
  for (const name of signedIn) {
    users[name] = await (name === 'operator' ? server.signUpOwner() : server.signUp());
    ownFileIds[name] = (await (await users[name].createChat()).tryUpload('own.txt', name)).fileId;
  }
  await users.operator.trpc.members.setRole.mutate({ id: users.admin.id, role: 'admin' });
  targets = await createTargets();
});

/** Creates a shared project, a private chat in it and a snapshot, and returns the ids in each. */
async function createTargets() {
  const { trpc, createChat, createProject, openChat } = users.owner;
  const { id: projectId } = await createProject({ 'a.pdf': pdf });
  for (const [name, role] of [
    ['reader', 'reader'],
    ['editor', 'editor'],
    ['revoked', 'editor'],
  ])
    await trpc.projects.setMember.mutate({ projectId, email: users[name].email, role });
  await trpc.projects.removeMember.mutate({ projectId, userId: users.revoked.id });
  const chat = await createChat({ projectId });
  await chat.sendAndWait({
    text: 'Confidential',
    attachmentIds: [await chat.upload('a.pdf', pdf)],
  });
  const snapshot = await trpc.snapshots.create.mutate({ chatId: chat.id });

  async function collectIds(id) {
    const {
      attachments: [file],
      messages: [message = { id }, reply = { id }],
    } = await openChat(id).get();
    return {
      ...{ chatId: id, projectId: id, snapshotId: id },
      ...{ attachmentId: file.id, otherAttachmentId: file.id, fileId: file.fileId },
      ...{ messageId: message.id, replaces: message.id, replyId: reply.id },
    };
  }
  return {
    chat: await collectIds(chat.id),
    project: await collectIds(projectId),
    snapshot: await collectIds(snapshot.id),
  };
}

/** One input serves every procedure, since each ignores the fields that it does not know. */
const buildInput = (name, userName, ids) => ({
  ...{ name: 'Name', title: 'Title', text: 'Text', query: 'Confidential', model: 'mock/seeing' },
  ...{ attachmentIds: [], page: 1, sql: 'select 1', format: 'csv' },
  ...{ email: users.reader.email, userId: users.reader.id, role: 'reader' },
  ...{ serverId: 'id', isEnabled: false, approvalId: 'id', decision: 'deny' },
  ...ids,
  ...(name.endsWith('.addFile') && { fileId: ownFileIds[userName] }),
  ...(name === 'chats.move' && { projectId: null }),
});

async function callRoute(user, name, input) {
  const [method, pattern] = name.replace('ALL', 'GET').split(' ');
  const path = pattern
    .replace('auth/*', 'auth/get-session')
    .replace('trpc/*', 'trpc/account.status')
    .replace(/:(\w+)/g, (_, key) => input[key]);
  const body = method === 'POST' ? new FormData() : undefined;
  body?.set('file', new Blob(['Text']), 'a.txt');
  const response = await user.http(path, { method, body });
  const text = await response.text();
  if (!response.ok) throw { data: JSON.parse(text).error };
  return text;
}

function callProcedure(user, name, input) {
  const client = getUntypedClient(user.trpc);
  const { type } = procedures[name]._def;
  if (type !== 'subscription') return client[type](name, input);
  const { promise, resolve: onData, reject: onError } = Promise.withResolvers();
  const subscription = client.subscription(name, input, { onData, onError });
  return promise.finally(() => subscription.unsubscribe());
}

test('the table has each route and procedure exactly once', () => {
  const registered = new Set([...routes, ...Object.keys(procedures)]);
  // The middleware for all paths.
  registered.delete('ALL /*');
  expect(rules.flatMap(({ names }) => names).sort()).toEqual([...registered].sort());
});

test.each(rules.flatMap(({ names, ...rule }) => names.map((name) => [name, rule])))(
  '%s',
  async (name, { isAdministrative, ...rule }) => {
    const actual = {};
    for (const kind of rule.any ? ['any'] : Object.keys(targets)) {
      for (const [userName, user] of Object.entries(users)) {
        // Admin procedures get no input, so that none has an effect beyond this server.
        const input = isAdministrative ? {} : buildInput(name, userName, targets[kind]);
        const { output, reason } = await (name in procedures ? callProcedure : callRoute)(
          user,
          name,
          input,
        ).then(
          (output) => ({ output }),
          (error) => ({ reason: error.data.reason }),
        );
        expect(reason).not.toBe('internal');
        if (['unauthorized', 'forbidden', 'not_found'].includes(reason)) continue;

        (actual[kind] ??= []).push(userName);
        if (rule.any && userName !== 'owner')
          expect(JSON.stringify(output) ?? '').not.toContain('Confidential');
        if (!rule.any && !reason && /delete|remove|move/i.test(name))
          targets = await createTargets();
      }
    }
    expect(actual).toEqual(rule);
  },
);
