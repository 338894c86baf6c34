import { beforeAll, expect, test } from 'vitest';
import { startClusterForTest } from '../../test/cluster.ts';
import { postgresUrl } from '../../test/database.ts';
import { pendingForever } from '../../test/provider.ts';
import { startSatchelForFile } from '../../test/satchel.ts';
import { createCaller, getRefusalReason, postJson } from '../../test/user.ts';

const server = startSatchelForFile();
let [owner, admin, anonymous] = [];

async function signUpAdmin() {
  const user = await server.signUp();
  await owner.trpc.members.setRole.mutate({ id: user.id, role: 'admin' });
  return user;
}

beforeAll(async () => {
  owner = await server.signUpOwner();
  admin = await signUpAdmin();
  anonymous = createCaller(server, {});
});

const signIn = ({ email, password }) =>
  postJson(`${server.url}/api/auth/sign-in/email`, { email, password });

async function createKeyCaller({ headers }) {
  const response = await postJson(
    `${server.url}/api/auth/api-key/create`,
    { name: 'Key' },
    headers,
  );
  return createCaller(server, { authorization: `Bearer ${(await response.json()).key}` });
}

/** Subscribes to the user's events. `ended` resolves to the reason of the closing refusal. */
async function openEventStream({ trpc }) {
  const [started, ended] = [Promise.withResolvers(), Promise.withResolvers()];
  trpc.events.subscribe(undefined, {
    onData: started.resolve,
    onError: (error) => ended.resolve(error.data?.reason),
  });
  await started.promise;
  return { ended: ended.promise };
}

const createResetToken = async ({ trpc }, { id }) =>
  (await trpc.members.createResetLink.mutate({ id })).link.split('#')[1];

test('nobody manages the owner, a peer or their own account', async () => {
  const peer = await signUpAdmin();
  const input = { isSuspended: true, monthlyTokenBudget: 0, role: 'member' };
  for (const name of ['setSuspended', 'setLimits', 'createResetLink', 'remove', 'setRole'])
    for (const [actor, { id }] of [
      [admin, owner],
      [admin, peer],
      [admin, admin],
      [owner, owner],
    ])
      expect(await getRefusalReason(actor.trpc.members[name].mutate({ id, ...input }))).toBe(
        'forbidden',
      );
  const promotion = owner.trpc.members.setRole.mutate({ id: peer.id, role: 'owner' });
  expect(await getRefusalReason(promotion)).toBe('bad_request');
});

test('suspension ends sessions, API keys, streams and replies, and keeps chats', async () => {
  const member = await server.signUp();
  const keyCaller = await createKeyCaller(member);
  const streams = [await openEventStream(member), await openEventStream(keyCaller)];
  const chat = await member.createChat();
  server.provider.script.push(['Partial', pendingForever]);
  const { replyId } = await chat.send({ text: 'Question' });

  await admin.trpc.members.setSuspended.mutate({ id: member.id, isSuspended: true });
  for (const { ended } of streams) expect(await ended).toBe('unauthorized');
  expect(await (await signIn(member)).json()).toMatchObject({ code: 'ACCOUNT_SUSPENDED' });

  await admin.trpc.members.setSuspended.mutate({ id: member.id, isSuspended: false });
  for (const { trpc } of [member, keyCaller])
    expect(await getRefusalReason(trpc.models.list.query())).toBe('unauthorized');
  const [cookie] = (await signIn(member)).headers.getSetCookie()[0].split(';');
  const restoredChat = createCaller(server, { cookie }).openChat(chat.id);
  expect((await restoredChat.waitForReply(replyId)).status).toBe('stopped');
  server.provider.script.length = 0;
});

test('a reset link works once, ends all credentials, and is shown to the member', async () => {
  const member = await server.signUp();
  const keyCaller = await createKeyCaller(member);
  const replacedToken = await createResetToken(owner, member);
  const token = await createResetToken(admin, member);
  expect((await member.trpc.account.status.query()).lastPasswordReset).toMatchObject({
    issuerEmail: admin.email,
    usedAt: null,
  });

  const password = 'a new password';
  const redeemToken = (input) =>
    getRefusalReason(anonymous.trpc.account.resetPassword.mutate({ token, password, ...input }));
  expect(await redeemToken({ token: replacedToken })).toBe('forbidden');
  expect(await redeemToken({ password: 'short' })).toBe('bad_request');
  expect((await Promise.all([redeemToken(), redeemToken()])).sort()).toEqual([
    'forbidden',
    'not refused',
  ]);
  for (const { trpc } of [member, keyCaller])
    expect(await getRefusalReason(trpc.models.list.query())).toBe('unauthorized');
  expect((await signIn(member)).status).toBe(401);
  const [cookie] = (await signIn({ ...member, password })).headers.getSetCookie()[0].split(';');
  const { passwordResets } = await createCaller(server, { cookie }).trpc.account.details.query();
  expect(passwordResets).toMatchObject([
    { issuerEmail: admin.email, usedAt: expect.any(String) },
    { issuerEmail: owner.email, usedAt: null },
  ]);
});

test.each([
  ['the member is promoted', 'setRole', 'member', { role: 'admin' }],
  ['the member is suspended', 'setSuspended', 'member', { isSuspended: true }],
  ['its issuer is demoted', 'setRole', 'issuer', { role: 'member' }],
  ['its issuer is removed', 'remove', 'issuer', {}],
])('a reset link expires when %s', async (_, procedureName, userName, input) => {
  const users = { member: await server.signUp(), issuer: await signUpAdmin() };
  const token = await createResetToken(users.issuer, users.member);
  const checkToken = () => anonymous.trpc.account.checkResetLink.mutate({ token });
  expect(await checkToken()).toEqual({ email: users.member.email });
  await owner.trpc.members[procedureName].mutate({ id: users[userName].id, ...input });
  expect(await checkToken()).toEqual({ email: null });
});

test('a reset link expires when the member changes their password', async () => {
  const member = await server.signUp();
  const token = await createResetToken(admin, member);
  const body = { currentPassword: member.password, newPassword: 'a new password' };
  await postJson(`${server.url}/api/auth/change-password`, body, member.headers);
  expect(await anonymous.trpc.account.checkResetLink.mutate({ token })).toEqual({ email: null });
});

test.skipIf(!postgresUrl)('limits and suspension apply on another server', async () => {
  const { servers, provider, user, on } = await startClusterForTest(2);
  const { members } = (await servers[0].signUpOwner()).trpc;
  const chat = await on(servers[1]).createChat();
  await members.setLimits.mutate({ id: user.id, monthlyTokenBudget: 0 });
  expect(await getRefusalReason(chat.send({ text: 'Question' }))).toBe('budget_exceeded');
  await members.setLimits.mutate({ id: user.id, monthlyTokenBudget: null });

  provider.script.push(['Partial', pendingForever]);
  await chat.send({ text: 'Question' });
  await expect.poll(async () => JSON.stringify(await chat.get())).toContain('Partial');
  const { ended } = await openEventStream(on(servers[1]));
  await members.setSuspended.mutate({ id: user.id, isSuspended: true });
  expect(await ended).toBe('unauthorized');
  // The reply's usage is recorded only when it ends.
  await expect.poll(async () => (await members.usage.query()).tokens).toHaveLength(1);
});
