import { maxListedTypes, SatchelError } from '../error.ts';
import type { AttachmentSettings } from './state.ts';

/** Rejects, before upload, a file that the server would certainly refuse. */
export async function validateFile(settings: AttachmentSettings, file: File) {
  const { name, size } = file;
  const { maxFileBytes: maxBytes } = settings.limits;
  if (!size)
    throw new SatchelError('empty', `“${name}”: It is empty. Check that it was saved.`, { name });

  const mediaType = await detectExcludedType(settings, file);
  if (mediaType) {
    const types = settings.types.filter(({ accepted }) => accepted);
    const accepted = [...new Set(types.map(({ label }) => label))];
    const list =
      accepted.length > maxListedTypes ? '' : ` Accepted: ${accepted.join(', ') || 'none'}.`;
    throw new SatchelError(
      'unsupported_type',
      `“${name}”: This kind of file is not accepted here.${list}`,
      { name, mediaType, accepted },
    );
  }
  if (size > maxBytes) {
    const limit = `${Number((maxBytes / 2 ** 20).toPrecision(3))} MiB`;
    throw new SatchelError(
      'too_large',
      `“${name}”: It is larger than ${limit}. Attach a smaller copy, or split it.`,
      { name, maxBytes },
    );
  }
}

/**
 * Returns a media type only if the extension suggests an excluded type and the content confirms it.
 */
async function detectExcludedType({ types, acceptedMediaTypes }: AttachmentSettings, file: File) {
  const extension = file.name.toLowerCase().split('.').at(-1) ?? '';
  const typeByExtension = types.find(({ extensions }) => extensions.includes(extension));
  if (typeByExtension?.accepted) return undefined;

  // Text can start with a short signature, such as "BM" or "GIF", but contains no NUL byte.
  const head = new Uint8Array(await file.slice(0, 65_536).arrayBuffer());
  if (!head.includes(0)) return undefined;
  const { fileTypeFromBuffer } = await import('file-type');
  const detected = await fileTypeFromBuffer(head).catch(() => undefined);
  if (!detected) return undefined;
  if (typeByExtension)
    return typeByExtension.mediaType === detected.mime ? detected.mime : undefined;

  const family = /^(audio|video)\//.exec(detected.mime)?.[0];
  const matchesFamily = (type: string) => type === '*/*' || (family && type.startsWith(family));
  return family && detected.ext === extension && !acceptedMediaTypes.some(matchesFamily)
    ? detected.mime
    : undefined;
}

export const createTooManyFilesError = (name: string, maxFiles: number) =>
  new SatchelError(
    'too_many_files',
    `“${name}”: A message takes up to ${maxFiles} files. Send it in the next one.`,
    { name, maxFiles },
  );
