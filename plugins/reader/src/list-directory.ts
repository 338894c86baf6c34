import { formatEntryTree, type EntryInfo } from '@satchel/plugin';

/** A low estimate, since paths and sizes tokenize densely. */
const charsPerToken = 2;

/** Lists the directory `path` of a container from line `from`, or returns undefined if it is none. */
export function listDirectory(
  entries: EntryInfo[],
  path: string,
  { from, maxTokens }: { from: number; maxTokens: number },
) {
  const directory = `${path}/`.replace(/^\.?\/+/, '').replace(/\/+$/, '/');
  // A mail is both a file and a directory. Without a slash, `path` means its text.
  const isFile = entries.some((entry) => entry.path === path && entry.sectionsRead > 0);
  const maxChars = maxTokens * charsPerToken;
  const lines = isFile ? [] : formatEntryTree(entries, maxChars, directory);
  if (!lines.length) return undefined;

  let charCount = 0;
  const shown = lines
    .slice(from - 1)
    .filter((line, index) => (charCount += line.length + 1) <= maxChars || !index);
  const next = from + shown.length;
  const ending = next <= lines.length ? [`[There is more. Call again with from ${next}.]`] : [];
  return [`[Files in ${JSON.stringify(directory || '/')}:]`, ...shown, ...ending].join('\n');
}
