import { mapRoles, type ConnectionConfig, type ModelsConfig, type Role } from './connections.ts';
import type { ModelFacts, Restrictions } from './facts.ts';
import { providers } from './providers/index.ts';
import type { Endpoint, ListedModel } from './providers/provider.ts';
import { decryptApiKey } from './api-key-encryption.ts';

export interface SetupSources {
  config: ModelsConfig;
  secret: string;
  /** Stores one JSON value, initially null, which all servers share. `update` is atomic. */
  store: {
    load(): Promise<unknown>;
    update(change: (saved: unknown) => unknown): Promise<void>;
  };
}

/** The stored settings. Only `updateSavedSettings` writes them, from validated input. */
export interface SavedSettings {
  connections: (Omit<ConnectionConfig, 'apiKey'> & { sealedKey?: string })[];
  /** The owner's fact overrides, by model id. */
  overrides: Record<string, ModelFacts>;
  /** The model id of each role. Null disables the role, even if the models file assigns a model. */
  roles: Partial<Record<Role, string | null>>;
  /** The last discovered facts of the models that have been used, by `getConnectionKey`. */
  remembered: Record<string, ListedModel[]>;
  /**
   * Restrictions by model id. `basis` is the model's known facts at the time of the provider's
   * refusal.
   */
  refusals: Record<string, { basis: object; restrictions: Restrictions }>;
}

export interface Connection extends Omit<ConnectionConfig, keyof Endpoint>, Endpoint {
  source: 'environment' | 'settings';
  /** Whether the connection's API key cannot be decrypted with the current secret. */
  hasUndecryptableKey: boolean;
}

export interface Setup
  extends
    Pick<SavedSettings, 'overrides' | 'remembered' | 'refusals'>,
    Partial<Record<Role, string>> {
  connections: Connection[];
}

export const undecryptableKeyMessage =
  'Its key was saved under another SATCHEL_SECRET. Restore that secret, or enter the key again in the settings.';

export const resolveBaseUrl = ({ kind, baseUrl }: Pick<ConnectionConfig, 'kind' | 'baseUrl'>) =>
  baseUrl ?? providers[kind].defaultBaseUrl;

export const getConnectionKey = ({ id, kind, baseUrl }: Connection) => `${id}/${kind} ${baseUrl}`;

/**
 * Splits `id` at its first slash. A connection id contains no slash, but the provider's model id
 * may.
 */
export function splitModelId(id: string) {
  const [connectionId = '', ...rest] = id.split('/');
  return { connectionId, model: rest.join('/') };
}

const parseSavedSettings = (value: unknown): SavedSettings => ({
  connections: [],
  overrides: {},
  roles: {},
  remembered: {},
  refusals: {},
  ...(value as SavedSettings | null),
});

export const updateSavedSettings = (
  { store }: SetupSources,
  change: (saved: SavedSettings) => Partial<SavedSettings>,
) =>
  store.update((value) => ({ ...parseSavedSettings(value), ...change(parseSavedSettings(value)) }));

/** Loads the connections from the environment and from the saved settings. */
export async function loadSetup({ config, secret, store }: SetupSources): Promise<Setup> {
  const { connections, roles, ...facts } = parseSavedSettings(await store.load());
  const fixed = config.connections.map((connection) => ({
    ...connection,
    baseUrl: resolveBaseUrl(connection),
    apiKey: connection.apiKey ?? '',
    source: 'environment' as const,
    hasUndecryptableKey: false,
  }));
  const saved = connections
    .filter(({ id }) => !fixed.some((connection) => connection.id === id))
    .map(({ sealedKey, ...connection }) => {
      const apiKey = sealedKey ? decryptApiKey(sealedKey, secret) : '';
      return {
        ...connection,
        baseUrl: resolveBaseUrl(connection),
        apiKey: apiKey ?? '',
        source: 'settings' as const,
        hasUndecryptableKey: apiKey === undefined,
      };
    });
  const resolveRole = (role: Role) =>
    roles[role] === null ? undefined : (roles[role] ?? config[role]);
  return {
    ...facts,
    connections: [...fixed, ...saved],
    ...mapRoles(resolveRole),
  };
}
