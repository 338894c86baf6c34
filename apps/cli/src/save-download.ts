import { parse as parseDisposition } from 'content-disposition';
import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

// Most file systems allow 255 bytes, which must also fit the extension and a numeric suffix.
const maxStemBytes = 200;

/**
 * Saves a response in `directory` under its Content-Disposition name, and returns the name used.
 * The write is atomic and never overwrites an existing file.
 */
export async function saveDownload({ headers, body }: Response, directory = '.') {
  const { filename = '' } = parseDisposition(headers.get('content-disposition') ?? '').parameters;
  const partial = join(directory, `.satchel-${randomUUID()}.part`);
  try {
    await writeFile(partial, body ?? '', { flag: 'wx', flush: true });
    const name = await reserveFileName(directory, filename);
    await rename(partial, join(directory, name));
    return name;
  } finally {
    await rm(partial, { force: true });
  }
}

/** Creates an empty file under the first unused name. Exclusive creation avoids a race. */
async function reserveFileName(directory: string, requestedName: string) {
  const safe = requestedName
    .replace(/[\\/<>:"|?*\p{Cc}\p{Bidi_Control}]/gu, '_')
    // Prefixes dotfiles, names that look like options, and Windows device names.
    .replace(/^(?=[.-]|$|(con|prn|aux|nul|com\d|lpt\d) *(\.|$))/i, '_');
  const extension = extname(safe).length <= 12 ? extname(safe) : '';
  const whole = safe.slice(0, safe.length - extension.length);
  const stem = whole.slice(
    0,
    new TextEncoder().encodeInto(whole, new Uint8Array(maxStemBytes)).read,
  );
  for (let copy = 0; ; copy++) {
    const name = copy ? `${stem} (${copy})${extension}` : stem + extension;
    try {
      await writeFile(join(directory, name), '', { flag: 'wx' });
      return name;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}
