import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, parse, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const containsPath = (directory: string, path: string) =>
  (path + sep).startsWith(directory.endsWith(sep) ? directory : directory + sep);

/** The path as given and with its symbolic links resolved, since Node checks paths as text. */
const listAliases = (path: string) => [
  resolve(path),
  ...(existsSync(path) ? [realpathSync(path)] : []),
];

/**
 * The flags that deny a worker `privatePaths`, except for `stagingDirectory`. Node's permission
 * model has only an allowlist, so this lists everything beside those paths and their ancestors.
 */
export function buildPermissionFlags(privatePaths: readonly string[], stagingDirectory: string) {
  // /proc exposes the server's environment.
  const deniedPaths = [...privatePaths, '/proc'].flatMap(listAliases);

  function listAllowedPaths(path: string): string[] {
    const isDenied = (alias: string) => deniedPaths.some((denied) => containsPath(denied, alias));
    if (listAliases(path).some(isDenied)) return [];
    if (!deniedPaths.some((denied) => containsPath(path, denied))) return [path];
    try {
      return readdirSync(path).flatMap((name) => listAllowedPaths(join(path, name)));
    } catch {
      // The server's user may not list this ancestor.
      return [];
    }
  }

  const roots = [...deniedPaths, fileURLToPath(import.meta.url)].map((path) => parse(path).root);
  const allowedPaths = [...new Set(roots)].flatMap(listAllowedPaths);
  return [
    '--permission',
    ...['addons', 'worker', 'wasi', 'child-process', 'net'].map((name) => `--allow-${name}`),
    // Node adds the wildcard by itself only for a directory that already exists.
    ...[...allowedPaths, resolve(stagingDirectory, '*')].flatMap((path) => [
      `--allow-fs-read=${path}`,
      `--allow-fs-write=${path}`,
    ]),
  ];
}
