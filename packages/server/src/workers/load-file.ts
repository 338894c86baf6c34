import { Refusal, type InputFile, type Plugin } from '@satchel/plugin';
import { readFile } from 'node:fs/promises';
import type { ContainerStep, WorkerInput } from './protocol.ts';

/** Reads the file of `input`, out of each of its enclosing containers in turn. */
export async function loadFile(
  plugins: Record<string, Plugin>,
  { path, name, mediaType, route = [] }: WorkerInput,
): Promise<InputFile> {
  let bytes: Uint8Array = await readFile(path);
  for (const step of route) bytes = await readEntry(plugins[step.pluginId], step, bytes);
  return { name, mediaType, bytes };
}

async function readEntry(plugin: Plugin | undefined, step: ContainerStep, bytes: Uint8Array) {
  const { name, mediaType, entryIndex, entrySize } = step;
  // The extraction that listed the entry reached it within the budget.
  const options = { limitInflation: (chunks: AsyncIterable<Uint8Array>) => chunks };
  let index = 0;
  for await (const entry of plugin?.readEntries?.({ name, mediaType, bytes }, options) ?? []) {
    if (index++ < entryIndex) continue;
    const content = typeof entry.bytes === 'function' ? await entry.bytes(entrySize) : entry.bytes;
    if (content?.length === entrySize) return content;
    break;
  }
  throw new Refusal('gone', 'The plugin that listed this file has changed. Attach it again.');
}
