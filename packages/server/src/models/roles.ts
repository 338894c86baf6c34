import { Refusal } from '@satchel/plugin';
import { providers } from './providers/index.ts';
import type { Provider } from './providers/provider.ts';
import { splitModelId, undecryptableKeyMessage, type Connection } from './setup.ts';

/**
 * The roles of models that are not chat models, with the provider method that connects each.
 * Listings omit such models, so their ids are not checked against one.
 */
const taskRoleMethods = {
  embeddingModel: 'connectEmbedder',
  transcriberModel: 'connectTranscriber',
} as const;

export type TaskRole = keyof typeof taskRoleMethods;
type TaskModel<Role extends TaskRole> = ReturnType<
  Required<Provider>[(typeof taskRoleMethods)[Role]]
>;

export const isTaskRole = (role: string): role is TaskRole => role in taskRoleMethods;

/** Connects the model `id` for `role`. Refuses if its connection cannot serve that role. */
export function connectTaskModel<Role extends TaskRole>(
  connections: Connection[],
  role: Role,
  id: string,
) {
  const { connectionId, model } = splitModelId(id);
  const connection = connections.find(({ id }) => id === connectionId);
  if (!connection) throw new Refusal('unknown_model', `There is no connection "${connectionId}".`);
  if (connection.hasUndecryptableKey) throw new Refusal('unavailable', undecryptableKeyMessage);
  const provider = providers[connection.kind];
  const connected = provider[taskRoleMethods[role]]?.(connection, model);
  if (!connected)
    throw new Refusal('bad_request', `${provider.label} has no model that can be the ${role}.`);
  return { id, model: connected as TaskModel<Role> };
}
