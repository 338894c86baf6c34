import { markdown } from '@satchel/plugin';
import type { ImageRegistry } from '@satchel/plugin/document';
import { renderShapes } from '../content/shapes.ts';
import { renderSlides, type Slide } from '../content/slides.ts';
import { findRecord, findRecords } from '../officeart/records.ts';
import { openCompoundFile } from '../package/compound-streams.ts';
import { createObsoleteFormatRefusal } from '../refusals.ts';
import { readExtensions } from './numbering.ts';
import { recordType } from './record-types.ts';
import { openPresentation, readString } from './slide-list.ts';

const stringInstance = { author: 0, comment: 1, footer: 2 };
const hiddenFlag = 0x04;

export function readPpt(bytes: Uint8Array, images: ImageRegistry) {
  const getStream = openCompoundFile(bytes);
  if (getStream('PersistentStorage Directory').length)
    throw createObsoleteFormatRefusal('PowerPoint 95', 'PPTX');

  const { root, readPages } = openPresentation(getStream, images);
  const entries = readPages('slides');
  const indexShapes = (kind: 'notes' | 'masters') =>
    new Map(readPages(kind).map(({ id, shapes }) => [id, shapes]));
  const [notesById, mastersById] = [indexShapes('notes'), indexShapes('masters')];

  const slides = entries.map(({ records, shapes }): Slide => {
    const info = findRecord(records, recordType.slideInfo)?.data;
    const notesId = info?.readUInt32LE(16);
    const showsMaster = info && info.readUInt16LE(20) & 1;
    const masterShapes = (showsMaster && mastersById.get(info.readUInt32LE(12))) || [];
    const [footers] = [records, root].flatMap((owner) =>
      findRecords(owner, recordType.headersFooters),
    );
    return {
      shapes,
      templateTexts: [
        ...masterShapes.flatMap(({ blocks }) => blocks),
        readString(footers, stringInstance.footer),
      ].filter(Boolean),
      speakerNotes: renderShapes(notesById.get(notesId) ?? []).join('\n'),
      comments: findRecords(readExtensions(records), recordType.comment).map((comment) =>
        markdown.comment(
          readString(comment, stringInstance.comment),
          readString(comment, stringInstance.author),
        ),
      ),
      isHidden: Boolean(
        (findRecord(records, recordType.slideShowInfo)?.data.readUInt16LE(10) ?? 0) & hiddenFlag,
      ),
    };
  });
  return renderSlides(slides);
}
