import { SatchelError } from '@satchel/client';
import type { AttachmentSettings } from '@satchel/client/composer';
import type { LocalDirectory, LocalNode } from '@satchel/directories';

/** A directory enters the draft at once as an empty file, and is packed when its upload starts. */
const directoriesByFile = new WeakMap<File, LocalDirectory>();

export function createPlaceholderFile(directory: LocalDirectory) {
  const file = new File([], `${directory.name}.zip`);
  directoriesByFile.set(file, directory);
  return file;
}

/** Returns the ZIP of the directory that `file` stands for, or undefined for an ordinary file. */
export async function packIfDirectory(file: File, { limits }: AttachmentSettings) {
  const directory = directoriesByFile.get(file);
  if (!directory) return undefined;
  const { packDirectory, DirectoryError } = await import('@satchel/directories');
  return packDirectory(directory, limits).catch((error: unknown) => {
    throw error instanceof DirectoryError
      ? new SatchelError(error.reason, error.message, error.details)
      : error;
  });
}

/** Must be called during the drop event, after which `items` are revoked. */
export const listDroppedFiles = ({ items }: DataTransfer) =>
  [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    const node = entry && wrapEntry(entry);
    return node?.kind === 'directory' ? createPlaceholderFile(node) : (item.getAsFile() ?? []);
  });

function wrapEntry(entry: FileSystemEntry): LocalNode {
  const { name } = entry;
  if (entry.isFile) {
    const open = () =>
      new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return { kind: 'file', name, open };
  }
  async function listChildren() {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const children: LocalNode[] = [];
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((...settle) =>
        reader.readEntries(...settle),
      );
      if (!batch.length) return children;
      children.push(...batch.map(wrapEntry));
    }
  }
  return { kind: 'directory', name, listChildren };
}
