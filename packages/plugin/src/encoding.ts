import { TextDecoder } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import { isUtf8 } from 'node:buffer';
import { isAsciiIncompatible, maxSampleBytes, selectSample } from './encoding-sample.ts';
import { Refusal } from './refusal.ts';

/** Maps each candidate encoding name that the detector returns to its `TextDecoder` label. */
const decoderLabels = new Map([
  ['utf-8', 'utf-8'],
  ['utf-8-sig', 'utf-8'],
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ['utf-16', 'utf-16le'],
  ['cp932', 'shift_jis'],
  ['shift_jis_2004', 'shift_jis'],
  ['euc_jis_2004', 'euc-jp'],
  ['iso2022_jp_2', 'iso-2022-jp'],
  ['gb18030', 'gb18030'],
  ['big5hkscs', 'big5'],
  ['cp949', 'euc-kr'],
  ['euc_kr', 'euc-kr'],
  ['cp874', 'windows-874'],
  ['koi8-r', 'koi8-r'],
  ...[0, 1, 2, 3, 4, 5, 6, 7].map((page) => [`cp125${page}`, `windows-125${page}`] as const),
  ...[2, 5, 7, 15].map((part) => [`iso8859-${part}`, `iso-8859-${part}`] as const),
]);

/**
 * Adjusts `confidence` in favor of windows-1252, the most common Latin code page, since they all
 * score similarly on short text.
 */
const getScore = ({ encoding, confidence }: chardet.DetectionResult) =>
  confidence * (encoding === 'cp1252' ? 1.5 : 1);

export interface DecodedText {
  text: string;
  /** The encoding to report in the summary, if it was detected heuristically or specified. */
  encoding?: string;
  /** Summary notes that report a detected or specified encoding, and any invalid bytes. */
  notes: string[];
}

/** Decodes a text file. `chosenEncoding` is `ProcessOptions.encoding`, and overrides detection. */
export function decodeTextFile(bytes: Uint8Array, chosenEncoding?: string): DecodedText {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!chosenEncoding && isUtf8(buffer) && !isAsciiIncompatible(buffer)) {
    return { text: new TextDecoder().decode(buffer), notes: [] };
  }
  const decoder = createDecoder(chosenEncoding ?? detectEncoding(buffer));
  const { encoding } = decoder;
  const text = decoder.decode(buffer);
  const notes = text.includes('\ufffd')
    ? [`Bytes that are not valid ${encoding} appear as �.`]
    : [];
  if (!chosenEncoding && /^(fffe|feff|efbbbf)/.test(buffer.toString('hex', 0, 3))) {
    return { text, notes };
  }
  const origin = chosenEncoding ? 'as the user chose' : 'which was detected and may be wrong';
  return {
    text,
    encoding,
    notes: [`It was read in the encoding ${encoding}, ${origin}.`, ...notes],
  };
}

/** Decodes text in any common encoding. */
export const decodeText = (bytes: Uint8Array) => decodeTextFile(bytes).text;

/** Creates a decoder for `label`. Node's `TextDecoder` lacks the Windows extension of EUC-KR. */
function createDecoder(label: string) {
  try {
    return new TextDecoder(label);
  } catch {
    throw new Refusal('bad_request', `"${label}" is not a known text encoding. Choose another.`);
  }
}

function detectEncoding(buffer: Buffer) {
  const candidates = chardet.detectAll(selectSample(buffer), {
    includeEncodings: decoderLabels.keys().toArray(),
    maxBytes: maxSampleBytes,
    compatNames: false,
    ignoreThreshold: true,
  });
  const { encoding } = candidates.reduce((best, candidate) =>
    getScore(candidate) > getScore(best) ? candidate : best,
  );
  // For UTF-16 with a byte order mark, the detector does not report the endianness.
  if (encoding === 'utf-16' && buffer[0] === 0xfe) return 'utf-16be';
  return decoderLabels.get(encoding ?? '') ?? 'utf-8';
}
