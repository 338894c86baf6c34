import type { DeclinedType, Sample } from '@satchel/plugin';
import { readZipPaths } from './zip-directory.ts';

const applications = [
  {
    name: 'pages',
    extension: 'pages',
    advice: "Pages documents can't be read; in Pages, choose File > Export To > Word or PDF.",
  },
  {
    name: 'numbers',
    extension: 'numbers',
    advice:
      "Numbers spreadsheets can't be read; in Numbers, choose File > Export To > Excel or CSV.",
  },
  {
    name: 'keynote',
    extension: 'key',
    advice:
      "Keynote presentations can't be read; in Keynote, choose File > Export To > PowerPoint or PDF.",
  },
];

const iWorkEntry =
  /^([^/]+\.(pages|numbers|key)\/)?(Index\/Document\.iwa|Index\.zip|buildVersionHistory\.plist|index\.apxl)$/;
const keynoteEntry = /^(Index\/(Master)?Slide|index\.apxl$)/;

/**
 * Returns the extension of the iWork application that wrote the file. Pages and Numbers use the
 * same entry names.
 */
async function detectIWork(sample: Sample) {
  const paths = await readZipPaths(sample);
  const match = paths.map((path) => iWorkEntry.exec(path)).find(Boolean);
  if (!match) return undefined;
  if (paths.some((path) => keynoteEntry.test(path))) return 'key';
  const isPackageRoot = match[0] === 'Index.zip';
  return (
    match[2] ??
    (/^(pages|numbers|key)$/.test(sample.extension)
      ? sample.extension
      : isPackageRoot
        ? undefined
        : 'pages')
  );
}

export const iWorkTypes: DeclinedType[] = applications.map(({ name, extension, advice }) => ({
  mediaTypes: [`application/vnd.apple.${name}`],
  advice,
  sniff: async (sample) => (await detectIWork(sample)) === extension,
}));
