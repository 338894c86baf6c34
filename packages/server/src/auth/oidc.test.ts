import { afterAll, expect, test } from 'vitest';
import { startIdentityProvider } from '../../test/identity-provider.ts';
import { startSatchelForTest } from '../../test/satchel.ts';
import { createCaller, getRefusalReason, postJson } from '../../test/user.ts';
import { accounts } from '../db/schema/auth.ts';

const origin = 'http://chat.test';
const identities = {
  owner: { email: 'owner@example.com', groups: ['staff'] },
  staff: { email: 'staff@Example.com', name: 'Staff', groups: ['other', 'staff'] },
  staffAgain: { email: 'staff@example.com' },
  unverified: { email: 'staff@example.com', email_verified: false, groups: ['staff'] },
  unverifiedLocal: { email: 'local@example.com', email_verified: false },
  local: { email: 'local@example.com' },
  otherDomain: { email: 'staff@notexample.com', groups: ['staff'] },
  otherGroup: { email: 'guest@example.com', groups: 'staff-guests' },
};
const identityProvider = await startIdentityProvider(origin, identities);
afterAll(identityProvider.close);

const startServer = (limits, options) =>
  startSatchelForTest({
    origin,
    plugins: {},
    signup: 'invite',
    oidc: { ...identityProvider.settings, ...limits },
    ...options,
  });

/** Follows the code flow as a browser does. Returns the `error` code, or the `user` and a caller. */
async function signInAs(server, login, { invitation, linkTo } = {}) {
  const cookies = new Map(linkTo && [linkTo.headers.cookie.split('=')]);
  const getHeaders = () => ({
    origin,
    cookie: [...cookies].map((pair) => pair.join('=')).join('; '),
  });
  async function sendRequest(url, { headers, ...init } = {}) {
    const response = await fetch(String(url).replace(origin, server.url), {
      ...init,
      redirect: 'manual',
      headers: { ...headers, ...getHeaders() },
    });
    for (const line of response.headers.getSetCookie())
      cookies.set(.../^(.*?)=([^;]*)/.exec(line).slice(1));
    return response;
  }
  const start = await sendRequest(
    `${origin}/api/auth/${linkTo ? 'link-social' : 'sign-in/social'}`,
    {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ provider: 'oidc', callbackURL: '/', additionalData: { invitation } }),
    },
  );
  if (!start.ok) return { error: (await start.json()).code };
  let url = new URL((await start.json()).url);
  while (url.origin !== origin || url.pathname.startsWith('/api/')) {
    const isLoginPage = url.pathname.startsWith('/interaction/');
    const response = await sendRequest(
      url,
      isLoginPage ? { method: 'POST', body: `login=${login}` } : {},
    );
    url = new URL(response.headers.get('location'), url);
  }
  const caller = createCaller(server, getHeaders());
  const { person: user } = await caller.trpc.account.status.query();
  return { error: url.searchParams.get('error'), user, ...caller };
}

test('domain and group limits apply to each sign-in, with passwords off', async () => {
  const limits = { allowedDomains: ['example.com'], allowedGroups: ['staff'] };
  const server = await startServer(limits, { allowPasswords: false });
  const invitation = (await server.satchel.ownerLink()).split('#')[1];
  await expect(server.signUp({ invitation })).rejects.toThrow('SIGN_UP_DISABLED');

  identityProvider.isAvailable = false;
  expect(await signInAs(server, 'owner')).toEqual({ error: 'PROVIDER_NOT_FOUND' });
  identityProvider.isAvailable = true;

  expect((await signInAs(server, 'owner')).error).toBe('INVITATION_REQUIRED');
  const owner = await signInAs(server, 'owner', { invitation });
  expect(owner.user).toMatchObject({ name: 'owner', role: 'owner' });
  const { user } = await signInAs(server, 'staff');
  expect(user).toMatchObject({ name: 'Staff', email: 'staff@example.com', role: 'member' });
  for (const [login, error] of [
    ['unverified', 'email_not_verified'],
    ['otherDomain', 'domain_not_allowed'],
    ['otherGroup', 'group_not_allowed'],
  ])
    expect(await signInAs(server, login)).toMatchObject({ error, user: null });

  identities.owner.groups = [];
  expect(await signInAs(server, 'owner')).toMatchObject({ error: 'group_not_allowed', user: null });
  await owner.trpc.members.setSuspended.mutate({ id: user.id, isSuspended: true });
  expect(await signInAs(server, 'staff')).toMatchObject({ error: 'ACCOUNT_SUSPENDED', user: null });
  for (const account of await server.db.orm.select().from(accounts))
    expect(account).toMatchObject({ accessToken: null, idToken: null });
});

test('an email address selects an account only if both sides have verified it', async () => {
  const server = await startServer();
  const owner = await server.signUpOwner();
  const createToken = async () => (await owner.trpc.members.invite.mutate({})).link.split('#')[1];
  expect((await signInAs(server, 'staff')).error).toBe('INVITATION_REQUIRED');
  const staff = await signInAs(server, 'staff', { invitation: await createToken() });
  const { id } = staff.user;
  expect(await signInAs(server, 'unverified')).toMatchObject({
    error: 'email_not_verified',
    user: null,
  });
  expect((await signInAs(server, 'staffAgain')).user.id).toBe(id);

  // Anyone can claim an address with a password, so its owner must not land in that account.
  const local = await server.signUp({
    email: 'local@example.com',
    invitation: await createToken(),
  });
  for (const login of ['local', 'unverifiedLocal'])
    expect(await signInAs(server, login)).toMatchObject({
      error: 'account_not_linked',
      user: null,
    });
  expect((await signInAs(server, 'unverifiedLocal', { linkTo: local })).error).toBeNull();
  expect((await signInAs(server, 'unverifiedLocal')).user.id).toBe(local.id);

  expect(await getRefusalReason(owner.trpc.members.createResetLink.mutate({ id }))).toBe(
    'bad_request',
  );
  const body = { provider: 'oidc', idToken: { token: 'token' } };
  const response = await postJson(`${server.url}/api/auth/sign-in/social`, body, { origin });
  expect(await response.text()).toContain('code flow');
});
