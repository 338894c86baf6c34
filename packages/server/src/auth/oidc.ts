import type { BetterAuthOptions } from 'better-auth';
import { APIError, createAuthMiddleware, getOAuthState } from 'better-auth/api';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { providerIds } from './credentials.ts';
import type { OidcSettings } from './settings.ts';

type Claims = Record<string, unknown>;

const withoutTokens = { accessToken: null, refreshToken: null, idToken: null };

/** Returns the error code of the first limit that the identity violates. */
function findViolatedLimit(
  { allowedDomains, allowedGroups, groupsClaim = 'groups' }: OidcSettings,
  { email = '', emailVerified }: { email?: string; emailVerified?: boolean },
  claims: Claims = {},
) {
  if (allowedDomains?.length) {
    if (!emailVerified) return 'email_not_verified';
    const hasDomain = (domain: string) => email.toLowerCase().endsWith(`@${domain.toLowerCase()}`);
    if (!allowedDomains.some(hasDomain)) return 'domain_not_allowed';
  }
  const groups = [claims[groupsClaim]].flat();
  if (allowedGroups?.length && !allowedGroups.some((group) => groups.includes(group)))
    return 'group_not_allowed';
  return undefined;
}

/** Extends better-auth's `options` with sign-in through the OpenID Connect provider. */
export function addOidcOptions(options: BetterAuthOptions, settings: OidcSettings) {
  const { clientId, clientSecret, scopes = ['openid', 'email', 'profile'] } = settings;
  const issuer = settings.issuer.replace(/\/$/, '');
  const provider = genericOAuth({
    config: [
      {
        providerId: providerIds.oidc,
        discoveryUrl: `${issuer}/.well-known/openid-configuration`,
        requireIdTokenVerification: true,
        clientId,
        clientSecret,
        authentication: 'basic',
        scopes,
        // `sub` is unique only within an issuer, and the configured issuer may change.
        accountSubject: ({ profile }) => (profile.sub ? `${issuer}#${profile.sub}` : ''),
        mapProfileToUser: ({ name, email }) => ({ name: name?.trim() || email?.split('@')[0] }),
      },
    ],
  });

  return {
    ...options,
    plugins: [provider],
    account: {
      // An encrypted cookie, so that the database never holds an invitation's token.
      storeStateStrategy: 'cookie',
      updateAccountOnSignIn: false,
      // Lets a signed-in user link an identity with an unverified email. `validateUserInfo` denies
      // that to anyone else, and better-auth also requires the account's own email to be verified.
      accountLinking: { trustedProviders: [providerIds.oidc], requireLocalEmailVerified: true },
    },
    user: {
      ...options.user,
      async validateUserInfo({ user, source }) {
        const isLinkByEmail = source.action === 'link-account' && !(await getOAuthState())?.link;
        const error =
          isLinkByEmail && !user.emailVerified
            ? 'email_not_verified'
            : findViolatedLimit(settings, user, source.oauth?.profile);
        return error ? { error } : undefined;
      },
    },
    databaseHooks: {
      ...options.databaseHooks,
      // Satchel never calls the provider after a sign-in, so it stores none of its tokens.
      account: {
        create: { before: async () => ({ data: withoutTokens }) },
        update: { before: async () => ({ data: withoutTokens }) },
      },
    },
    hooks: {
      before: createAuthMiddleware(async ({ body }) => {
        if (!(body as Claims | undefined)?.idToken) return;
        throw new APIError('BAD_REQUEST', { message: 'Only the code flow is supported.' });
      }),
    },
  } satisfies BetterAuthOptions;
}
