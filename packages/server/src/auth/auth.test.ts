import { beforeAll, expect, test } from 'vitest';
import { createCaller, postJson, getRefusalReason } from '../../test/user.ts';
import { startSatchel } from '../../test/satchel.ts';

let server;
let owner;
let unusedOwnerLink;
beforeAll(async () => {
  server = await startSatchel({ signup: 'invite', plugins: {} });
  unusedOwnerLink = await server.satchel.ownerLink();
  owner = await server.signUpOwner();
  return server.close;
});

const signUpWithInvitation = (link) => server.signUp({ invitation: link.split('#')[1] });
const createMember = async () =>
  signUpWithInvitation((await owner.trpc.members.invite.mutate({})).link);

test("the owner's link works once, and nobody else gets in uninvited", async () => {
  expect((await owner.trpc.account.status.query()).person.role).toBe('owner');
  expect(await server.satchel.ownerLink()).toBeUndefined();
  await expect(signUpWithInvitation(unusedOwnerLink)).rejects.toThrow('403');
  await expect(server.signUp()).rejects.toThrow('needs an invitation');
});

test('an invitation makes one member, who cannot act as the owner', async () => {
  const { link } = await owner.trpc.members.invite.mutate({});
  const attempts = await Promise.allSettled([
    signUpWithInvitation(link),
    signUpWithInvitation(link),
    signUpWithInvitation(link),
  ]);
  const [{ value: member }, ...others] = attempts.filter(({ status }) => status === 'fulfilled');

  expect(others).toEqual([]);
  await postJson(`${server.url}/api/auth/update-user`, { role: 'owner' }, member.headers);
  expect(await getRefusalReason(member.trpc.members.invite.mutate({}))).toBe('forbidden');
  expect(await getRefusalReason(member.trpc.models.settings.query())).toBe('forbidden');

  await owner.trpc.members.remove.mutate({ id: member.id });
  expect(await getRefusalReason(member.createChat())).toBe('unauthorized');
});

test("the owner's account cannot be deleted", async () => {
  expect(
    (
      await postJson(
        `${server.url}/api/auth/delete-user`,
        { password: owner.password },
        owner.headers,
      )
    ).status,
  ).toBe(403);
  expect(await getRefusalReason(owner.trpc.members.remove.mutate({ id: owner.id }))).toBe(
    'forbidden',
  );
});

test('a write by cookie must come from our own origin, by any loopback name', async () => {
  const signInFrom = (origin) =>
    getRefusalReason(
      createCaller(server, { cookie: owner.headers.cookie, ...origin }).createChat(),
    );
  expect(await signInFrom({ origin: 'https://elsewhere.example' })).toBe('forbidden');
  expect(await signInFrom({})).toBe('forbidden');
  expect(await signInFrom({ origin: server.url.replace('127.0.0.1', 'localhost') })).toBe(
    'not refused',
  );
});

test('an API key works as a Bearer token until it is deleted, and never from a URL', async () => {
  const member = await createMember();
  const keys = `${server.url}/api/auth/api-key`;
  const { id, key } = await (
    await postJson(`${keys}/create`, { name: 'service' }, member.headers)
  ).json();
  const service = createCaller(server, { authorization: `Bearer ${key}` });

  for (let call = 0; call < 12; call++) await service.createChat();
  expect((await service.trpc.account.status.query()).person.id).toBe(member.id);
  expect(
    (await fetch(`${server.url}/api/chat/attachments/settings?key=${key}&apiKey=${key}`)).status,
  ).toBe(401);
  await postJson(`${keys}/delete`, { keyId: id }, member.headers);
  expect(await getRefusalReason(service.createChat())).toBe('unauthorized');
});

test('guessing passwords is rate limited, whatever address the caller claims', async () => {
  const statuses = [];
  for (let guess = 0; guess < 11; guess++) {
    const claimed = {
      'x-forwarded-for': `192.0.2.${guess}`,
      'x-satchel-client-address': `192.0.2.${guess}`,
    };
    statuses.push(
      (
        await postJson(
          `${server.url}/api/auth/sign-in/email`,
          { email: owner.email, password: 'a guess' },
          claimed,
        )
      ).status,
    );
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
});
