import type { SatchelClient } from '@satchel/client';
import type { DirectoryLimits, LocalDirectory, LocalNode } from '@satchel/directories';
import { constants, openAsBlob } from 'node:fs';
import { access, mkdtempDisposable, readdir, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';

const messagesByCode: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EACCES: 'You have no permission to read it.',
  EPERM: 'You have no permission to read it.',
};

/** Throws a user-facing error unless `path` is a readable regular file or directory. */
export async function checkLocalPath(path: string) {
  const createError = (cause: string) => new Error(`“${path}”: ${cause}`);
  const stats = await access(path, constants.R_OK)
    .then(() => stat(path))
    .catch(({ code = '', message }: NodeJS.ErrnoException) => {
      throw createError(messagesByCode[code] ?? message);
    });
  if (!stats.isFile() && !stats.isDirectory()) throw createError('It is not a regular file.');
  return stats;
}

/** Returns a lazily read `File`, named by the basename of `path`. */
export async function openLocalFile(path: string) {
  if (!(await checkLocalPath(path)).isFile()) throw new Error(`“${path}”: It is a directory.`);
  return new File([await openAsBlob(path)], basename(path));
}

/** As `openLocalFile`, but a directory is packed as one ZIP file. */
export async function openLocalPath(path: string, getLimits: () => Promise<DirectoryLimits>) {
  if ((await checkLocalPath(path)).isFile()) return openLocalFile(path);
  const { packDirectory } = await import('@satchel/directories');
  return packDirectory(wrapDirectory(resolve(path)), await getLimits());
}

function wrapDirectory(directory: string): LocalDirectory {
  async function listChildren() {
    const children = await readdir(directory, { withFileTypes: true });
    return children.flatMap((child): LocalNode | [] => {
      const { name } = child;
      const path = join(directory, name);
      if (child.isDirectory()) return wrapDirectory(path);
      if (child.isFile()) return { kind: 'file', name, open: () => openAsBlob(path) };
      // Sockets and pipes have no content, and opening one could block.
      return child.isSymbolicLink() ? { kind: 'link', name } : [];
    });
  }
  return { kind: 'directory', name: basename(directory) || 'root', listChildren };
}

/** Fetches the limits of the server that `client` is connected to. */
export const createLimitsGetter = (client: SatchelClient) => async () =>
  (await client.attachments.settings.query()).limits;

/** Returns `path`, or for a directory the path of its ZIP, which `stack` deletes on disposal. */
export async function stageIfDirectory(
  path: string,
  limits: DirectoryLimits,
  stack: AsyncDisposableStack,
) {
  if ((await stat(path)).isFile()) return path;
  const zip = await openLocalPath(path, async () => limits);
  const temporary = stack.use(await mkdtempDisposable(join(tmpdir(), 'satchel-inspect-')));
  const zipPath = join(temporary.path, zip.name);
  await writeFile(zipPath, await zip.bytes());
  return zipPath;
}
