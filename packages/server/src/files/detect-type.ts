import type { Sample } from '@satchel/plugin';
import { fileTypeFromBuffer, fileTypeFromFile } from 'file-type';
import { open } from 'node:fs/promises';
import { matchMediaType, type Sniffer } from '../plugins/match-type.ts';
import { callWithBlockingTimeout, waitWithTimeout } from '../runtime/timeouts.ts';
import type { FileContext } from './context.ts';

/** Detects the media type of a local file from its bytes. */
export async function detectMediaType(
  { registry, limits, log }: Pick<FileContext, 'registry' | 'limits' | 'log'>,
  { path, size }: { path: string; size: number },
  name: string,
) {
  await using file = await open(path);
  async function read(position: number, length: number) {
    const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - position)));
    return buffer.subarray(0, (await file.read(buffer, 0, buffer.length, position)).bytesRead);
  }
  async function detectSignature({ head }: Pick<Sample, 'head'>) {
    const type = await fileTypeFromBuffer(head).catch(() => undefined);
    // Given the whole of a ZIP archive, `file-type` would visit every entry.
    const isFinal = type?.ext === 'zip' || head.length === size;
    return (isFinal ? type : await fileTypeFromFile(path))?.mime;
  }
  const { sniffTimeoutMs: timeoutMs } = limits;
  let sniffs: Map<Sniffer, Promise<boolean | undefined>> | undefined;
  return await matchMediaType(registry, { name, size, read, detectSignature }, (type, sample) => {
    sniffs ??= startSniffs(registry.sniffers, sample, timeoutMs);
    return waitWithTimeout('A sniff', sniffs.get(type), timeoutMs).catch((error: unknown) =>
      log.warn({ error, pluginId: type.pluginId }, 'a sniff failed'),
    );
  });
}

/** Starts all sniffs under one blocking timeout, since each such timeout starts a thread. */
function startSniffs(sniffers: Sniffer[], sample: Sample, timeoutMs: number) {
  const sniffs = new Map<Sniffer, Promise<boolean | undefined>>();
  function startRemainingSniffs() {
    for (const type of sniffers.slice(sniffs.size))
      sniffs.set(
        type,
        Promise.try(() => type.sniff?.(sample)),
      );
  }
  for (const type of sniffers) {
    try {
      if (!sniffs.has(type)) callWithBlockingTimeout('A sniff', startRemainingSniffs, timeoutMs);
    } catch (error) {
      const interrupted = sniffers[sniffs.size] ?? type;
      sniffs.set(interrupted, Promise.reject(error as Error));
    }
  }
  // The sniffs after the first match are never awaited.
  void Promise.allSettled(sniffs.values());
  return sniffs;
}
