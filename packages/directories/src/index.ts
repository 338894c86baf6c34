import {
  containsPrivateKey,
  exclusionListPath,
  findExclusion,
  type Exclusion,
} from './exclusions.ts';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import ignore, { type Ignore } from 'ignore';

/** A local directory, from whichever file system API the platform has. */
export interface LocalDirectory {
  kind: 'directory';
  name: string;
  listChildren(): Promise<LocalNode[]>;
}

export type LocalNode =
  | LocalDirectory
  | { kind: 'file'; name: string; open(): Promise<Blob> }
  | { kind: 'link'; name: string };

export interface DirectoryLimits {
  maxFileBytes: number;
  maxContainerEntries: number;
}

/** Has the fields of a refusal, so that a client can localize it. */
export class DirectoryError extends Error {
  readonly reason: 'too_large' | 'empty';
  readonly details: { name: string; maxBytes?: number };

  constructor(
    reason: DirectoryError['reason'],
    message: string,
    details: DirectoryError['details'],
  ) {
    super(message);
    this.reason = reason;
    this.details = details;
  }
}

/** The rules of one `.gitignore`, and the path of its directory. */
type IgnoreScope = { prefix: string; rules: Ignore };

type FoundPath = { path: string } & ({ bytes: Uint8Array } | { exclusion: Exclusion });

/** A fixed time, so that an unchanged directory has the same bytes and is stored only once. */
const modifiedAt = new Date(2000, 0);

/**
 * Packs `directory` as a ZIP file. What `.gitignore` files exclude, dependencies and likely secrets
 * are left out, and only their paths are recorded.
 */
export async function packDirectory(directory: LocalDirectory, limits: DirectoryLimits) {
  const { name } = directory;
  const { maxFileBytes: maxBytes, maxContainerEntries } = limits;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const exclusions = new Map<string, Exclusion>();
  let [byteCount, fileCount] = [0, 0];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
    byteCount += chunk.length;
  });
  function addEntry(entry: ZipDeflate | ZipPassThrough, bytes: Uint8Array) {
    entry.mtime = modifiedAt;
    zip.add(entry);
    entry.push(bytes, true);
  }

  for await (const found of walkDirectory(directory, '', [], maxBytes)) {
    if ('exclusion' in found) exclusions.set(found.path, found.exclusion);
    else addEntry(new ZipDeflate(found.path), found.bytes);
    if (byteCount > maxBytes) {
      const limit = `${Number((maxBytes / 2 ** 20).toPrecision(3))} MiB`;
      const message = `“${name}”: Even compressed, it is larger than ${limit}. Attach a part of it.`;
      throw new DirectoryError('too_large', message, { name, maxBytes });
    }
    // With one file too many, the server reports that the rest is missing.
    if ('bytes' in found && ++fileCount > maxContainerEntries) break;
  }
  if (!fileCount)
    throw new DirectoryError('empty', `“${name}”: It has no files that can be attached.`, { name });
  const list = new TextEncoder().encode(JSON.stringify(Object.fromEntries(exclusions)));
  if (exclusions.size) addEntry(new ZipPassThrough(exclusionListPath), list);
  zip.end();
  return new File(chunks, `${name}.zip`);
}

async function* walkDirectory(
  directory: LocalDirectory,
  prefix: string,
  outerScopes: IgnoreScope[],
  maxFileBytes: number,
): AsyncGenerator<FoundPath> {
  const children = await directory.listChildren().catch((error: unknown) => {
    if (!prefix) throw error;
  });
  if (!children) {
    yield { path: prefix, exclusion: 'unreadable' };
    return;
  }
  const scopes = [...(await readIgnoreScope(children, prefix)), ...outerScopes];
  for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = prefix + child.name + (child.kind === 'directory' ? '/' : '');
    const exclusion = findExclusion(child.name) ?? (isIgnored(scopes, path) && 'ignored');
    if (exclusion) yield { path, exclusion };
    else if (child.kind === 'directory') yield* walkDirectory(child, path, scopes, maxFileBytes);
    else if (child.kind === 'link') yield { path, exclusion: 'link' };
    else yield { path, ...(await readFile(child, maxFileBytes)) };
  }
}

async function readFile(file: { open(): Promise<Blob> }, maxBytes: number) {
  try {
    const blob = await file.open();
    if (blob.size > maxBytes) return { exclusion: 'tooLarge' as const };
    const bytes = new Uint8Array(await blob.arrayBuffer());
    return containsPrivateKey(bytes) ? { exclusion: 'secret' as const } : { bytes };
  } catch {
    return { exclusion: 'unreadable' as const };
  }
}

async function readIgnoreScope(children: LocalNode[], prefix: string): Promise<IgnoreScope[]> {
  const file = children.find(({ name }) => name === '.gitignore');
  if (file?.kind !== 'file') return [];
  const patterns = await (await file.open()).text();
  return [{ prefix, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns) }];
}

/** The innermost `.gitignore` with a matching rule decides, as in Git. */
const isIgnored = (scopes: IgnoreScope[], path: string) =>
  scopes
    .map(({ prefix, rules }) => rules.test(path.slice(prefix.length)))
    .find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
