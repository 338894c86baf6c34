import { markdown } from '@satchel/plugin';
import { createRecordReader, recordType, type BiffRecord } from './records.ts';

const chartSubstream = 0x20;
const objectType = { checkBox: 0x0b, radioButton: 0x0c, comment: 0x19 };

const checkStateType = 0x12;
const anchorHeader = Buffer.from('000010f012000000', 'hex');

/** A comment or check box, which is appended to the text of its cell. */
export interface CellAnnotation {
  row: number;
  column: number;
  text: string;
}

/**
 * Extracts the charts, controls, text boxes, comments and OfficeArt stream from a sheet's
 * `records`.
 */
export function readObjects(records: BiffRecord[]) {
  const blocks: string[] = [];
  const annotations: CellAnnotation[] = [];
  const drawingChunks: Buffer[] = [];
  const commentTexts = new Map<number, string>();
  let object: { type: number; id: number; choice?: CellAnnotation } = { type: 0, id: 0 };

  for (const { type, data, continuations } of records) {
    if (type === recordType.begin && data.readUInt16LE(2) === chartSubstream) {
      blocks.push(markdown.leftOut('Chart'));
    } else if (type === recordType.drawing) {
      drawingChunks.push(data, ...continuations);
    } else if (type === recordType.object) {
      object = { type: data.readUInt16LE(4), id: data.readUInt16LE(6) };
      if (object.type === objectType.checkBox || object.type === objectType.radioButton) {
        object.choice = readChoice(data, drawingChunks.at(-1));
        annotations.push(object.choice);
      }
      // A long drawing stream is continued in `Continue` records between the objects.
      drawingChunks.push(...continuations);
    } else if (type === recordType.textBox) {
      const { text, chunkCount } = readTextBox(data, continuations);
      drawingChunks.push(...continuations.slice(chunkCount));
      if (object.type === objectType.comment) commentTexts.set(object.id, text);
      else if (object.choice) object.choice.text += ` ${text}`;
      else blocks.push(text);
    } else if (type === recordType.comment) {
      const reader = createRecordReader([data.subarray(8)]);
      const author = reader.readChars(reader.readUInt(2), reader.readUInt(1));
      const body = commentTexts.get(data.readUInt16LE(6))?.replace(`${author}:`, '') ?? '';
      annotations.push({
        row: data.readUInt16LE(0),
        column: data.readUInt16LE(2),
        text: markdown.comment(body, author),
      });
    }
  }
  return {
    blocks: blocks.filter((text) => text.trim()),
    annotations,
    drawing: Buffer.concat(drawingChunks),
  };
}

/**
 * The control's state is a subrecord of `object`. Its cell address is in the anchor of the
 * preceding `shape`.
 */
function readChoice(object: Buffer, shape: Buffer = Buffer.alloc(0)): CellAnnotation {
  let isChecked = false;
  for (let offset = 0; offset + 6 <= object.length; offset += 4 + object.readUInt16LE(offset + 2)) {
    if (object.readUInt16LE(offset) === checkStateType)
      isChecked = object.readUInt16LE(offset + 4) === 1;
  }
  const anchorOffset = shape.lastIndexOf(anchorHeader);
  const readAnchor = (offset: number) =>
    anchorOffset < 0 ? 0 : shape.readUInt16LE(anchorOffset + anchorHeader.length + offset);
  return { row: readAnchor(6), column: readAnchor(2), text: markdown.checkBox(isChecked) };
}

/** The text is in `continuations`, followed by one `Continue` record with its formatting. */
function readTextBox(data: Buffer, continuations: Buffer[]) {
  const charCount = data.readUInt16LE(10);
  if (!charCount || !continuations.length) return { text: '', chunkCount: 0 };
  const reader = createRecordReader(continuations);
  const text = reader.readChars(charCount, reader.readUInt(1));
  return { text, chunkCount: reader.getChunkIndex() + 2 };
}
