import type { FileSummary, Picture } from '@satchel/plugin';
import type { ImageDetails } from './details.ts';
import type { ImageFile, Size } from './still-image.ts';
import { isTall, splitIntoTiles } from './tiles.ts';

/** `picture`, the first section's image, replaces the upload unless that would lose content. */
export function createSummary(
  { pages, frames = 1, source, notes = [] }: ImageFile,
  picture: Picture | undefined,
  { isSmall, keepOriginal }: { isSmall: boolean; keepOriginal: boolean },
): FileSummary {
  const [first] = pages;
  if (!first || !picture) return { kind: 'summary', unit: 'section', notes };

  const tiles = pages.filter(isTall).flatMap(splitIntoTiles).length;
  const isAnimated = frames !== 1;
  const isKept =
    keepOriginal ||
    pages.length > 1 ||
    tiles > 0 ||
    source !== undefined ||
    (isAnimated && isSmall);
  const original = getSize(first.declared ?? first);
  const stored = isKept ? original : getSize(picture);

  const animation = frames ? `an animation of ${frames} frames` : 'an animation';
  const ownNotes = [
    isAnimated && `It is ${animation}. Only the first frame is ${isKept ? 'shown' : 'kept'}.`,
    tiles > 0 && `It is very tall, so it is shown as ${tiles} overlapping tiles, from the top.`,
  ];
  return {
    kind: 'summary',
    unit: source !== undefined ? 'section' : pages.length > 1 && !tiles ? 'page' : 'picture',
    notes: [...ownNotes.filter((note) => note !== false), ...notes],
    metadata: { original, stored, pages: pages.length, frames, tiles } satisfies ImageDetails,
    replacement: isKept ? undefined : { mediaType: picture.mediaType, bytes: picture.bytes },
  };
}

const getSize = ({ width, height }: Size) => ({ width, height });
