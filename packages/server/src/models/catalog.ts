import { Refusal } from '@satchel/plugin';
import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import { createDiscovery } from './discovery.ts';
import type { ReasoningEffort, Restrictions } from './facts.ts';
import { findModelEntry, listModelEntries, requireModelEntry } from './model-entries.ts';
import { createOwnerOperations } from './owner-operations.ts';
import { connectModel, buildProfile, type ModelEntry } from './profile.ts';
import { addRestrictions } from './restrictions.ts';
import { connectTaskModel, type TaskRole } from './roles.ts';
import {
  updateSavedSettings,
  loadSetup,
  getConnectionKey,
  splitModelId,
  type Setup,
  type SetupSources,
} from './setup.ts';

export type ModelCatalog = ReturnType<typeof createModelCatalog>;

/** Creates the catalog of available models, from the environment and the owner's settings. */
export function createModelCatalog({ log, ...sources }: SetupSources & { log: Logger }) {
  const discoverModels = createDiscovery(log);

  async function findRoleModel(setup: Setup, id: string | undefined) {
    const modelEntry =
      id === undefined
        ? undefined
        : await findModelEntry(setup, id, (connection) => discoverModels(connection));
    return modelEntry instanceof Refusal ? undefined : modelEntry;
  }

  async function findViewer(setup: Setup) {
    const modelEntry = await findRoleModel(setup, setup.viewerModel);
    return modelEntry && buildProfile(modelEntry, false).vision ? modelEntry : undefined;
  }

  /**
   * Persists discovered facts, so that a server that starts during a provider outage can use them.
   */
  async function persistDiscoveredFacts(setup: Setup, modelEntry: ModelEntry | undefined) {
    if (!modelEntry?.discovered) return;
    const connectionKey = getConnectionKey(modelEntry.connection);
    const model = { id: modelEntry.model, ...modelEntry.discovered };
    if (setup.remembered[connectionKey]?.some((known) => isDeepStrictEqual(known, model))) return;
    await updateSavedSettings(sources, ({ remembered }) => {
      const others = remembered[connectionKey]?.filter(({ id }) => id !== model.id) ?? [];
      return { remembered: { ...remembered, [connectionKey]: [...others, model] } };
    });
  }

  return {
    async list() {
      const setup = await loadSetup(sources);
      const found = await Promise.all(
        setup.connections.map(async (connection) => ({
          connectionId: connection.id,
          ...(await listModelEntries(setup, connection, discoverModels)),
        })),
      );
      const hasViewer = Boolean(await findViewer(setup));
      const models = found.flatMap(({ modelEntries }) =>
        modelEntries.map((modelEntry) => buildProfile(modelEntry, hasViewer)),
      );
      const findListedModel = (id: string | undefined) => models.find((model) => model.id === id);
      const describeUnusableRole = (
        role: string,
        id: string | undefined,
        reason: string,
        isUsable: unknown,
      ) =>
        id && !isUsable
          ? [
              {
                connectionId: splitModelId(id).connectionId,
                message: `The ${role} model ${id} ${reason}.`,
              },
            ]
          : [];
      const { defaultModel, viewerModel, titleModel } = setup;
      return {
        models,
        defaultModel: (findListedModel(defaultModel) ?? models[0])?.id,
        /** The model that hears the recordings that users attach. */
        transcriberModel: setup.transcriberModel,
        problems: [
          ...found.flatMap(({ connectionId, problem }) =>
            problem ? [{ connectionId, message: problem }] : [],
          ),
          ...describeUnusableRole(
            'default',
            defaultModel,
            'is not offered',
            findListedModel(defaultModel),
          ),
          ...describeUnusableRole('viewer', viewerModel, 'is not offered with vision', hasViewer),
          ...describeUnusableRole(
            'title',
            titleModel,
            'is not offered',
            findListedModel(titleModel),
          ),
        ],
      };
    },

    /** Refuses with `unknown_model`, or with `unavailable` if the provider's listing fails. */
    async resolve(id: string, reasoningEffort?: ReasoningEffort) {
      const setup = await loadSetup(sources);
      const [model, viewer, titleModel] = await Promise.all([
        requireModelEntry(setup, id, discoverModels),
        findViewer(setup),
        findRoleModel(setup, setup.titleModel),
      ]);
      for (const modelEntry of [model, viewer, titleModel])
        await persistDiscoveredFacts(setup, modelEntry);
      const hasViewer = Boolean(viewer);
      return {
        model: connectModel(model, hasViewer, reasoningEffort),
        viewer: viewer && connectModel(viewer, hasViewer),
        titleModel: titleModel && connectModel(titleModel, hasViewer),
      };
    },

    /** Connects the model that has `role`, or returns undefined if the role is not assigned. */
    async resolveTaskModel<Role extends TaskRole>(role: Role) {
      const setup = await loadSetup(sources);
      const id = setup[role];
      return id ? connectTaskModel(setup.connections, role, id) : undefined;
    },

    /** Applies `restrictions` to every later request for the model `id`, on all servers. */
    async restrictModel(id: string, restrictions: Restrictions) {
      const modelEntry = await requireModelEntry(await loadSetup(sources), id, discoverModels);
      await addRestrictions(sources, modelEntry, restrictions);
    },

    ...createOwnerOperations(sources, discoverModels),
  };
}
