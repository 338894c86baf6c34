import { openPicker } from '#lib/ui/open-picker.ts';
import type { LocalNode } from '@satchel/directories';
import { createPlaceholderFile } from './directories.ts';

declare const showDirectoryPicker: (() => Promise<FileSystemDirectoryHandle>) | undefined;

/** Resolves to the file that stands for the selected directory, or to none if the user cancels. */
export async function pickDirectory() {
  // An input element lists every file first, even those in `node_modules`.
  const [node] =
    typeof showDirectoryPicker === 'function'
      ? await showDirectoryPicker().then(
          (handle) => [wrapHandle(handle)],
          () => [],
        )
      : groupFiles(await openPicker({ webkitdirectory: true }), 0);
  return node?.kind === 'directory' ? [createPlaceholderFile(node)] : [];
}

function wrapHandle(handle: FileSystemDirectoryHandle | FileSystemFileHandle): LocalNode {
  const { name } = handle;
  return handle.kind === 'file'
    ? { kind: 'file', name, open: () => handle.getFile() }
    : { kind: 'directory', name, listChildren: () => Array.fromAsync(handle.values(), wrapHandle) };
}

/** Rebuilds one level of a tree from the paths of `files`. */
function groupFiles(files: File[], depth: number): LocalNode[] {
  const getNames = (file: File) => file.webkitRelativePath.split('/');
  return [...Map.groupBy(files, (file) => getNames(file)[depth] ?? '')].map(([name, group]) => {
    const file = group.find((each) => getNames(each).length === depth + 1);
    return file
      ? { kind: 'file', name, open: async () => file }
      : { kind: 'directory', name, listChildren: async () => groupFiles(group, depth + 1) };
  });
}
