import type { EntryInfo } from './chat-files.ts';

type TreeEntry = Pick<EntryInfo, 'path' | 'size' | 'skipReason'>;

interface TreeNode {
  line: string;
  /** The entries of a collapsed directory. */
  entries?: TreeEntry[];
  directory?: string;
  /** Set once the directory is expanded. */
  children?: TreeNode[];
}

const collator = new Intl.Collator('en', { numeric: true });

/**
 * Lists the `entries` in `directory`, which is empty or ends in a slash, with one line for each.
 * Subdirectories are expanded breadth-first within `maxChars`, and the rest take one line each.
 */
export function formatEntryTree(entries: readonly TreeEntry[], maxChars: number, directory = '') {
  const roots = listChildren(
    entries.filter(({ path }) => path.startsWith(directory)),
    directory,
  );
  let remainingChars = maxChars - countChars(roots);
  const queue = [...roots];
  for (const node of queue) {
    if (!node.entries || !node.directory) continue;
    const children = listChildren(node.entries, node.directory);
    const addedChars = countChars(children) - countChars([node]);
    if (addedChars > remainingChars) continue;
    remainingChars -= addedChars;
    node.children = children;
    queue.push(...children);
  }
  return roots.flatMap(listLines);
}

const listLines = ({ line, children }: TreeNode): string[] =>
  children?.flatMap(listLines) ?? [line];

const countChars = (nodes: TreeNode[]) => nodes.reduce((sum, { line }) => sum + line.length + 1, 0);

function listChildren(entries: TreeEntry[], directory: string) {
  const byChildPath = Map.groupBy(entries, ({ path }) =>
    path.slice(0, path.indexOf('/', directory.length) + 1 || undefined),
  );
  return [...byChildPath]
    .sort(([a], [b]) => collator.compare(a, b))
    .map(([path, group]): TreeNode => {
      const [first] = group;
      if (first && group.length === 1) return { line: formatEntry(first) };
      const size = formatSize(group.reduce((sum, entry) => sum + (entry.size ?? 0), 0));
      return { line: `${path} (${group.length} files, ${size})`, entries: group, directory: path };
    });
}

const formatEntry = ({ path, size, skipReason }: TreeEntry) =>
  [path, size !== undefined && `(${formatSize(size)})`, skipReason && `Not read. ${skipReason}`]
    .filter(Boolean)
    .join(' ');

function formatSize(bytes: number) {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
