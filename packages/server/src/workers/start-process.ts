import type { InputFile, Plugin, ProcessOptions, Section } from '@satchel/plugin';

/** Runs a plugin's `process` up to its summary. The caller must exhaust or close `sections`. */
export async function startProcess(plugin: Plugin, file: InputFile, options: ProcessOptions) {
  const items = plugin.process?.(file, options)[Symbol.asyncIterator]();
  const first = await items?.next();
  if (!items || first?.done || first?.value.kind !== 'summary')
    throw new Error('process must yield a summary first');
  // The consumer of `sections` checks the kind of each.
  return { summary: first.value, sections: items as AsyncIterator<Section> };
}

/** Runs a plugin's `process` for its summary alone. */
export async function readSummary(plugin: Plugin, file: InputFile, options: ProcessOptions) {
  const { summary, sections } = await startProcess(plugin, file, options);
  await sections.return?.();
  return summary;
}
