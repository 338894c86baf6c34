import { Refusal } from '@satchel/plugin';
import type { Registry } from '../plugins/registry.ts';
import { formatBytes, type Limits } from '../runtime/limits.ts';
import type { WorkerInput } from '../workers/protocol.ts';
import type { FileContext } from './context.ts';
import { detectMediaType } from './detect-type.ts';

/** A longer list would bury the cause of a refusal. `details.accepted` always has it. */
const maxListedTypes = 8;

export function assertFileSize(size: number, { maxFileBytes: maxBytes }: Limits) {
  if (size <= maxBytes) return;
  const message = `It is larger than ${formatBytes(maxBytes)}. Attach a smaller copy, or split it.`;
  throw new Refusal('too_large', message, { maxBytes });
}

export function assertTypeAccepted(registry: Registry, mediaType: string) {
  const type = registry.findType(mediaType);
  if (type && registry.isListed(mediaType)) return type;
  const accepted = [...new Set(registry.accepted.map(({ label }) => label))];
  const cause =
    registry.getDeclineAdvice(mediaType) ??
    (type
      ? `${type.label} files are not accepted here.`
      : 'This kind of file is not accepted here.');
  const list = accepted.length > maxListedTypes ? '' : ` Accepted: ${accepted.join(', ')}.`;
  const message = accepted.length ? cause + list : 'This server takes no files.';
  throw new Refusal('unsupported_type', message, { mediaType, accepted });
}

export const createNoTranscriberRefusal = (mediaType: string) =>
  new Refusal(
    'unsupported_type',
    'Audio is transcribed only in a chat, and only once the owner has set a transcriber model under Settings → Models, or transcriberModel in the models file. Until then, attach a transcript.',
    { mediaType, needsTranscriber: true },
  );

/**
 * Checks the size and the type of a local file, and selects its plugin. Without `models`, no
 * recording is transcribed.
 */
export async function identifyFile(
  context: Pick<FileContext, 'registry' | 'limits' | 'log'>,
  { path, size }: { path: string; size: number },
  name: string,
  { allowEmpty, models }: { allowEmpty?: boolean; models?: FileContext['models'] } = {},
): Promise<WorkerInput> {
  if (!size && !allowEmpty)
    throw new Refusal('empty', 'It is empty. Check that it was saved, and attach it again.');
  assertFileSize(size, context.limits);
  const mediaType = await detectMediaType(context, { path, size }, name);
  const accepted = assertTypeAccepted(context.registry, mediaType);
  const isUsable =
    !accepted.needsTranscript || (await models?.resolveTaskModel('transcriberModel'));
  const type = isUsable ? accepted : context.registry.findTypeWithoutTranscript(mediaType);
  if (!type) throw createNoTranscriberRefusal(mediaType);
  return { pluginId: type.pluginId, path, name, mediaType };
}
