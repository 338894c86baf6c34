import type { QueryOutput, client } from '#lib/client.ts';

export type ModelSettings = QueryOutput<typeof client.models.settings>;
export type Connection = ModelSettings['connections'][number];
export type Preset = Omit<ModelSettings['presets'][number], 'id'> & { id: string };

/** Returns the preset's `id`, with a numeric suffix if one of `connections` already uses it. */
export function generateConnectionId({ id }: Preset, connections: Connection[]) {
  const isIdInUse = (candidate: string) =>
    connections.some((connection) => connection.id === candidate);
  let uniqueId = id;
  for (let count = 2; isIdInUse(uniqueId); count++) uniqueId = `${id}-${count}`;
  return uniqueId;
}
