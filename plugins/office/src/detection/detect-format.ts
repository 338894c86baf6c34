import type { Sample } from '@satchel/plugin';
import type { Format } from '../formats.ts';
import { readStreamNames } from './compound-file.ts';
import { isBareWorksheet } from './bare-worksheet.ts';
import { readZipPaths } from './zip-directory.ts';

/** Patterns for a container entry that uniquely identifies each format. */
const formatsByEntry: [RegExp, Format][] = [
  [/^word\/document\d*\.xml$/, 'docx'],
  [/^xl\/workbook\.(xml|bin)$/, 'xlsx'],
  [/^ppt\/presentation\.xml$/, 'pptx'],
  [/^WordDocument$/i, 'doc'],
  [/^(Workbook|Book)$/i, 'xls'],
  [/^PowerPoint Document$/, 'ppt'],
];

const openDocuments: [kind: string, Format][] = [
  ['text', 'odt'],
  ['spreadsheet', 'ods'],
  ['presentation', 'odp'],
];

const formatsBySample = new WeakMap<Sample, Promise<Format | undefined>>();

/** Every type's `sniff` calls this, so the result is cached for each sample. */
export function detectFormat(sample: Sample) {
  const format = formatsBySample.get(sample) ?? inspectContainer(sample);
  formatsBySample.set(sample, format);
  return format;
}

async function inspectContainer(sample: Sample): Promise<Format | undefined> {
  const start = Buffer.from(sample.head.subarray(0, 256)).toString('latin1');
  if (start.startsWith('{\\rtf')) return 'rtf';
  if (sample.text !== undefined) return undefined;
  if (isBareWorksheet(sample.head)) return 'xls';

  const paths = (await readZipPaths(sample)).map((path) => path.replaceAll('\\', '/'));
  const names = await readStreamNames(sample);
  if (names.includes('EncryptedPackage')) {
    // Encrypted content cannot be inspected, and is refused regardless of its format.
    return (['xlsx', 'pptx'] as const).find((format) => format === sample.extension) ?? 'docx';
  }
  if (paths.includes('META-INF/container.xml')) return 'epub';
  if (paths.includes('META-INF/manifest.xml')) {
    // The `mimetype` entry should be first and uncompressed, but a recompressed file may violate
    // that.
    const declared = /opendocument\.([a-z]+)/.exec(start)?.[1];
    return openDocuments.find(([kind, format]) =>
      declared ? kind === declared : format === sample.extension,
    )?.[1];
  }
  const entries = [...paths, ...names];
  return formatsByEntry.find(([pattern]) => entries.some((entry) => pattern.test(entry)))?.[1];
}
