import { extname } from 'node:path';
import type { Sample } from '../accepts.ts';

/** Builds the input of `sniff`. String `content` represents a text file, and bytes a binary one. */
export function sampleOf(name: string, content: string | Uint8Array): Sample {
  const bytes = Buffer.from(content);
  const head = bytes.subarray(0, 65_536);
  return {
    head,
    text: typeof content === 'string' ? head.toString() : undefined,
    signature: undefined,
    extension: extname(name).slice(1).toLowerCase(),
    size: bytes.length,
    read: async (position, length) => bytes.subarray(position, position + length),
  };
}
