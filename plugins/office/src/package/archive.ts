import { decodeText } from '@satchel/plugin';
import { unzipSync } from 'fflate';
import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { isCompoundFile } from '../detection/compound-file.ts';
import {
  createDamagedRefusal,
  createPasswordRefusal,
  createTooComplexRefusal,
} from '../refusals.ts';

const maxMarkupBytes = 256 * 2 ** 20;
const maxMediaBytes = 512 * 2 ** 20;
const markupPath = /\.(xml|rels|x?html?)$/i;

/** The entries of a ZIP-based file. Paths are case-insensitive. */
export interface Archive {
  paths: string[];
  readBytes(path: string): Uint8Array | undefined;
  /** Returns the text of the entry at `path`, or an empty string if it is missing. */
  readText(path: string): string;
}

const normalizePath = (path: string) => path.replaceAll('\\', '/').toLowerCase();

/** Opens a ZIP archive. Markup entries are inflated eagerly, and other entries on first access. */
export function openArchive(bytes: Uint8Array): Archive {
  // Office wraps an encrypted archive in a compound file.
  if (isCompoundFile(bytes)) throw createPasswordRefusal();

  const sizes = new Map<string, number>();
  let markupBytes = 0;
  inflateEntries(bytes, (path, size) => {
    sizes.set(path, size);
    if (markupPath.test(path)) markupBytes += size;
    return false;
  });
  if (markupBytes > maxMarkupBytes) throw createTooComplexRefusal();

  const entries = inflateEntries(bytes, (path) => markupPath.test(path));
  let mediaBytes = 0;
  function inflateMedia(path: string) {
    mediaBytes += sizes.get(path) ?? 0;
    if (mediaBytes > maxMediaBytes) throw createTooComplexRefusal();
    return inflateEntries(bytes, (candidate) => candidate === path).get(path);
  }
  function readBytes(path: string) {
    const key = normalizePath(path);
    return sizes.has(key) ? entries.getOrInsertComputed(key, inflateMedia) : undefined;
  }
  return {
    paths: [...sizes.keys()],
    readBytes,
    readText: (path) => decodeText(readBytes(path) ?? new Uint8Array()),
  };
}

function inflateEntries(bytes: Uint8Array, select: (path: string, size: number) => boolean) {
  try {
    const entries = unzipSync(bytes, {
      filter: ({ name, originalSize }) => select(normalizePath(name), originalSize),
    });
    return new Map<string, Uint8Array | undefined>(
      Object.entries(entries).map(([path, entry]) => [normalizePath(path), entry]),
    );
  } catch {
    throw createDamagedRefusal();
  }
}

/**
 * Resolves the relative URL `reference` against the entry `sourcePath`, and returns the target
 * entry's path.
 */
export function resolvePath(sourcePath: string, reference: string) {
  const path = unescape(reference.replaceAll('\\', '/').replace(/#.*/, ''));
  return posix.resolve('/', posix.dirname(sourcePath), path).slice(1);
}
