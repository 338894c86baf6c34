import { client } from '#lib/client.ts';
import type { AttachmentView } from '@satchel/client';
import type {
  ComparisonProps,
  ComponentProps,
  PreviewProps,
  ToolResultProps,
} from '@satchel/plugin/preview';
import type { Component } from 'svelte';

type Loaders<Value> = Record<string, () => Promise<Value>>;

const previews = import.meta.glob<Component<PreviewProps>>(
  '../../../../../plugins/*/*Preview.svelte',
  { import: 'default' },
);
const toolResults = import.meta.glob<Component<ToolResultProps>>(
  '../../../../../plugins/*/tools/*.svelte',
  { import: 'default' },
);

const comparisons = import.meta.glob<Component<ComparisonProps>>(
  '../../../../../plugins/*/Comparison.svelte',
  { import: 'default' },
);

/** Indexes components by their path in their plugin. A plugin's id is its directory in camelCase. */
const listComponents = <Value>(loaders: Loaders<Value>) =>
  Object.entries(loaders).map(([modulePath, load]) => {
    const [, directory = '', path] =
      /^(?:\.\.\/)+(?:plugins\/)?([^/]+)\/(.+)$/.exec(modulePath) ?? [];
    const pluginId = directory.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    const procedures = Reflect.get(client.attachments, pluginId) as ComponentProps['procedures'];
    return { pluginId, path, load, procedures };
  });

/** A file with tables gets the table preview, whichever plugin extracted it. */
export function findPreview(file: AttachmentView) {
  const components = listComponents(previews);
  return (
    components.find(({ path }) => file.hasTables && path === 'TablePreview.svelte') ??
    components.find(({ pluginId, path }) => pluginId === file.pluginId && path === 'Preview.svelte')
  );
}

export const findToolResult = (toolName: string) =>
  listComponents(toolResults).find(({ path }) => path === `tools/${toolName}.svelte`);

export const findComparison = () => listComponents(comparisons).at(0);
