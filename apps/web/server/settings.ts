import { assertStrongSecret, limitsFromEnvironment } from '@satchel/server';
import { resolve } from 'node:path';
import { z } from 'zod';

const loopbackHosts = ['127.0.0.1', 'localhost', '::1'];
const port = z.coerce.number().int().min(1).max(65_535);
const commaSeparatedList = z
  .string()
  .transform((text) => text.split(',').map((item) => item.trim()))
  .pipe(z.array(z.string().min(1, 'Expected values separated by single commas')));

const variables = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: port.default(3000),
  ORIGIN: z
    .url({ protocol: /^https?$/, error: 'Expected an address such as https://chat.example.com' })
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'Expected postgres://…')
    .optional(),
  SATCHEL_DATA_DIR: z.string().default('data'),
  SATCHEL_SIGNUP: z.enum(['invite', 'open']).default('invite'),
  SATCHEL_PASSWORDS: z.enum(['on', 'off']).default('on'),
  SATCHEL_ACCEPTED_TYPES: z.string().toLowerCase().optional(),
  SATCHEL_S3_BUCKET: z.string().optional(),
  SATCHEL_S3_ENDPOINT: z.url().optional(),
  SATCHEL_METRICS_HOST: z.string().default('127.0.0.1'),
  SATCHEL_METRICS_PORT: port.optional(),
  SATCHEL_PROXY_HOPS: z.coerce.number().int().min(0).default(0),
  SATCHEL_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

const oidcVariables = z
  .object({
    SATCHEL_OIDC_ISSUER: z
      .url({
        protocol: /^https?$/,
        abort: true,
        error: 'Expected a URL such as https://id.example.com',
      })
      .refine(
        (url) => /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$))/.test(url),
        'Expected https, or http on loopback',
      ),
    SATCHEL_OIDC_CLIENT_ID: z.string('Required for single sign-on'),
    SATCHEL_OIDC_CLIENT_SECRET: z.string('Required for single sign-on'),
    SATCHEL_OIDC_NAME: z.string().optional(),
    SATCHEL_OIDC_SCOPES: z.string().optional(),
    SATCHEL_OIDC_DOMAINS: commaSeparatedList.optional(),
    SATCHEL_OIDC_GROUPS: commaSeparatedList.optional(),
    SATCHEL_OIDC_GROUPS_CLAIM: z.string().optional(),
  })
  .transform((values) => ({
    issuer: values.SATCHEL_OIDC_ISSUER,
    clientId: values.SATCHEL_OIDC_CLIENT_ID,
    clientSecret: values.SATCHEL_OIDC_CLIENT_SECRET,
    name: values.SATCHEL_OIDC_NAME,
    scopes: values.SATCHEL_OIDC_SCOPES?.trim().split(/[\s,]+/),
    allowedDomains: values.SATCHEL_OIDC_DOMAINS,
    allowedGroups: values.SATCHEL_OIDC_GROUPS,
    groupsClaim: values.SATCHEL_OIDC_GROUPS_CLAIM,
  }));

function parseVariables<Output>(schema: z.ZodType<Output>, values: NodeJS.ProcessEnv) {
  const parsed = schema.safeParse(values);
  if (parsed.success) return parsed.data;
  throw new Error(
    parsed.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}.`).join('\n'),
  );
}

export type Settings = ReturnType<typeof readSettings>;

/** Validates the environment, and throws an error that names each invalid variable. */
export function readSettings(env: NodeJS.ProcessEnv) {
  const values = Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
  const { HOST, PORT, ORIGIN, ...rest } = parseVariables(variables, values);
  const allowPasswords = rest.SATCHEL_PASSWORDS === 'on';
  const hasOidc = Object.keys(values).some((name) => name.startsWith('SATCHEL_OIDC_'));
  if (!allowPasswords && !hasOidc)
    throw new Error('With SATCHEL_PASSWORDS=off, set SATCHEL_OIDC_ISSUER, or nobody can sign in.');
  // Unlike other variables, an empty secret is an error: it usually means a failed substitution.
  const secret = env.SATCHEL_SECRET;
  if (secret !== undefined) assertStrongSecret(secret, 'SATCHEL_SECRET');
  const host = HOST.replace(/^\[(.*)\]$/, '$1');
  if (!ORIGIN && !loopbackHosts.includes(host)) {
    throw new Error(
      `With HOST=${HOST}, set ORIGIN to the URL that users open, such as https://chat.example.com.`,
    );
  }
  const types = rest.SATCHEL_ACCEPTED_TYPES?.trim();
  return {
    host,
    port: PORT,
    origin: new URL(ORIGIN ?? `http://${host.includes(':') ? `[${host}]` : host}:${PORT}`).origin,
    dataDirectory: resolve(rest.SATCHEL_DATA_DIR),
    databaseUrl: rest.DATABASE_URL,
    s3: rest.SATCHEL_S3_BUCKET
      ? { bucket: rest.SATCHEL_S3_BUCKET, endpoint: rest.SATCHEL_S3_ENDPOINT }
      : undefined,
    signup: rest.SATCHEL_SIGNUP,
    oidc: hasOidc ? parseVariables(oidcVariables, values) : undefined,
    allowPasswords,
    secret,
    acceptedMediaTypes: types === 'none' ? [] : types?.split(/[\s,]+/).filter(Boolean),
    limits: limitsFromEnvironment(env),
    metrics: rest.SATCHEL_METRICS_PORT
      ? { host: rest.SATCHEL_METRICS_HOST, port: rest.SATCHEL_METRICS_PORT }
      : undefined,
    proxyHops: rest.SATCHEL_PROXY_HOPS,
    logLevel: rest.SATCHEL_LOG_LEVEL,
  };
}
