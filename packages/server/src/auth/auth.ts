import { apiKey } from '@better-auth/api-key';
import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import type { BetterAuthOptions } from 'better-auth';
import { APIError, createAuthMiddleware, getOAuthState, getSessionFromCtx } from 'better-auth/api';
import { betterAuth } from 'better-auth/minimal';
import { and, eq, sql } from 'drizzle-orm';
import type { Logger } from 'pino';
import type { Orm } from '../db/database.ts';
import type { Limits } from '../runtime/limits.ts';
import { admitNewUser, assertNotSuspended } from './admission.ts';
import { expireResetLinks } from './reset-links.ts';
import type { AuthSettings } from './settings.ts';
import { assertEmailChange, normalizeName } from './profile.ts';
import {
  accounts,
  apiKeys,
  rateLimits,
  sessions,
  users,
  verifications,
} from '../db/schema/auth.ts';

/** The subset of better-auth that the server uses. */
export interface Auth {
  handle(request: Request, clientAddress: string | undefined): Promise<Response>;
  getSession(headers: Headers): Promise<{ id: string; userId: string } | undefined>;
}

// Overwritten with the socket's address, so that a client cannot spoof it.
const addressHeader = 'x-satchel-client-address';
const limitPerMinute = (max: number) => ({ window: 60, max });

const oidcPaths = /^\/api\/auth\/(sign-in\/social|link-social|callback\/\w+)$/;

const loopbackHosts = ['localhost', '127.0.0.1', '[::1]'];

/**
 * Lists `origin` and, if it is a loopback origin, its aliases, since a browser may use any of them.
 */
export function listOrigins(origin: string): AuthSettings['origins'] {
  const url = new URL(origin);
  const aliases = loopbackHosts.includes(url.hostname) ? loopbackHosts : [];
  return [url.origin, ...aliases.map((name) => url.origin.replace(url.hostname, name))];
}

export function createAuth(
  dependencies: {
    db: Orm;
    log: Logger;
    limits: Limits;
    deleteAccount: (userId: string) => Promise<void>;
  },
  settings: AuthSettings,
): Auth {
  const { origins, secret, oidc, allowPasswords } = settings;
  const { db, log, limits, deleteAccount } = dependencies;
  const schema = {
    user: users,
    session: sessions,
    account: accounts,
    verification: verifications,
    apikey: apiKeys,
    rateLimit: rateLimits,
  };
  const options = {
    baseURL: origins[0],
    trustedOrigins: origins,
    secret,
    database: drizzleAdapter(db, { provider: 'pg', schema }),
    emailAndPassword: { enabled: allowPasswords },
    // Unlinking could leave an account without a way to sign in.
    disabledPaths: ['/unlink-account', ...(allowPasswords ? [] : ['/change-password'])],
    session: { expiresIn: 30 * 24 * 3600 },
    user: {
      additionalFields: { role: { type: 'string', input: false, required: false } },
      changeEmail: { enabled: true, updateEmailWithoutVerification: true },
      deleteUser: {
        enabled: true,
        async beforeDelete({ id }) {
          if (await db.$count(users, and(eq(users.id, id), eq(users.role, 'owner')))) {
            throw new APIError('FORBIDDEN', { message: "The owner's account cannot be deleted." });
          }
          await deleteAccount(id);
        },
      },
    },
    databaseHooks: {
      // Changing the password is how a user cancels a reset link that they did not ask for.
      account: { update: { after: ({ userId }) => expireResetLinks(db, userId) } },
      session: { create: { before: ({ userId }) => assertNotSuspended(db, userId) } },
      user: {
        create: {
          async before(user, context) {
            // Before the invitation is redeemed, so that a refusal does not use it up.
            const name = normalizeName(user.name);
            const isOidc = context?.path === '/callback/:id';
            const input: unknown = isOidc ? await getOAuthState() : context?.body;
            const { invitation } = (input ?? {}) as { invitation?: unknown };
            const role = await admitNewUser(db, settings, { invitation, isOidc });
            return { data: { ...user, role, name } };
          },
        },
        update: {
          before: async (user) => ({
            data: user.name === undefined ? user : { ...user, name: normalizeName(user.name) },
          }),
        },
      },
    },
    hooks: {
      before: createAuthMiddleware(async (context) => {
        const isChecked = ['/api-key/create', '/change-email'].includes(context.path);
        const session = isChecked && (await getSessionFromCtx(context));
        if (!session) return;
        if (context.path === '/change-email')
          return assertEmailChange(db, session.user.id, context.body);
        const keyCount = await db.$count(apiKeys, eq(apiKeys.referenceId, session.user.id));
        if (keyCount < limits.maxApiKeys) return;
        throw new APIError('FORBIDDEN', {
          message: `You can have ${limits.maxApiKeys} API keys. Delete some first.`,
        });
      }),
    },
    plugins: [
      apiKey({ defaultPrefix: 'satchel_', maximumNameLength: 100, rateLimit: { enabled: false } }),
    ],
    rateLimit: {
      enabled: true,
      storage: 'database',
      customRules: {
        // It checks no password, and a whole office may share one address.
        '/sign-in/social': limitPerMinute(60),
        '/sign-in/*': limitPerMinute(10),
        '/sign-up/*': limitPerMinute(60),
        '/change-email': limitPerMinute(10),
        '/delete-user': limitPerMinute(10),
        '/get-session': false,
      },
    },
    advanced: {
      database: { generateId: 'uuid' },
      ipAddress: { ipAddressHeaders: [addressHeader] },
      useSecureCookies: origins[0].startsWith('https:'),
      disableOriginCheck: false,
    },
    // better-auth's messages contain email addresses and query parameters, so they are dropped.
    logger: {
      level: 'error',
      log: (_level, _message, error: unknown) =>
        log.debug({ error }, 'better-auth logged an error'),
    },
    onAPIError: { throw: true, errorURL: '/sign-in' },
    telemetry: { enabled: false },
  } satisfies BetterAuthOptions;
  const auth = betterAuth(options);

  // A second instance, created on first use. Its initialization waits for the provider's discovery
  // document, which must not delay requests that only need a session.
  let oidcAuth: Promise<Pick<typeof auth, 'handler'>> | undefined;
  function selectInstance({ url }: Request) {
    if (!oidc || !oidcPaths.test(new URL(url).pathname)) return auth;
    return (oidcAuth ??= import('./oidc.ts').then(({ addOidcOptions }) =>
      betterAuth(addOidcOptions(options, oidc)),
    ));
  }

  return {
    async handle(request, clientAddress = '127.0.0.1') {
      request.headers.set(addressHeader, clientAddress);
      const response = await (await selectInstance(request)).handler(request);
      // better-auth returns 500 for any database error. This query rethrows an outage as a 503.
      if (response.status === 500) await db.execute(sql`select 1`);
      return response;
    },
    // Only /api/auth/get-session refreshes a session, because it can also set the cookie.
    getSession: async (headers) =>
      (await auth.api.getSession({ headers, query: { disableRefresh: true } }))?.session,
  };
}
