import { Refusal, type Sample } from '@satchel/plugin';
import { fileTypeFromBuffer } from 'file-type';
import { matchMediaType, type Sniffer } from '../../plugins/match-type.ts';
import type { Registry } from '../../plugins/registry.ts';

/** The worker's own timeout covers a sniff here. It allocates no promise for a synchronous one. */
function runSniff(type: Sniffer, sample: Sample) {
  try {
    const result = type.sniff?.(sample);
    return result instanceof Promise ? result.catch(() => false) : result;
  } catch {
    return false;
  }
}

export async function detectEntryType(registry: Registry, name: string, bytes: Uint8Array) {
  // A signature does not decide the type of text, which most entries are.
  const detectSignature = async ({ text }: Pick<Sample, 'text'>) =>
    text === undefined ? (await fileTypeFromBuffer(bytes))?.mime : undefined;
  const read = async (position: number, length: number) =>
    bytes.subarray(position, position + length);
  return matchMediaType(registry, { name, size: bytes.length, read, detectSignature }, runSniff);
}

/** Returns the plugin that reads an entry of `mediaType`, or refuses with the reason. */
export function requireEntryPlugin(registry: Registry, mediaType: string) {
  const type = registry.findType(mediaType);
  const plugin = type && registry.isListed(mediaType) && registry.getPlugin(type.pluginId);
  // A recording goes to a provider only if the user attached it and saw which model would hear it.
  if (plugin && !type.needsTranscript) return plugin;
  const reason = plugin
    ? 'A recording is transcribed only when it is attached by itself.'
    : (registry.getDeclineAdvice(mediaType) ?? `Its type, ${mediaType}, is not accepted here.`);
  throw new Refusal('unsupported_type', reason);
}

/** The reason to show for an entry whose plugin threw `error`. */
export const describeEntryError = (error: unknown) =>
  error instanceof Refusal ? error.message : 'It could not be read, and may be damaged.';
