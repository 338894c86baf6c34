import { basename } from 'node:path/posix';
import type { Extraction, StoredEntry } from '../../db/schema/files.ts';
import type { Registry } from '../../plugins/registry.ts';
import type { ContainerStep, WorkerInput } from '../../workers/protocol.ts';

type Progress = Pick<Extraction, 'entryStarts' | 'sectionsRead'>;
type FileIdentity = Pick<WorkerInput, 'pluginId' | 'name' | 'mediaType'>;

/** The container's sections that belong to the entry at `index`, as far as they have been read. */
export function getEntryRange({ entryStarts, sectionsRead }: Progress, index: number) {
  const firstSection = entryStarts[index];
  const end = entryStarts[index + 1] ?? sectionsRead + 1;
  return { firstSection, sectionsRead: end - (firstSection ?? end) };
}

/** The index of the entry that has the container's section `number`, and its own number for it. */
export function findSectionEntry({ entryStarts, sectionsRead }: Progress, number: number) {
  const index = entryStarts.findLastIndex((start) => start <= number);
  const firstSection = entryStarts[index];
  if (!firstSection || number > sectionsRead) return undefined;
  return { index, section: number - firstSection + 1 };
}

/** What a worker needs, besides the bytes of `root`, to open `entry`. */
export function getEntryInput(
  registry: Registry,
  root: FileIdentity,
  entries: StoredEntry[],
  entry: StoredEntry,
) {
  const identifyEntry = ({ path, mediaType = '' }: StoredEntry): FileIdentity => ({
    pluginId: registry.findType(mediaType)?.pluginId ?? root.pluginId,
    name: basename(path),
    mediaType,
  });
  const lineage = entries
    .filter(({ indexPath }) => indexPath.every((index, depth) => index === entry.indexPath[depth]))
    .sort((a, b) => a.indexPath.length - b.indexPath.length);
  const route = lineage.map(({ indexPath, size = 0 }, depth): ContainerStep => {
    const parent = lineage[depth - 1];
    const { pluginId, name, mediaType } = parent ? identifyEntry(parent) : root;
    return { pluginId, name, mediaType, entryIndex: indexPath[depth] ?? 0, entrySize: size };
  });
  return { ...identifyEntry(entry), route };
}
