import { Refusal } from '@satchel/plugin';
import { z } from 'zod';
import {
  connectionIdSchema,
  connectionSchema,
  mapRoles,
  modelIdSchema,
  type ConnectionConfig,
} from './connections.ts';
import { fetchListing, type DiscoverModels } from './discovery.ts';
import { factRanges, mergeFacts, modelFactsSchema, type ModelFacts } from './facts.ts';
import { listModelEntries, requireModelEntry } from './model-entries.ts';
import { connectTaskModel, isTaskRole } from './roles.ts';
import { presets } from './presets.ts';
import { probeModel } from './probe.ts';
import { buildProfile, connectModel, hasUnknownFacts } from './profile.ts';
import { providers } from './providers/index.ts';
import { encryptApiKey } from './api-key-encryption.ts';
import {
  resolveBaseUrl,
  updateSavedSettings,
  loadSetup,
  undecryptableKeyMessage,
  splitModelId,
  type Connection,
  type Setup,
  type SetupSources,
} from './setup.ts';

/** The input of each of the owner's operations, by its name. */
export const ownerInputs = {
  /** An omitted `apiKey` keeps the saved key; an empty one removes it. */
  saveConnection: connectionSchema,
  testConnection: connectionSchema,
  removeConnection: z.object({ id: connectionIdSchema }),
  /** Replaces the model's override; `{}` removes it. */
  overrideModel: z.object({ id: modelIdSchema, override: modelFactsSchema }),
  /** Merges `facts` into the model's override, preserving its other facts. */
  updateModel: z.object({ id: modelIdSchema, facts: modelFactsSchema }),
  testModel: z.object({ id: modelIdSchema }),
  /** An omitted role is unchanged; null clears it. */
  setRoles: z.object(mapRoles(() => modelIdSchema.nullish())),
};

type Input<Name extends keyof typeof ownerInputs> = z.infer<(typeof ownerInputs)[Name]>;

export function createOwnerOperations(sources: SetupSources, discover: DiscoverModels) {
  const discoverFreshModels: DiscoverModels = (connection) =>
    discover(connection, { waitForRefresh: true });

  async function describeConnection(setup: Setup, connection: Connection) {
    const { id, kind, baseUrl, source } = connection;
    const { modelEntries, problem } = await listModelEntries(
      setup,
      connection,
      discoverFreshModels,
    );
    return {
      id,
      kind,
      label: connection.label ?? providers[kind].label,
      baseUrl,
      source,
      hasKey: connection.apiKey !== '',
      declaredModels: connection.models,
      problem,
      models: modelEntries.map((modelEntry) => {
        const { hasViewer, ...profile } = buildProfile(modelEntry, false);
        return {
          ...profile,
          override: setup.overrides[profile.id] ?? {},
          restrictions: modelEntry.restrictions,
          hasUnknownFacts: hasUnknownFacts(modelEntry),
        };
      }),
    };
  }

  const loadModelEntry = async (id: string) =>
    requireModelEntry(await loadSetup(sources), id, discover);

  /**
   * Applies `change` to the override of model `id`, and clears its restrictions, whose cause the
   * change may have removed.
   */
  const saveOverride = (id: string, change: (override?: ModelFacts) => ModelFacts) =>
    updateSavedSettings(
      sources,
      ({
        overrides: { [id]: previous, ...overrides },
        refusals: { [id]: cleared, ...refusals },
      }) => {
        const override = mergeFacts(change(previous));
        const isEmpty = Object.keys(override).length === 0;
        return { refusals, overrides: isEmpty ? overrides : { ...overrides, [id]: override } };
      },
    );

  function assertEditable(id: string) {
    if (!sources.config.connections.some((connection) => connection.id === id)) return;
    throw new Refusal(
      'bad_request',
      `The connection "${id}" comes from the environment or the models file. Change it there.`,
    );
  }

  return {
    async getSettings() {
      const setup = await loadSetup(sources);
      const connections = await Promise.all(
        setup.connections.map((connection) => describeConnection(setup, connection)),
      );
      return { connections, ...mapRoles((role) => setup[role]), presets, factRanges };
    },

    /** Adds a connection, or replaces the one with its id. */
    async saveConnection(input: Input<'saveConnection'>) {
      assertEditable(input.id);
      const { apiKey: given, ...connection } = input;
      const apiKey = resolveApiKey(input, await loadSetup(sources));
      const entry = { ...connection, sealedKey: apiKey && encryptApiKey(apiKey, sources.secret) };
      await updateSavedSettings(sources, ({ connections, refusals }) => {
        const index = connections.findIndex(({ id }) => id === entry.id);
        return {
          connections: index < 0 ? [...connections, entry] : connections.with(index, entry),
          refusals: omitConnection(refusals, entry.id),
        };
      });
    },

    async removeConnection({ id }: Input<'removeConnection'>) {
      assertEditable(id);
      await updateSavedSettings(sources, (saved) => ({
        connections: saved.connections.filter((connection) => connection.id !== id),
        overrides: omitConnection(saved.overrides, id),
        remembered: omitConnection(saved.remembered, id),
        refusals: omitConnection(saved.refusals, id),
        // Sets the role to null instead of deleting it, or the viewer from the models file would
        // receive images.
        roles: Object.fromEntries(
          Object.entries(saved.roles).map(([role, model]) => [
            role,
            model && splitModelId(model).connectionId !== id ? model : null,
          ]),
        ),
      }));
    },

    /** Fetches the provider's model list without saving the connection. */
    async testConnection(input: Input<'testConnection'>) {
      const apiKey = resolveApiKey(input, await loadSetup(sources));
      const { models = [], problem } = await fetchListing({
        kind: input.kind,
        baseUrl: resolveBaseUrl(input),
        apiKey,
      });
      const listed = models.map(({ id }) => id);
      const declared = input.models?.map(({ id }) => id) ?? [];
      const unlisted = problem ? [] : declared.filter((id) => !listed.includes(id));
      return {
        ok: !problem && !unlisted.length,
        problem: unlisted.length ? `The provider does not list ${unlisted.join(', ')}.` : problem,
        models: listed,
        unlisted,
      };
    },

    async overrideModel({ id, override }: Input<'overrideModel'>) {
      if (Object.keys(mergeFacts(override)).length) await loadModelEntry(id);
      await saveOverride(id, () => override);
    },

    async updateModel({ id, facts }: Input<'updateModel'>) {
      await loadModelEntry(id);
      await saveOverride(id, (override) => mergeFacts(override, facts));
    },

    /** Probes the model for `vision` and `tools`, and saves the results in its override. */
    async testModel({ id }: Input<'testModel'>, signal?: AbortSignal) {
      const findings = await probeModel(connectModel(await loadModelEntry(id), false), signal);
      await saveOverride(id, (override) => mergeFacts(override, findings));
      return findings;
    },

    async setRoles(input: Input<'setRoles'>) {
      const setup = await loadSetup(sources);
      const changes = Object.entries(input).filter(([, id]) => id !== undefined);
      for (const [role, id] of changes) {
        if (id && isTaskRole(role)) {
          connectTaskModel(setup.connections, role, id);
          continue;
        }
        const profile = id && buildProfile(await requireModelEntry(setup, id, discover), false);
        if (role === 'viewerModel' && profile && !profile.vision) {
          throw new Refusal(
            'bad_request',
            `${profile.label} has no vision. Choose a viewer model that can see.`,
          );
        }
      }
      await updateSavedSettings(sources, ({ roles }) => ({
        roles: { ...roles, ...Object.fromEntries(changes) },
      }));
    },
  };
}

/** Returns `record` without the keys that start with `connectionId` and a slash. */
const omitConnection = <Value>(record: Record<string, Value>, connectionId: string) =>
  Object.fromEntries(
    Object.entries(record).filter(([key]) => splitModelId(key).connectionId !== connectionId),
  );

/**
 * Returns the API key for `input`. A saved key is used only with the base URL that it was saved
 * for.
 */
function resolveApiKey(input: ConnectionConfig, { connections }: Setup) {
  if (input.apiKey !== undefined) return input.apiKey;
  const saved = connections.find(({ id }) => id === input.id);
  if (saved?.hasUndecryptableKey) throw new Refusal('bad_request', undecryptableKeyMessage);
  if (saved?.apiKey && saved.baseUrl !== resolveBaseUrl(input)) {
    throw new Refusal('bad_request', 'The address has changed. Enter the key again.');
  }
  return saved?.apiKey ?? '';
}
