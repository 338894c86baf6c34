import type { ImageRegistry } from '@satchel/plugin/document';
import type { RunFormat } from '../content/paragraph-builder.ts';
import { readImageStore } from '../officeart/images.ts';
import { readRecords } from '../officeart/records.ts';
import { readOfficeArtShapes } from '../officeart/shapes.ts';
import { formatPageMargins } from '../sheets/page-margins.ts';
import type { RichText } from '../sheets/rich-text.ts';
import { readObjects, type CellAnnotation } from './objects.ts';
import { createRecordReader, readBiffRecords, recordType, type BiffRecord } from './records.ts';

const otherCellTypes = new Set([0x06, 0x203, 0x204, 0x205, 0x27e]);
const multipleNumbersType = 0xbd;
const biff8 = 0x600;

/** The sheet properties that SheetJS does not report. Cells are keyed by `row,column`. */
export interface SheetFormatting {
  cells: Map<string, { font: RunFormat; runs?: RichText }>;
  annotations: CellAnnotation[];
  drawings: string[];
}

/**
 * Extracts each sheet's fonts, rich text, comments and drawings from `stream`. Returns undefined
 * before Excel 97.
 */
export function readFormatting(stream: Buffer, images: ImageRegistry) {
  const records = readBiffRecords(stream);
  if (records[0]?.data.readUInt16LE(0) !== biff8) return undefined;
  const selectRecords = (type: number) => records.filter((record) => record.type === type);

  // BIFF font indexes skip 4.
  const fonts = selectRecords(recordType.font).map(readFont).toSpliced(4, 0, {});
  const styleFonts = selectRecords(recordType.style).map(
    ({ data }) => fonts[data.readUInt16LE(0)] ?? {},
  );
  const strings = selectRecords(recordType.strings).flatMap((record) =>
    readSharedStrings(record, fonts),
  );
  const store = readImageStore(readRecords(joinData(selectRecords(recordType.drawingGroup))));
  const starts = selectRecords(recordType.sheet).map(({ data }) => data.readUInt32LE(0));

  return starts.map((start): SheetFormatting => {
    const end = Math.min(...starts.filter((other) => other > start));
    const own = records.filter(({ offset }) => start <= offset && offset < end);
    const cells: SheetFormatting['cells'] = new Map();
    for (const { type, data } of own) {
      const isString = type === recordType.stringCell;
      if (!isString && !otherCellTypes.has(type) && type !== multipleNumbersType) continue;
      const runs = isString ? strings[data.readUInt32LE(6)] : undefined;
      const cellCount = type === multipleNumbersType ? (data.length - 6) / 6 : 1;
      for (let index = 0; index < cellCount; index++) {
        const font = styleFonts[data.readUInt16LE(4 + index * 6)] ?? {};
        cells.set(`${data.readUInt16LE(0)},${data.readUInt16LE(2) + index}`, { font, runs });
      }
    }
    const { blocks, annotations, drawing } = readObjects(own);
    const figures = readOfficeArtShapes(readRecords(drawing), { images, store }).flatMap(
      ({ blocks }) => blocks,
    );
    const margins = own
      .filter(
        ({ type, data }) =>
          (type === recordType.header || type === recordType.footer) && data.length > 2,
      )
      .map(({ data }) => decodeChars(data.subarray(2)));
    return { cells, annotations, drawings: [...figures, ...blocks, ...formatPageMargins(margins)] };
  });
}

const joinData = (records: BiffRecord[]) =>
  Buffer.concat(records.flatMap(({ data, continuations }) => [data, ...continuations]));

/** Decodes `data`, whose first byte specifies whether characters are one or two bytes wide. */
const decodeChars = (data: Buffer) => data.toString((data[0] ?? 0) & 1 ? 'utf16le' : 'latin1', 1);

const readFont = ({ data }: BiffRecord): RunFormat => ({
  isStruck: Boolean(data.readUInt16LE(2) & 0x08),
  script: ([undefined, 'super', 'sub'] as const)[data.readUInt16LE(8)],
  font: decodeChars(data.subarray(15)),
});

function readSharedStrings({ data, continuations }: BiffRecord, fonts: RunFormat[]) {
  const reader = createRecordReader([data.subarray(8), ...continuations]);
  const strings: RichText[] = [];
  while (reader.hasMore() && strings.length < data.readUInt32LE(4)) {
    const [charCount, flags] = [reader.readUInt(2), reader.readUInt(1)];
    const runCount = flags & 0x08 ? reader.readUInt(2) : 0;
    const phoneticByteCount = flags & 0x04 ? reader.readUInt(4) : 0;
    const text = reader.readChars(charCount, flags);
    const runs = Array.from({ length: runCount }, () => ({
      start: reader.readUInt(2),
      font: fonts[reader.readUInt(2)],
    }));
    reader.skip(phoneticByteCount);
    strings.push(
      [{ start: 0, font: undefined }, ...runs].map(({ start, font }, index) => ({
        text: text.slice(start, runs[index]?.start),
        font,
      })),
    );
  }
  return strings;
}
