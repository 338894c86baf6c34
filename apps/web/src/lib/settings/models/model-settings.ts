import { client } from '#lib/client.ts';
import { Query } from '#lib/ui/query.svelte.ts';
import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';

/** Queries the owner's model settings. Each reload also refreshes the workspace's model list. */
export function createModelSettingsQuery() {
  const workspace = getWorkspace();
  return new Query(async () => {
    const settings = await client.models.settings.query();
    await workspace.reloadModels();
    return settings;
  });
}
