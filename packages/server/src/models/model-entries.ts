import { Refusal } from '@satchel/plugin';
import type { DiscoverModels, Listing } from './discovery.ts';
import { isFullyDeclared, mergeFacts } from './facts.ts';
import { getModelId, type ModelEntry } from './profile.ts';
import { findRestrictions } from './restrictions.ts';
import {
  undecryptableKeyMessage,
  getConnectionKey,
  splitModelId,
  type Connection,
  type Setup,
} from './setup.ts';

/** Lists a connection's models. The provider is queried only if some facts are not declared. */
export async function listModelEntries(
  setup: Setup,
  connection: Connection,
  discover: DiscoverModels,
) {
  if (connection.hasUndecryptableKey) return { modelEntries: [], problem: undecryptableKeyMessage };
  const declared = connection.models?.length ? buildModelEntries(setup, connection, {}) : undefined;
  if (declared?.every((modelEntry) => isFullyDeclared(modelEntry.declared)))
    return { modelEntries: declared };
  const listing = await discover(connection);
  return { modelEntries: buildModelEntries(setup, connection, listing), problem: listing.problem };
}

/** Returns the entry for the model `id`, or a refusal that explains its absence. */
export async function findModelEntry(
  setup: Setup,
  id: string,
  discover: DiscoverModels,
): Promise<ModelEntry | Refusal> {
  const { connectionId, model } = splitModelId(id);
  const connection = setup.connections.find(({ id }) => id === connectionId);
  const createUnknownModelRefusal = () =>
    new Refusal('unknown_model', 'That model is not offered here. Choose another from the list.');
  const createUnavailableRefusal = (reason: string) =>
    new Refusal('unavailable', `The connection "${connectionId}" cannot be used. ${reason}`);
  if (!connection) return createUnknownModelRefusal();
  if (connection.hasUndecryptableKey) return createUnavailableRefusal(undecryptableKeyMessage);

  const findInListing = (listing: Listing) =>
    buildModelEntries(setup, connection, listing).find((modelEntry) => modelEntry.model === model);
  const cachedEntry = findInListing({});
  if (cachedEntry && isFullyDeclared(cachedEntry.declared)) return cachedEntry;
  if (!cachedEntry && connection.models?.length) return createUnknownModelRefusal();

  const modelEntry = findInListing(await discover(connection));
  if (modelEntry) return modelEntry;
  const listing = await discover(connection, { waitForRefresh: true });
  return (
    findInListing(listing) ??
    (listing.problem ? createUnavailableRefusal(listing.problem) : createUnknownModelRefusal())
  );
}

export async function requireModelEntry(setup: Setup, id: string, discover: DiscoverModels) {
  const modelEntry = await findModelEntry(setup, id, discover);
  if (modelEntry instanceof Refusal) throw modelEntry;
  return modelEntry;
}

function buildModelEntries(
  setup: Setup,
  connection: Connection,
  { models: listed }: Listing,
): ModelEntry[] {
  const remembered = setup.remembered[getConnectionKey(connection)] ?? [];
  const declarations = connection.models?.length ? connection.models : undefined;
  const sources = [declarations, remembered, listed].map(
    (models) => new Map(models?.map(({ id, ...facts }) => [id, facts])),
  );
  return (declarations ?? listed ?? remembered).map(({ id: model }) => {
    const [inConnection, earlier, now] = sources.map((facts) => facts.get(model));
    const declared = mergeFacts(inConnection, setup.overrides[getModelId({ connection, model })]);
    const isKnown = (earlier ?? now) && !isFullyDeclared(declared);
    const discovered = isKnown ? mergeFacts(earlier, now) : undefined;
    const modelEntry = { connection, model, declared, discovered };
    return { ...modelEntry, restrictions: findRestrictions(setup, modelEntry) };
  });
}
