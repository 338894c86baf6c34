import { expect, onTestFinished, test } from 'vitest';
import { startClusterForTest } from '../../test/cluster.ts';
import { postgresUrl } from '../../test/database.ts';
import { pendingForever } from '../../test/provider.ts';
import { startSatchelForFile, startSatchelForTest } from '../../test/satchel.ts';
import { createCaller, postJson } from '../../test/user.ts';

const server = startSatchelForFile({ limits: { maxStreamsPerUser: 3, maxApiKeys: 2 } });
const postAuth = ({ url }, path, body, headers) =>
  postJson(`${url}/api/auth/${path}`, body, headers);

/** Resolves once the stream has data. `ended` then resolves to the reason for which it ends. */
async function openStream(procedure, input = undefined) {
  const [opened, ended] = [Promise.withResolvers(), Promise.withResolvers()];
  const subscription = procedure.subscribe(input, {
    onData: opened.resolve,
    onError: (error) => [opened, ended].forEach(({ resolve }) => resolve(error.data.reason)),
  });
  onTestFinished(() => subscription.unsubscribe());
  await opened.promise;
  return { ended: ended.promise };
}

test("deleting a key closes that key's streams, and no others", async () => {
  const user = await server.signUp();
  const { id: keyId, key } = await (
    await postAuth(server, 'api-key/create', {}, user.headers)
  ).json();
  const { trpc } = createCaller(server, { authorization: `Bearer ${key}` });
  const chat = await user.createChat();
  server.provider.script.push(['Half', pendingForever]);
  const { replyId } = await chat.send({ text: 'Go.' });
  const revoked = [
    await openStream(trpc.events),
    await openStream(trpc.messages.watch, { chatId: chat.id, replyId }),
  ];
  const kept = await openStream(user.trpc.events);

  await postAuth(server, 'api-key/delete', { keyId }, user.headers);
  expect(await Promise.all(revoked.map(({ ended }) => ended))).toEqual([
    'unauthorized',
    'unauthorized',
  ]);
  expect(await Promise.race([kept.ended, chat.get().then(() => 'open')])).toBe('open');
});

test.each([
  ['sign-out', () => ({})],
  [
    'change-password',
    ({ password }) => ({
      currentPassword: password,
      newPassword: 'a new password',
      revokeOtherSessions: true,
    }),
  ],
])("%s closes the session's streams", async (path, buildBody) => {
  const user = await server.signUp();
  const { ended } = await openStream(user.trpc.events);
  await postAuth(server, path, buildBody(user), user.headers);
  expect(await ended).toBe('unauthorized');
});

test.skipIf(!postgresUrl)('a sign-out closes streams on the other servers', async () => {
  const { servers, user, on } = await startClusterForTest(2);
  const { ended } = await openStream(on(servers[1]).trpc.events);
  await postAuth(servers[0], 'sign-out', {}, user.headers);
  expect(await ended).toBe('unauthorized');
});

test('streams and API keys are limited for each user', async () => {
  const user = await server.signUp();
  const statuses = [];
  for (let count = 0; count < 3; count++) {
    await openStream(user.trpc.events);
    statuses.push((await postAuth(server, 'api-key/create', {}, user.headers)).status);
  }
  expect(await (await openStream(user.trpc.events)).ended).toBe('busy');
  expect(statuses).toEqual([200, 200, 403]);
});

test.each([
  '',
  'short',
  'a'.repeat(40),
  'password12'.repeat(4),
  'better-auth-secret-12345678901234567890',
])('the secret %j is refused', async (secret) => {
  await expect(startSatchelForTest({ db: server.db, secret })).rejects.toThrow(
    '32 or more random characters',
  );
});
