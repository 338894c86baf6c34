const marker = {
  scan: 0xda,
  end: 0xd9,
  jfif: 0xe0,
  exif: 0xe1,
  icc: 0xe2,
  adobe: 0xee,
  comment: 0xfe,
};

/**
 * The markers that every decoder supports: Huffman-coded frames, their tables, the restart interval
 * and scans.
 */
const commonImageMarkers = new Set([0xc0, 0xc1, 0xc2, 0xc4, 0xdb, 0xdd, marker.scan, marker.end]);

/** A longer JFIF segment contains a thumbnail. */
const plainJfifLength = 18;

interface Segment {
  type: number;
  bytes: Buffer;
}

/**
 * Yields the segments of `file` up to the end-of-image marker. Phones append further data, such as
 * a video with location metadata.
 */
function* listSegments(file: Buffer): Generator<Segment> {
  // Decoders skip padding and stray bytes between segments.
  for (let offset = findMarker(file, 2); offset + 2 <= file.length;) {
    const type = file[offset + 1] ?? 0;
    if (type === marker.end) yield { type, bytes: file.subarray(offset, offset + 2) };
    if (type === marker.end || offset + 4 > file.length) return;
    const headerEnd = offset + 2 + file.readUInt16BE(offset + 2);
    const nextOffset = findMarker(file, headerEnd);
    yield { type, bytes: file.subarray(offset, type === marker.scan ? nextOffset : headerEnd) };
    offset = nextOffset;
  }
}

/** Within a scan, 0xff is followed only by a zero or a restart marker. */
function findMarker(file: Buffer, start: number) {
  for (
    let offset = file.indexOf(0xff, start);
    offset >= 0;
    offset = file.indexOf(0xff, offset + 1)
  ) {
    const next = file[offset + 1] ?? 0;
    if (next !== 0 && next !== 0xff && (next < 0xd0 || next > 0xd7)) return offset;
  }
  return file.length;
}

const isMetadata = ({ type }: Segment) => type >= marker.jfif && type <= marker.comment;

const describesColorCoding = ({ type, bytes }: Segment) =>
  type === marker.adobe || (type === marker.jfif && bytes.length === plainJfifLength);

const isColorProfile = ({ type, bytes }: Segment) =>
  type === marker.icc && bytes.toString('latin1', 4, 15) === 'ICC_PROFILE';

const joinSegments = (file: Buffer, segments: Segment[]) =>
  Buffer.concat([file.subarray(0, 2), ...segments.map(({ bytes }) => bytes)]);

/** Returns `file` without metadata, or undefined if it is truncated or uses an uncommon coding. */
export function stripJpeg(file: Buffer): Buffer | undefined {
  const segments = [...listSegments(file)].filter(
    (segment) => !isMetadata(segment) || describesColorCoding(segment),
  );
  const isCommon = segments.every(
    (segment) => isMetadata(segment) || commonImageMarkers.has(segment.type),
  );
  return isCommon && segments.at(-1)?.type === marker.end
    ? joinSegments(file, segments)
    : undefined;
}

/** Returns `file` with no metadata except its color profile, and `exif` if it is defined. */
export function removeJpegMetadata(file: Buffer, exif: Buffer | undefined): Buffer {
  const segments = [...listSegments(file)].filter(
    (segment) => !isMetadata(segment) || describesColorCoding(segment) || isColorProfile(segment),
  );
  if (exif) {
    const bytes = Buffer.concat([
      Buffer.from([0xff, marker.exif, 0, 0]),
      Buffer.from('Exif\0\0'),
      exif,
    ]);
    bytes.writeUInt16BE(bytes.length - 2, 2);
    // A JFIF segment must remain at index 0.
    segments.splice(segments[0]?.type === marker.jfif ? 1 : 0, 0, { type: marker.exif, bytes });
  }
  return joinSegments(file, segments);
}
