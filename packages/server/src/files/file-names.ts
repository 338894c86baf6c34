import type { AcceptedType } from '@satchel/plugin';
import { extname } from 'node:path/posix';
import { getExtension, removeInvisible } from '../text/paths.ts';

const reservedOnWindows = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;
const longestExtension = 16;

/** Removes paths, control characters and reserved names from `rawName`. Any script is kept. */
export function sanitizeFileName(rawName: string, maxLength: number) {
  const base = rawName.slice(Math.max(rawName.lastIndexOf('/'), rawName.lastIndexOf('\\')) + 1);
  const name = removeInvisible(base).replace(/(?<![. ])[. ]+$/, '') || 'file';
  const safe = reservedOnWindows.test(name) ? `_${name}` : name;

  const extension = extname(safe).length <= longestExtension ? extname(safe) : '';
  const stem = [...safe.slice(0, safe.length - extension.length)];
  return stem.slice(0, Math.max(1, maxLength - extension.length)).join('') + extension;
}

/** Returns `name` with an extension that matches the detected `type`. */
export function getDownloadName(
  name: string,
  type: AcceptedType | undefined,
  knownTypes: readonly AcceptedType[],
) {
  const extension = getExtension(name);
  const [defaultExtension] = type?.extensions ?? [];
  if (
    !type ||
    !defaultExtension ||
    type.extensions.includes(extension) ||
    type.mediaType.endsWith('*')
  )
    return name;
  const claimedBy = knownTypes.filter(({ extensions }) => extensions.includes(extension));
  // A text file retains any name, such as Dockerfile, unless its extension denotes a binary format.
  const isText = type.text || type.mediaType === 'text/plain';
  if (isText && claimedBy.every((other) => other.text || other.mediaType.endsWith('*')))
    return name;
  return `${claimedBy.length ? name.slice(0, -extension.length - 1) : name}.${defaultExtension}`;
}
