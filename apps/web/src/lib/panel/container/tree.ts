import type { client, QueryOutput } from '#lib/client.ts';

export type Entry = QueryOutput<typeof client.attachments.entries>[number];

/** A directory has only `children`, a file only an `entry`, and a nested container both. */
export interface TreeNode {
  name: string;
  path: string;
  entry?: Entry;
  children: Map<string, TreeNode>;
}

export function buildTree(entries: Entry[]) {
  const root: TreeNode = { name: '', path: '', children: new Map() };
  for (const entry of entries) {
    let node = root;
    for (const name of entry.path.split('/').filter(Boolean)) {
      const child = node.children.get(name) ?? {
        name,
        path: `${node.path}/${name}`,
        children: new Map(),
      };
      node.children.set(name, child);
      node = child;
    }
    node.entry = entry;
  }
  return root;
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** Directories first, then by name. */
export const sortChildren = ({ children }: TreeNode) =>
  [...children.values()].sort(
    (a, b) => Number(!!a.entry) - Number(!!b.entry) || collator.compare(a.name, b.name),
  );

/** The entry that has the container's section `number`. */
export const findSectionEntry = (entries: Entry[], number = 0) =>
  entries.find(
    ({ firstSection = Infinity, sectionsRead }) =>
      number >= firstSection && number < firstSection + sectionsRead,
  );
