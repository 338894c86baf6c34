import { findRange, readRanges, type WordFile } from './file.ts';
import { getOperand, modifierCode, parseModifiers, type Modifiers } from './modifiers.ts';

const pageBytes = 512;
const compressedFlag = 0x4000_0000;
const modifierListTag = 1;

/** The modifiers that a fast save can store in a piece directly, by their short code. */
const codesByShortCode: Partial<Record<number, number>> = {
  0x18: modifierCode.isInTable,
  0x19: modifierCode.isRowEnd,
  0x41: modifierCode.isDeleted,
  0x42: modifierCode.isInserted,
  0x55: modifierCode.isBold,
  0x56: modifierCode.isItalic,
  0x57: modifierCode.isStruck,
  0x5c: modifierCode.isHidden,
  0x68: modifierCode.script,
};

/** Characters with the same character and paragraph properties. */
export interface TextRun {
  text: string;
  /** The document offset of the run's first character. */
  position: number;
  character: Modifiers;
  paragraph: Modifiers;
  styleIndex: number;
}

/** Returns a function that yields the runs between two character positions. */
export function createRunReader(file: WordFile) {
  const pieces = readPieces(file.readStructure('pieces'));
  const characterRanges = readPages(file, 'characterPages', 1).map(({ properties, ...range }) => ({
    ...range,
    modifiers: parseModifiers(properties.subarray(1, 1 + (properties[0] ?? 0))),
  }));
  const paragraphRanges = readPages(file, 'paragraphPages', 13).map(({ properties, ...range }) => ({
    ...range,
    ...readParagraphProperties(properties, file.data),
  }));
  const windows1252 = new TextDecoder('windows-1252');

  return function* readRuns(start: number, end: number): Generator<TextRun> {
    for (let position = start, piece; position < end && (piece = findRange(pieces, position));) {
      const { charBytes, modifiers } = piece;
      const offset = piece.offset + (position - piece.start) * charBytes;
      const [character, paragraph] = [
        findRange(characterRanges, offset),
        findRange(paragraphRanges, offset),
      ];
      const byteCount = Math.min(character?.end ?? Infinity, paragraph?.end ?? Infinity) - offset;
      const length = Math.min(
        end - position,
        piece.end - position,
        Math.ceil(byteCount / charBytes),
      );
      const bytes = file.main.subarray(offset, offset + length * charBytes);
      if (!bytes.length)
        throw new RangeError(`The text at offset ${offset} is outside the stream.`);
      yield {
        text: charBytes === 2 ? bytes.toString('utf16le') : windows1252.decode(bytes),
        position,
        character: new Map([...(character?.modifiers ?? []), ...modifiers]),
        paragraph: new Map([...(paragraph?.modifiers ?? []), ...modifiers]),
        styleIndex: paragraph?.styleIndex ?? 0,
      };
      position += length;
    }
  };
}

/** The piece table maps character positions to stream offsets. Shared modifier lists precede it. */
function readPieces(structure: Buffer) {
  const modifierLists: Modifiers[] = [];
  let offset = 0;
  for (; structure[offset] === modifierListTag; offset += 3 + structure.readUInt16LE(offset + 1)) {
    modifierLists.push(
      parseModifiers(
        structure.subarray(offset + 3, offset + 3 + structure.readUInt16LE(offset + 1)),
      ),
    );
  }
  const table = structure.subarray(offset + 5, offset + 5 + structure.readUInt32LE(offset + 1));
  return readRanges(table, 8).map(({ start, end, entry }) => {
    const [location, reference] = [entry.readUInt32LE(2), entry.readUInt16LE(6)];
    const code = codesByShortCode[(reference >> 1) & 0x7f];
    const direct: Modifiers = new Map(code ? [[code, entry.subarray(7)]] : []);
    const isCompressed = location & compressedFlag;
    return {
      start,
      end,
      offset: isCompressed ? (location - compressedFlag) / 2 : location,
      charBytes: isCompressed ? 1 : 2,
      modifiers: reference & 1 ? (modifierLists[reference >> 1] ?? []) : direct,
    };
  });
}

/**
 * Each page lists ranges of stream offsets, followed by the in-page offsets of their properties.
 */
function readPages(file: WordFile, name: 'characterPages' | 'paragraphPages', entryBytes: number) {
  return readRanges(file.readStructure(name), 4).flatMap(({ entry }) => {
    const pageOffset = (entry.readUInt32LE(0) & 0x3f_ffff) * pageBytes;
    const page = file.main.subarray(pageOffset, pageOffset + pageBytes);
    const plc = page.subarray(0, 4 + (page[pageBytes - 1] ?? 0) * (4 + entryBytes));
    return readRanges(plc, entryBytes).map(({ start, end, entry: [wordOffset = 0] }) => ({
      start,
      end,
      properties: page.subarray(wordOffset ? wordOffset * 2 : pageBytes),
    }));
  });
}

/**
 * The size of `properties` is in 16-bit words. If the first byte is 0, the second byte contains the
 * size.
 */
function readParagraphProperties(properties: Buffer, data: Buffer) {
  const [first = 0, second = 0] = properties;
  const body = first ? properties.subarray(1, first * 2) : properties.subarray(2, 2 + second * 2);
  const own = parseModifiers(body.subarray(2));
  // Properties that do not fit in a page are in the data stream.
  const offset = getOperand(own, 'overflowOffset') ?? data.length;
  const overflow =
    offset + 2 <= data.length
      ? parseModifiers(data.subarray(offset + 2, offset + 2 + data.readUInt16LE(offset)))
      : [];
  return {
    styleIndex: body.length >= 2 ? body.readUInt16LE(0) : 0,
    modifiers: new Map([...own, ...overflow]),
  };
}
