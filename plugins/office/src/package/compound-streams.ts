import { CFB } from '@e965/xlsx';
import { createDamagedRefusal } from '../refusals.ts';

interface Container {
  FullPaths: string[];
  FileIndex: { content?: ArrayLike<number> }[];
}

function parseContainer(bytes: Uint8Array) {
  try {
    return (CFB as { parse(bytes: Buffer): Container }).parse(Buffer.from(bytes));
  } catch {
    throw createDamagedRefusal();
  }
}

/**
 * Returns a function that returns a top-level stream by name, or an empty buffer if it is missing.
 */
export function openCompoundFile(bytes: Uint8Array) {
  const { FullPaths, FileIndex } = parseContainer(bytes);
  return (name: string) => {
    const path = `${FullPaths[0]}${name}`.toLowerCase();
    const index = FullPaths.findIndex((candidate) => candidate.toLowerCase() === path);
    return Buffer.from(FileIndex[index]?.content ?? []);
  };
}
