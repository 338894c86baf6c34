import { openCompoundFile } from '../package/compound-streams.ts';
import { createPasswordRefusal } from '../refusals.ts';

// Offsets, flags and indexes are from [MS-DOC].
const flag = { encrypted: 0x100, secondTable: 0x200 };
const firstWord97Version = 0xc0;
const storyLengthsOffset = 0x4c;
const locationsOffset = 0x9a;

/** The stories share one character sequence, in this order. */
const storyNames = [
  'body',
  'footnote',
  'margins',
  'macros',
  'comment',
  'endnote',
  'textBox',
  'marginTextBox',
] as const;
export type StoryName = (typeof storyNames)[number];

/** The index of each structure's location in the file header. */
const structureIndexes = {
  styles: 1,
  footnoteReferences: 2,
  footnoteRanges: 3,
  commentReferences: 4,
  commentRanges: 5,
  characterPages: 12,
  paragraphPages: 13,
  fonts: 15,
  pieces: 33,
  commentAuthors: 36,
  bodyAnchors: 40,
  marginAnchors: 41,
  endnoteReferences: 46,
  endnoteRanges: 47,
  drawings: 50,
  revisionAuthors: 51,
  textBoxRanges: 56,
  marginTextBoxRanges: 58,
  lists: 73,
  listOverrides: 74,
};

export type WordFile = ReturnType<typeof openWordFile>;

export function openWordFile(bytes: Uint8Array) {
  const getStream = openCompoundFile(bytes);
  const main = getStream('WordDocument');
  const flags = main.readUInt16LE(0x0a);
  if (flags & flag.encrypted) throw createPasswordRefusal();
  const table = getStream(flags & flag.secondTable ? '1Table' : '0Table');

  /** With `toEnd`, the buffer continues past the structure's declared size. */
  function readStructure(name: keyof typeof structureIndexes, toEnd = false) {
    const location = locationsOffset + structureIndexes[name] * 8;
    const [offset, size] = [main.readUInt32LE(location), main.readUInt32LE(location + 4)];
    return table.subarray(offset, toEnd && size ? undefined : offset + size);
  }

  function getStoryRange(name: StoryName) {
    const getLength = (index: number) => main.readUInt32LE(storyLengthsOffset + index * 4);
    const index = storyNames.indexOf(name);
    const start = storyNames
      .slice(0, index)
      .reduce((sum, _, earlier) => sum + getLength(earlier), 0);
    return { start, end: start + getLength(index) };
  }

  const isWord97 = main.readUInt16LE(2) >= firstWord97Version;
  return { main, data: getStream('Data'), isWord97, readStructure, getStoryRange };
}

/** Parses `plc`, which contains n + 1 positions followed by n entries of `entryBytes` each. */
export function readRanges(plc: Buffer, entryBytes: number) {
  const count = Math.max(0, Math.floor((plc.length - 4) / (4 + entryBytes)));
  return Array.from({ length: count }, (_, index) => {
    const offset = (count + 1) * 4 + index * entryBytes;
    return {
      start: plc.readUInt32LE(index * 4),
      end: plc.readUInt32LE(index * 4 + 4),
      entry: plc.subarray(offset, offset + entryBytes),
    };
  });
}

/** Reads a UTF-16 string with a 16-bit length prefix at `offset`. */
export function readString(buffer: Buffer, offset: number) {
  const end = offset + 2 + buffer.readUInt16LE(offset) * 2;
  return { text: buffer.toString('utf16le', offset + 2, end), end };
}

export function readStrings(buffer: Buffer, offset: number, count = Infinity) {
  const texts = [];
  for (let next = offset; next + 2 <= buffer.length && texts.length < count;) {
    const { text, end } = readString(buffer, next);
    texts.push(text);
    next = end;
  }
  return texts;
}

/** Finds a range by binary search. The ranges must be sorted and non-overlapping. */
export function findRange<Range extends { start: number; end: number }>(
  ranges: Range[],
  position: number,
) {
  for (let [low, high] = [0, ranges.length]; low < high;) {
    const middle = (low + high) >>> 1;
    const range = ranges[middle];
    if (!range || position < range.start) high = middle;
    else if (position >= range.end) low = middle + 1;
    else return range;
  }
  return undefined;
}
