import { zipSync } from 'fflate';
import { buffer } from 'node:stream/consumers';
import { pack } from 'tar-stream';

/** Each of `files` is content, or `[content, options]` with the options of an fflate entry. */
export const createZip = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, file]) => {
          const [content, options = {}] = Array.isArray(file) ? file : [file];
          return [path, [Buffer.from(content), options]];
        }),
      ),
    ),
  );

/** Each of `files` is content, or the tar header of an entry without content. */
export function createTar(files) {
  const archive = pack();
  for (const [name, file] of Object.entries(files)) {
    if (file.type) archive.entry({ name, ...file });
    else archive.entry({ name }, file);
  }
  archive.finalize();
  return buffer(archive);
}
