import { markdown } from '@satchel/plugin';
import type { ImageRegistry } from '@satchel/plugin/document';
import { renderText, type Block } from '../content/blocks.ts';
import { createNoteWriter } from '../content/footnotes.ts';
import { renderShapes } from '../content/shapes.ts';
import { readImageStore } from '../officeart/images.ts';
import { propertyId, readProperties } from '../officeart/properties.ts';
import { headerBytes, readRecord, type ArtRecord } from '../officeart/records.ts';
import { readOfficeArtShapes } from '../officeart/shapes.ts';
import { readRanges, readStrings, type WordFile } from './file.ts';
import type { Anchor } from './story.ts';

const entryBytes = { noteReference: 2, commentReference: 30, textBox: 22, shapeAnchor: 26 };
const commentAuthorOffset = 20;

type ReadRange = (start: number, end: number) => Block[];
type PositionedAnchor = [position: number, Anchor];

/** Returns a function that reads one note, comment or text box of a story, by index. */
function createItemReader(
  file: WordFile,
  story: 'footnote' | 'endnote' | 'comment' | 'textBox' | 'marginTextBox',
  readRange: ReadRange,
) {
  const ranges = readRanges(
    file.readStructure(`${story}Ranges`),
    story.endsWith('Box') ? entryBytes.textBox : 0,
  );
  const { start, end } = file.getStoryRange(story);
  return (index: number) => {
    const range = ranges[index];
    return range ? readRange(start + range.start, Math.min(end, start + range.end)) : [];
  };
}

export function* listAnnotationAnchors(
  file: WordFile,
  readRange: ReadRange,
): Generator<PositionedAnchor> {
  const writeNote = createNoteWriter();
  for (const kind of ['footnote', 'endnote'] as const) {
    const readNote = createItemReader(file, kind, readRange);
    for (const [index, { start }] of readRanges(
      file.readStructure(`${kind}References`),
      entryBytes.noteReference,
    ).entries()) {
      yield [start, (builder, format) => writeNote(builder, kind, readNote(index), format)];
    }
  }

  const readComment = createItemReader(file, 'comment', readRange);
  const authors = readStrings(file.readStructure('commentAuthors'), 0);
  for (const [index, { start, entry }] of readRanges(
    file.readStructure('commentReferences'),
    entryBytes.commentReference,
  ).entries()) {
    const author = authors[entry.readUInt16LE(commentAuthorOffset)];
    yield [
      start,
      (builder) => builder.addAnnotation(markdown.comment(renderText(readComment(index)), author)),
    ];
  }
}

export function* listDrawingAnchors(
  file: WordFile,
  readRange: ReadRange,
  images: ImageRegistry,
): Generator<PositionedAnchor> {
  // The shared resources precede the drawings. Each drawing follows a byte that is 0 for the body
  // and 1 for headers and footers.
  const structure = file.readStructure('drawings');
  const resources = readRecord(structure, 0);
  if (!resources) return;
  const store = readImageStore([resources], file.main);

  let offset = headerBytes + resources.data.length;
  for (
    let drawing;
    (drawing = readRecord(structure, offset + 1));
    offset += 1 + headerBytes + drawing.data.length
  ) {
    const isInMargins = structure[offset] === 1;
    const readTextBox = createItemReader(
      file,
      isInMargins ? 'marginTextBox' : 'textBox',
      readRange,
    );
    function readText(records: ArtRecord[]) {
      // The high word of `textId` is the text's number, and the low word is its index in a chain of
      // text boxes.
      const textId = readProperties(records).getNumber(propertyId.textId);
      return { blocks: textId & 0xffff ? [] : readTextBox((textId >> 16) - 1) };
    }
    const shapesByRoot = Map.groupBy(
      readOfficeArtShapes([drawing], { images, store, readText }),
      ({ rootId }) => rootId,
    );
    const base = isInMargins ? file.getStoryRange('margins').start : 0;
    for (const { start, entry } of readRanges(
      file.readStructure(isInMargins ? 'marginAnchors' : 'bodyAnchors'),
      entryBytes.shapeAnchor,
    )) {
      const shapes = shapesByRoot.get(String(entry.readUInt32LE(0))) ?? [];
      yield [base + start, (builder) => builder.addFloatingBlocks(renderShapes(shapes))];
    }
  }
}
