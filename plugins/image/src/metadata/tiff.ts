/** The size in bytes of one value of each field type, by type number. */
const valueSizes = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8];
const bigTiffVersion = 43;

const tag = { orientation: 274, xResolution: 282, yResolution: 283 };
/**
 * The tags that point to the EXIF and GPS directories. EXIF maker notes can also contain a
 * location.
 */
const privateDirectoryTags = new Set([34665, 34853]);
/** The tags of XMP, IPTC and Photoshop resources. */
const privateValueTags = new Set([700, 33723, 34377]);

interface Entry {
  tag: number;
  /** A view into the file buffer. Writing to it modifies the file. */
  value: Buffer;
}

/**
 * Creates a reader for the directories of the TIFF or BigTIFF `file`. It throws if an offset is out
 * of range.
 */
function openTiff(file: Buffer) {
  const isLittleEndian = file[0] === 0x49;
  const readInteger = (bytes: Buffer, offset: number, size: number) => {
    // `Buffer` reads up to 6 bytes, and the top 2 bytes of a 64-bit offset are zero.
    const length = Math.min(size, 6);
    return isLittleEndian
      ? bytes.readUIntLE(offset, length)
      : bytes.readUIntBE(offset + size - length, length);
  };
  const isBigTiff = readInteger(file, 2, 2) === bigTiffVersion;
  const [countSize, offsetSize] = isBigTiff ? [8, 8] : [2, 4];
  const entrySize = 4 + 2 * offsetSize;

  function readDirectory(offset: number) {
    const entryCount = readInteger(file, offset, countSize);
    const end = offset + countSize + entryCount * entrySize;
    const nextOffset = readInteger(file, end, offsetSize);
    const entries = Array.from({ length: entryCount }, (_, index): Entry => {
      const start = offset + countSize + index * entrySize;
      const size =
        (valueSizes[readInteger(file, start + 2, 2)] ?? 0) *
        readInteger(file, start + 4, offsetSize);
      const slot = start + 4 + offsetSize;
      const valueOffset = size <= offsetSize ? slot : readInteger(file, slot, offsetSize);
      return {
        tag: readInteger(file, start, 2),
        value: file.subarray(valueOffset, valueOffset + size),
      };
    });
    return { entries, nextOffset };
  }

  /** Yields the directory entries of each page. */
  function* listPages() {
    const visited = new Set([0]);
    for (let offset = readInteger(file, offsetSize, offsetSize); !visited.has(offset);) {
      visited.add(offset);
      const { entries, nextOffset } = readDirectory(offset);
      yield entries;
      offset = nextOffset;
    }
  }

  return { readInteger, readDirectory, listPages };
}

/**
 * Returns each page's ratio of pixel height to pixel width, which is about 2 for a 204 × 98 dpi
 * fax.
 */
export function readPixelAspectRatios(file: Buffer, pageCount: number): number[] {
  const { readInteger, listPages } = openTiff(file);
  return [...listPages().take(pageCount)].map((entries) => {
    const [x = NaN, y = NaN] = [tag.xResolution, tag.yResolution].map((expected) => {
      const value = entries.find((entry) => entry.tag === expected)?.value;
      return value?.length === 8 ? readInteger(value, 0, 4) / readInteger(value, 4, 4) : NaN;
    });
    // A ratio outside this range comes from an invalid resolution.
    return x / y >= 1 / 4.5 && x / y <= 4.5 ? x / y : 1;
  });
}

/**
 * Returns a copy of `source` with the private values zeroed, so that every offset remains valid.
 */
export function eraseTiffMetadata(source: Buffer, pageCount: number): Buffer {
  const file = Buffer.from(source);
  const { readInteger, readDirectory, listPages } = openTiff(file);
  for (const { tag, value } of [...listPages().take(pageCount)].flat()) {
    if (privateValueTags.has(tag)) value.fill(0);
    if (!privateDirectoryTags.has(tag)) continue;
    const offset = readInteger(value, 0, value.length);
    // Editors often remove a directory but leave a dangling `offset`.
    if (!offset || offset >= file.length) continue;
    for (const entry of readDirectory(offset).entries) entry.value.fill(0);
  }
  return file;
}

/**
 * Creates an EXIF block, which has the structure of a TIFF file, that contains only `orientation`.
 */
export function createOrientationExif(orientation: number): Buffer {
  const exif = Buffer.alloc(26);
  exif.write('MM\0*');
  exif.writeUInt32BE(8, 4);
  // Writes one directory entry with a single value of type SHORT.
  [1, tag.orientation, 3, 0, 1, orientation].forEach((word, index) =>
    exif.writeUInt16BE(word, 8 + 2 * index),
  );
  return exif;
}
