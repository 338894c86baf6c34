import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

const oidcVariables = {
  SATCHEL_OIDC_ISSUER: 'https://id.example.com',
  SATCHEL_OIDC_CLIENT_ID: 'satchel',
  SATCHEL_OIDC_CLIENT_SECRET: 'secret',
};

test('single sign-on is off by default, and its lists are split at commas', () => {
  expect(readSettings({})).toMatchObject({ oidc: undefined, allowPasswords: true });
  const { oidc } = readSettings({ ...oidcVariables, SATCHEL_OIDC_GROUPS: 'Domain Users, staff' });
  expect(oidc.allowedGroups).toEqual(['Domain Users', 'staff']);
});

test.each([
  [{ SATCHEL_PASSWORDS: 'off' }, 'nobody can sign in'],
  [{ SATCHEL_OIDC_DOMAINS: 'example.com' }, 'SATCHEL_OIDC_CLIENT_ID: Required'],
  [{ ...oidcVariables, SATCHEL_OIDC_ISSUER: 'http://localhost.example.com' }, 'Expected https'],
  [{ ...oidcVariables, SATCHEL_OIDC_DOMAINS: ',' }, 'SATCHEL_OIDC_DOMAINS: Expected'],
])('%o is refused', (env, message) => expect(() => readSettings(env)).toThrow(message));
