import {
  lineSections,
  Refusal,
  type FileSummary,
  type InputFile,
  type Picture,
  type ProcessOptions,
  type Section,
  type ViewOptions,
} from '@satchel/plugin';
import type { ImageFile } from './still-image.ts';
import { fitImage } from './fit.ts';
import { openImage } from './formats/index.ts';
import { removeMetadata } from './metadata/remove-metadata.ts';
import { createSummary } from './summary.ts';
import { isTall, splitIntoTiles } from './tiles.ts';

/** Yields a section for each page or tile, and then those for the source of a vector image. */
export async function* extractImage(
  file: InputFile,
  options: ProcessOptions,
  keepOriginal: boolean,
): AsyncGenerator<FileSummary | Section> {
  const image = await openImage(file, options).catch(throwRefusal);
  const parts = listParts(image);
  const source = [...lineSections(image.source ?? '')];
  const first = parts[0] && (await fitImage(parts[0].still, options).catch(throwRefusal));
  const isSmall = file.bytes.length <= options.maxBytes;
  const summary = createSummary(image, first?.picture, { isSmall, keepOriginal });
  const replacement = keepOriginal
    ? undefined
    : (summary.replacement ?? (await createCleanCopy(file).catch(throwRefusal)));
  yield { ...summary, replacement, sectionCount: parts.length + source.length };

  for (const [index, { label, still }] of parts.entries()) {
    if (index + 1 < options.from) continue;
    const fitted = index ? await fitImage(still, options).catch(throwRefusal) : first;
    yield { kind: 'section', number: index + 1, label, text: '', ...fitted };
  }
  for (const section of source) yield { ...section, number: parts.length + section.number };
}

/** Returns a copy of `file` without metadata, or undefined if it has none to remove. */
async function createCleanCopy(file: InputFile): Promise<FileSummary['replacement']> {
  const bytes = await removeMetadata(file);
  return bytes.equals(file.bytes) ? undefined : { mediaType: file.mediaType, bytes };
}

export async function viewImage(file: InputFile, options: ViewOptions): Promise<Picture> {
  const { section = 1 } = options;
  const part = listParts(await openImage(file, options).catch(throwRefusal))[section - 1];
  if (!part) throw new Refusal('not_found', `It has no picture in section ${section}.`);
  const { picture } = await fitImage(part.still, options).catch(throwRefusal);
  return picture;
}

const listParts = ({ pages }: ImageFile) =>
  pages.flatMap((still, index) => {
    const label = pages.length > 1 ? `Page ${index + 1}` : 'Image';
    if (!isTall(still)) return { label, still };
    return splitIntoTiles(still).map((tile, tileIndex, { length }) => ({
      label: `${label}, tile ${tileIndex + 1} of ${length}`,
      still: tile,
    }));
  });

/** Replaces a decoder's error, whose message is not meaningful to a user. */
function throwRefusal(error: unknown): never {
  if (error instanceof Refusal) throw error;
  throw new Refusal(
    'unreadable',
    'The image is damaged or incomplete. Download it again, or export it as PNG or JPEG.',
  );
}
