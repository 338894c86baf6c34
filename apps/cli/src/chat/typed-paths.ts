import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const expandHome = (path: string) => path.replace(/^~(?=$|[\\/])/, homedir);

/** Removes shell quotes and escapes. On Windows a backslash is a separator, not an escape. */
function unquotePath(typed: string) {
  const quoting = sep === '/' ? /'([^']*)'?|"([^"]*)"?|\\(.)/g : /^'([^']*)'?$|"([^"]*)"?/g;
  return typed.replace(
    quoting,
    (_, single?: string, double?: string, escaped?: string) => single ?? double ?? escaped ?? '',
  );
}

/** Resolves typed text to a path. An existing file with that literal name takes precedence. */
export function parseTypedPath(typed: string) {
  const trimmed = typed.trim();
  if (trimmed.startsWith('file://')) return fileURLToPath(trimmed);
  const unquotedPath = expandHome(unquotePath(trimmed));
  return [expandHome(typed), expandHome(trimmed)].find((path) => existsSync(path)) ?? unquotedPath;
}

/**
 * Completes the path `typed`. Returns the longest common prefix of the matches, and their names.
 */
export async function completePath(typed: string) {
  for (const text of new Set([typed === '~' ? '~/' : typed, unquotePath(typed)])) {
    const directory = text.slice(0, Math.max(text.lastIndexOf('/'), text.lastIndexOf(sep)) + 1);
    const start = text.slice(directory.length);
    const names = (await readdir(expandHome(directory) || '.').catch(() => []))
      .filter((name) => name.startsWith(start) && (start || !name.startsWith('.')))
      // The input component would print control characters unescaped.
      .filter((name) => !/\p{Cc}/u.test(name))
      .sort();
    const [first, last = ''] = [names[0], names.at(-1)];
    if (first === undefined) continue;
    if (names.length > 1) return { text: directory + getCommonPrefix(first, last), names };
    const stats = await stat(join(expandHome(directory), first)).catch(() => undefined);
    return { text: directory + first + (stats?.isDirectory() ? sep : ''), names: [] };
  }
  return { text: typed, names: [] };
}

function getCommonPrefix(one: string, other: string) {
  const [letters, others] = [[...one], [...other]];
  const end = letters.findIndex((letter, index) => letter !== others[index]);
  return end < 0 ? one : letters.slice(0, end).join('');
}
