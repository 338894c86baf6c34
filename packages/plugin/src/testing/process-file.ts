import assert from 'node:assert/strict';
import type { Entry } from '../entry.ts';
import type { Plugin } from '../plugin.ts';
import type { FileSummary, InputFile, ProcessOptions, ReadingLimits, Section } from '../reading.ts';

/** The limits that a host applies by default. */
export const testLimits: ReadingLimits = {
  maxPixels: 60_000_000,
  maxSide: 2000,
  maxBytes: 3_375_000,
};

const maxEntryBytes = 25 * 2 ** 20;

export interface Reading {
  summary: FileSummary;
  sections: Section[];
  /** The text of all sections, joined by newlines. */
  text: string;
  /** The files inside a container, inflated but not extracted. */
  entries: (Omit<Entry, 'bytes'> & { bytes?: Uint8Array })[];
}

/**
 * Runs a plugin's `process`, `processDeferred` and `readEntries` to completion in the current process.
 */
export async function processFile(
  plugin: Pick<Plugin, 'process' | 'processDeferred' | 'readEntries'>,
  file: InputFile,
  options: Partial<ProcessOptions> = {},
): Promise<Reading> {
  assert.ok(plugin.process, 'The plugin has no `process`.');
  const defaults = {
    ...testLimits,
    from: 1,
    picturesBefore: 0,
    signal: new AbortController().signal,
  };
  // A parser may detach its input buffer, which tests reuse.
  const copyFile = () => ({ ...file, bytes: new Uint8Array(file.bytes) });

  const [summary, ...rest] = await Array.fromAsync(
    plugin.process(copyFile(), { ...defaults, ...options }),
  );
  assert.ok(summary?.kind === 'summary', '`process` must yield a summary first.');
  const sections = rest.filter((item) => item.kind === 'section');
  assert.equal(sections.length, rest.length, '`process` must yield only one summary.');

  const deferred = sections.filter((section) => section.deferred).map(({ number }) => number);
  if (deferred.length) {
    assert.ok(plugin.processDeferred, 'The plugin defers sections, but has no `processDeferred`.');
    const picturesBefore =
      (options.picturesBefore ?? 0) + sections.filter(({ picture }) => picture).length;
    const replacements = await Array.fromAsync(
      plugin.processDeferred(copyFile(), {
        ...defaults,
        ...options,
        picturesBefore,
        sections: deferred,
      }),
    );
    assert.deepEqual(
      replacements.map(({ number }) => number),
      deferred,
      '`processDeferred` must yield each of `options.sections`, in order.',
    );
    for (const section of replacements)
      sections[sections.findIndex(({ number }) => number === section.number)] = section;
  }
  const entries = summary.hasEntries ? await inflateEntries(plugin, copyFile()) : [];
  return { summary, sections, text: sections.map(({ text }) => text).join('\n'), entries };
}

async function inflateEntries(plugin: Pick<Plugin, 'readEntries'>, file: InputFile) {
  assert.ok(plugin.readEntries, 'The summary has `hasEntries`, but the plugin no `readEntries`.');
  const entries = plugin.readEntries(file, { limitInflation: (chunks) => chunks });
  return Array.fromAsync(entries, async ({ bytes, ...entry }) => {
    if (entry.skipReason) return entry;
    return { ...entry, bytes: typeof bytes === 'function' ? await bytes(maxEntryBytes) : bytes };
  });
}
