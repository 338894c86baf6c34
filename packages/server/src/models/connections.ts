import { z } from 'zod';
import { parseConfig, readConfigFile } from '../runtime/config-file.ts';
import { labelSchema, modelFactsSchema } from './facts.ts';

const connectionKinds = [
  'openai',
  'anthropic',
  'google',
  'openrouter',
  'ollama',
  'openai-compatible',
] as const;

export type ConnectionKind = (typeof connectionKinds)[number];

export const connectionIdSchema = z
  .string()
  .regex(/^[a-z0-9][\w.-]{0,63}$/i, 'Use up to 64 letters, digits, dots, hyphens or underscores');

export const modelIdSchema = z
  .string()
  .max(400)
  .regex(/^[^/]+\/.+$/, 'Write it as connection/model');

const baseUrl = z
  .url({ protocol: /^https?$/, error: 'Give an address that starts with http:// or https://' })
  .max(2000)
  .regex(/^[^/]+\/\/[^/@?#]+(\/[^?#]*)?$/, 'Leave out any user name, password, query or fragment')
  .overwrite((url) => url.replace(/\/+$/, ''));

export const connectionSchema = z
  .strictObject({
    id: connectionIdSchema,
    kind: z.enum(connectionKinds),
    label: labelSchema.optional(),
    baseUrl: baseUrl.optional(),
    apiKey: z
      .string()
      .trim()
      .regex(/^[ -~]{0,8192}$/, 'A key is one line of ASCII')
      .optional(),
    /** If set, restricts the connection to these models. */
    models: z
      .array(modelFactsSchema.extend({ id: z.string().trim().min(1).max(300) }))
      .refine(hasDistinctIds, 'Two models have the same id')
      .optional(),
  })
  .refine(({ kind, baseUrl }) => kind !== 'openai-compatible' || baseUrl, {
    path: ['baseUrl'],
    error: 'An OpenAI-compatible connection needs the address of its server',
  });

export type ConnectionConfig = z.infer<typeof connectionSchema>;

const roleSchema = z.enum([
  'defaultModel',
  'viewerModel',
  'titleModel',
  'embeddingModel',
  'transcriberModel',
]);

export type Role = z.infer<typeof roleSchema>;

/** Builds an object with the result of `getValue` for every role. */
export const mapRoles = <Value>(getValue: (role: Role) => Value) =>
  Object.fromEntries(roleSchema.options.map((role) => [role, getValue(role)])) as Record<
    Role,
    Value
  >;

const modelsConfigSchema = z.strictObject({
  connections: z
    .array(connectionSchema)
    .refine(hasDistinctIds, 'Two connections have the same id')
    .default([]),
  ...mapRoles(() => modelIdSchema.optional()),
});

/** The contents of the models file. */
export type ModelsConfig = z.infer<typeof modelsConfigSchema>;

type Environment = Record<string, string | undefined>;

/**
 * Loads the models file, then adds a connection for each provider's standard variables in `env`,
 * unless its id is in use.
 */
export async function modelsFromEnvironment(env: Environment): Promise<ModelsConfig> {
  const file = env.SATCHEL_MODELS ? await readModelsFile(env.SATCHEL_MODELS) : { connections: [] };
  const implied = getEnvironmentConnections(env)
    .filter(({ id }) => !file.connections.some((connection) => connection.id === id))
    .map(({ variables, ...connection }) => parseConfig(connectionSchema, connection, variables));
  return { ...file, connections: [...file.connections, ...implied] };
}

const readModelsFile = (path: string) =>
  readConfigFile(modelsConfigSchema, path, `the models file ${path} (SATCHEL_MODELS)`);

function getEnvironmentConnections(env: Environment) {
  const readVariable = (name: string) => env[name]?.trim() || undefined;
  const openaiUrl = readVariable('OPENAI_BASE_URL');
  const isOpenai = !openaiUrl || /(^|\.)api\.openai\.com$/.test(URL.parse(openaiUrl)?.host ?? '');
  const ollamaHost = readVariable('OLLAMA_HOST');
  return [
    {
      id: 'openai',
      kind: isOpenai ? 'openai' : 'openai-compatible',
      apiKey: readVariable('OPENAI_API_KEY'),
      baseUrl: openaiUrl,
      variables: 'OPENAI_API_KEY and OPENAI_BASE_URL',
    },
    {
      id: 'anthropic',
      kind: 'anthropic',
      apiKey: readVariable('ANTHROPIC_API_KEY'),
      baseUrl: readVariable('ANTHROPIC_API_KEY') && readVariable('ANTHROPIC_BASE_URL'),
      variables: 'ANTHROPIC_API_KEY and ANTHROPIC_BASE_URL',
    },
    {
      id: 'google',
      kind: 'google',
      apiKey: readVariable('GEMINI_API_KEY') ?? readVariable('GOOGLE_GENERATIVE_AI_API_KEY'),
      variables: 'GEMINI_API_KEY or GOOGLE_GENERATIVE_AI_API_KEY',
    },
    {
      id: 'openrouter',
      kind: 'openrouter',
      apiKey: readVariable('OPENROUTER_API_KEY'),
      variables: 'OPENROUTER_API_KEY',
    },
    {
      id: 'ollama',
      kind: 'ollama',
      baseUrl: ollamaHost && normalizeOllamaUrl(ollamaHost),
      variables: 'OLLAMA_HOST',
    },
  ].filter(({ apiKey, baseUrl }) => apiKey ?? baseUrl);
}

/** Ollama's server reads OLLAMA_HOST too, so it is often a bare listen address. */
function normalizeOllamaUrl(host: string) {
  const url = host.includes('://')
    ? host
    : `http://${/:\d+(\/|$)/.test(host) ? host : host.replace(/\/|$/, ':11434$&')}`;
  return url.replace(/\/\/(0\.0\.0\.0|\[::\])?(?=[:/]|$)/, '//127.0.0.1');
}

function hasDistinctIds(items: { id: string }[]) {
  return new Set(items.map(({ id }) => id)).size === items.length;
}
