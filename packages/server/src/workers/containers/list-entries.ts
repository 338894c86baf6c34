import { Refusal, type Entry, type InputFile, type Plugin } from '@satchel/plugin';
import {
  containsPrivateKey,
  exclusionReasons,
  findExclusion,
} from '@satchel/directories/exclusions';
import { basename } from 'node:path/posix';
import type { StoredEntry } from '../../db/schema/files.ts';
import type { Registry } from '../../plugins/registry.ts';
import type { Limits } from '../../runtime/limits.ts';
import { createPathClaimer, splitEntryPath } from '../../text/paths.ts';
import { describeEntryError, detectEntryType, requireEntryPlugin } from './identify-entry.ts';
import { createInflationBudget } from './inflation-budget.ts';

export interface ContainerSettings {
  registry: Registry;
  limits: Limits;
}

/** A file, and the plugin that reads it. */
export interface FileSource {
  plugin: Plugin;
  file: InputFile;
}

export interface ListedEntry extends StoredEntry, Pick<Entry, 'isOrdered'> {
  /** Absent if the entry is not read. */
  source?: FileSource;
}

/** Inflates and identifies the files in `root` at every depth, within one set of limits. */
export async function listEntries({ registry, limits }: ContainerSettings, root: FileSource) {
  const { maxContainerDepth, maxContainerEntries } = limits;
  const entries: ListedEntry[] = [];
  const notes = new Set<string>();
  const openContainer = createInflationBudget(limits);
  const claimPath = createPathClaimer();
  const excludedDirectories = new Map<string, ListedEntry>();

  async function addEntries({ plugin, file }: FileSource, parent?: ListedEntry) {
    const { limitInflation, inflateEntry } = openContainer();
    let entryCount = 0;
    for await (const entry of plugin.readEntries?.(file, { limitInflation }) ?? []) {
      const indexPath = [...(parent?.indexPath ?? []), entryCount++];
      const { path: ownPath, exclusion } = resolvePath(entry.path);
      const path = parent ? `${parent.path}/${ownPath}` : ownPath;
      // An excluded directory is one entry, so that `node_modules` cannot exhaust the count.
      const directory = excludedDirectories.get(path);
      if (directory) {
        directory.size = (directory.size ?? 0) + (entry.size ?? 0);
        continue;
      }
      if (entries.length >= maxContainerEntries) {
        notes.add(`Only its first ${maxContainerEntries} files are listed and read.`);
        return;
      }
      const { size, isOrdered } = entry;
      const skipReason = exclusion ? exclusionReasons[exclusion] : entry.skipReason;
      const listed: ListedEntry = { path: claimPath(path), indexPath, size, isOrdered, skipReason };
      entries.push(listed);
      if (exclusion && path.endsWith('/')) excludedDirectories.set(path, listed);
      if (skipReason) continue;
      await openEntry(listed, () => inflateEntry(entry)).catch((error: unknown) => {
        listed.skipReason = describeEntryError(error);
      });
    }
  }

  async function openEntry(entry: ListedEntry, inflate: () => Promise<Uint8Array>) {
    if (entry.indexPath.length > maxContainerDepth)
      throw new Refusal('too_complex', `It is nested more than ${maxContainerDepth} levels deep.`);
    const bytes = await inflate();
    entry.size = bytes.length;
    // No plugin is given an empty file, but it can still be opened and downloaded.
    if (!bytes.length) return void (entry.mediaType = 'text/plain');
    if (containsPrivateKey(bytes)) throw new Refusal('forbidden', exclusionReasons.secret);
    const name = basename(entry.path);
    const mediaType = (entry.mediaType = await detectEntryType(registry, name, bytes));
    const plugin = requireEntryPlugin(registry, mediaType);
    const source = { plugin, file: { name, mediaType, bytes } };
    if (plugin.readEntries) await addEntries(source, entry);
    entry.source = source;
  }

  await addEntries(root).catch((error: unknown) => {
    if (!entries.length) throw error;
    notes.add(`The list of its files is incomplete. ${describeEntryError(error)}`);
  });
  return { entries: sortForReading(entries), notes: [...notes] };
}

/** Sanitizes `rawPath`. Inside an excluded directory, it returns that directory with a slash. */
function resolvePath(rawPath: string) {
  const names = splitEntryPath(rawPath);
  const ownSuffix = rawPath.endsWith('/') ? '/' : '';
  for (const [index, name] of names.entries()) {
    const exclusion = findExclusion(name);
    const suffix = index < names.length - 1 ? '/' : ownSuffix;
    if (exclusion) return { path: names.slice(0, index + 1).join('/') + suffix, exclusion };
  }
  return { path: names.join('/') + ownSuffix };
}

/** An image costs a model about as much as this much text, whatever its own size. */
const imageCostBytes = 8000;

/** The outermost README comes first, then small files, so that a prompt shows as many as it can. */
function sortForReading(entries: ListedEntry[]) {
  const getDepth = ({ path }: ListedEntry) => path.split('/').length;
  const readmes = entries.filter(({ source }) => /^readme(\.|$)/i.test(source?.file.name ?? ''));
  const [readme] = readmes.sort((a, b) => getDepth(a) - getDepth(b));
  function getCost(entry: ListedEntry) {
    if (!entry.source) return Number.MAX_SAFE_INTEGER;
    if (entry.isOrdered) return -2;
    if (entry === readme) return -1;
    return entry.mediaType?.startsWith('image/') ? imageCostBytes : (entry.size ?? 0);
  }
  return entries.sort((a, b) => getCost(a) - getCost(b));
}
