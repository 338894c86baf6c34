import { extname } from 'node:path/posix';

// Zero-width joiners are not matched, since Persian and emoji require them.
const invisible = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\ufeff]/gu;
const maxEntryPathLength = 500;

export const getExtension = (name: string) => extname(name).slice(1).toLowerCase();

export const removeInvisible = (name: string) =>
  name.toWellFormed().replace(invisible, '').normalize().trim();

/** Returns the names in the path of an entry, without any that is empty, relative or markup. */
export function splitEntryPath(rawPath: string) {
  const names = removeInvisible(rawPath.slice(-maxEntryPathLength))
    .replace(/[<>›]/g, '_')
    .split(/[/\\]/)
    .filter((name) => !/^\.{0,2}$/.test(name));
  return names.length ? names : ['file'];
}

/** Returns a function that turns a path that is taken into "a (2).txt", "a (3).txt" and so on. */
export function createPathClaimer() {
  const useCounts = new Map<string, number>();
  return function claimPath(path: string): string {
    const useCount = (useCounts.get(path) ?? 0) + 1;
    useCounts.set(path, useCount);
    if (useCount === 1) return path;
    const extension = extname(path);
    return claimPath(`${path.slice(0, path.length - extension.length)} (${useCount})${extension}`);
  };
}
