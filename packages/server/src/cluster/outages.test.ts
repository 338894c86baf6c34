import { createS3AttachmentStorage } from '@satchel/storage/s3';
import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startClusterForTest } from '../../test/cluster.ts';
import { migrationsDirectory, postgresUrl } from '../../test/database.ts';
import { postJson, getRefusalReason } from '../../test/user.ts';
import { startProxy } from '../../test/proxy.ts';
import { createPng } from '../../test/samples.ts';
import { startSatchelForTest } from '../../test/satchel.ts';
import { openPostgresDatabase } from '../db/postgres.ts';

const { TEST_S3_ENDPOINT } = process.env;
const faults = ['refuse', 'silence'];

const readRefusalReason = async (answer) => {
  const response = await answer;
  if (response.ok) return 'not refused';
  const { error } = await response.json();
  return error.reason ?? error.data.reason;
};

/** Creates API calls for `user` that depend on both the database and storage. */
async function createFileCalls(user) {
  const chat = await user.createChat();
  const id = await chat.upload('a.png', await createPng());
  return {
    health: () => readRefusalReason(user.http('/api/health')),
    upload: async () => (await chat.tryUpload('a.txt', randomUUID())).reason ?? 'not refused',
    download: () => readRefusalReason(chat.download(id)),
    view: () => readRefusalReason(chat.download(`${id}/view`)),
    send: () => getRefusalReason(chat.send({ attachmentIds: [id] })),
  };
}

/**
 * Asserts that each of `calls` is refused during `fault`, and succeeds afterwards without a
 * restart.
 */
async function expectOutage(network, fault, calls) {
  const collectOutcomes = () =>
    Promise.all(Object.entries(calls).map(async ([name, call]) => `${name}: ${await call()}`));
  const repeatOutcome = (outcome) => Object.keys(calls).map((name) => `${name}: ${outcome}`);
  network[fault]();
  expect(await collectOutcomes()).toEqual(repeatOutcome('unavailable'));
  await network.restore();
  await expect.poll(calls.health).toBe('not refused');
  expect(await collectOutcomes()).toEqual(repeatOutcome('not refused'));
}

describe.skipIf(!postgresUrl)('PostgreSQL', () => {
  test.each(faults)(
    'when the network does %s, every route says so and then recovers',
    async (fault) => {
      const {
        servers: [server],
        user,
      } = await startClusterForTest(1);
      const postAuth = (path, body, headers = {}) =>
        postJson(`${server.url}/api/auth/${path}`, body, { origin: server.origin, ...headers });
      const { key } = await (await postAuth('api-key/create', {}, user.headers)).json();

      await expectOutage(server.network, fault, {
        ...(await createFileCalls(user)),
        signIn: () =>
          readRefusalReason(
            postAuth('sign-in/email', { email: user.email, password: user.password }),
          ),
        signUp: () =>
          readRefusalReason(
            postAuth('sign-up/email', {
              name: 'New',
              email: 'new@example.com',
              password: user.password,
            }),
          ),
        session: () => readRefusalReason(user.http('/api/auth/get-session')),
        byKey: () =>
          readRefusalReason(
            fetch(`${server.url}/api/trpc/chats.list`, {
              headers: { authorization: `Bearer ${key}` },
            }),
          ),
      });
    },
  );

  test('a reply that ends during an outage is kept whole', async () => {
    const {
      servers: [server],
      provider,
      user,
    } = await startClusterForTest(1);
    const [chat, resume] = [await user.createChat(), Promise.withResolvers()];
    provider.script.push(['Before', resume.promise, ' and during.']);
    const { replyId } = await chat.send({ text: 'Go.' });
    await expect.poll(() => provider.requests).toHaveLength(1);

    server.network.refuse();
    resume.resolve();
    await expect.poll(() => server.logs.join()).toContain('a reply could not be saved');
    await server.network.restore();
    await expect
      .poll(() => chat.waitForReply(replyId))
      .toMatchObject({ status: 'done', text: 'Before and during.' });
  });

  test('a start without it says why', async () => {
    const network = await startProxy(postgresUrl);
    network.refuse();
    await expect(openPostgresDatabase(network.url, migrationsDirectory)).rejects.toThrow(
      /DATABASE_URL.*ECONNREFUSED/,
    );
  });
});

describe.skipIf(!TEST_S3_ENDPOINT)('S3', () => {
  test.each(faults)(
    'when the network does %s, routes with files say so and then recover',
    async (fault) => {
      const network = await startProxy(TEST_S3_ENDPOINT);
      onTestFinished(network.refuse);
      const storage = createS3AttachmentStorage({ bucket: 'satchel-test', endpoint: network.url });
      const user = await (await startSatchelForTest({ storage })).signUp();
      await expectOutage(network, fault, await createFileCalls(user));
    },
  );
});
