import { definePlugin } from '@satchel/plugin';

const zip = 'application/zip';
const tar = 'application/x-tar';

/** Lists the files in an archive. The host reads each with the plugin for its type. */
export const archivePlugin = () =>
  definePlugin({
    accepts: [
      { mediaType: zip, label: 'ZIP', extensions: ['zip'] },
      { mediaType: tar, label: 'tar', extensions: ['tar'] },
      { mediaType: 'application/gzip', label: 'gzip', extensions: ['gz', 'tgz'] },
    ],

    async *process() {
      yield { kind: 'summary', unit: 'section', hasEntries: true };
    },

    async *readEntries(file, options) {
      if (file.mediaType === zip) yield* (await import('./zip.ts')).readZip(file.bytes);
      else if (file.mediaType === tar) yield* (await import('./tar.ts')).readTar([file.bytes]);
      else yield* (await import('./gzip.ts')).readGzip(file, options);
    },
  });
