import { isUtf8 } from 'node:buffer';

export const maxSampleBytes = 65_536;
const maxContextBytes = 40;

const declaration = /<(?:meta|\?xml)\s[^<>]{0,200}(?:charset|encoding)\s*=[^<>]{0,200}>/i;
const fieldSeparator = /[\n\t,;"<>]/;
const nonAsciiRun = /[\x80-\xff]+(?:[^\n\t,;"<>\x80-\xff]{1,40}[\x80-\xff]+){0,100}/g;

/**
 * Whether `buffer` is UTF-16 or ISO-2022-JP, which can be valid UTF-8 and cannot be split into
 * fields bytewise.
 */
export function isAsciiIncompatible(buffer: Buffer) {
  const head = buffer.toString('latin1', 0, maxSampleBytes);
  // A run of three NULs is padding, as in the log of a crashed program, and does not indicate
  // UTF-16.
  const hasSparseNuls = head.includes('\0') && /[^\0]\0{1,2}[^\0]/.test(head);
  return hasSparseNuls || head.includes('\x1b$B') || /^(\xff\xfe|\xfe\xff)/.test(head);
}

/**
 * Selects the bytes of `buffer` that distinguish encodings. Other bytes would skew the detector's
 * statistics.
 */
export function selectSample(buffer: Buffer) {
  if (isAsciiIncompatible(buffer)) return selectUtf16LineEnds(buffer) ?? buffer;

  const source = buffer.toString('latin1');
  const fields = selectNonAsciiFields(source);
  const utf8Fields = fields.filter((field) => isUtf8(Buffer.from(field, 'latin1')));
  // If at least 75% of `fields` are valid UTF-8, samples only those, so that a few corrupt bytes do
  // not exclude UTF-8.
  const selected = utf8Fields.length >= fields.length * 0.75 ? utf8Fields : fields;
  const declared = declaration.exec(source.slice(0, maxSampleBytes)) ?? [];
  return Buffer.from([...declared, ...selected].join('\n'), 'latin1');
}

function selectNonAsciiFields(source: string) {
  const fields = [];
  let byteCount = 0;
  for (const { 0: run, index } of source.matchAll(nonAsciiRun)) {
    const end = index + run.length;
    const before = source.slice(Math.max(0, index - maxContextBytes), index).split(fieldSeparator);
    const after = source.slice(end, end + maxContextBytes).split(fieldSeparator);
    const field = `${before.at(-1)}${run}${after[0]}`;
    fields.push(field);
    byteCount += field.length;
    if (byteCount > maxSampleBytes) break;
  }
  return fields;
}

/**
 * Selects the line endings of `buffer`. The detector identifies UTF-16 by its NUL ratio, and CJK
 * prose has NULs only at line endings.
 */
function selectUtf16LineEnds(buffer: Buffer) {
  const head = buffer.toString('latin1', 0, maxSampleBytes);
  if (/^(\xff\xfe|\xfe\xff)|\0{3}/.test(head)) return undefined;
  const lineEnds = head
    .matchAll(/\n\0|\0\n/g)
    .filter(({ index }) => index % 2 === 0)
    .map(({ index }) => buffer.subarray(Math.max(0, index - maxContextBytes), index + 2))
    .toArray();
  // In random bytes, such a pair occurs with probability 1/65,536.
  return lineEnds.length > 1 + head.length / 4096 ? Buffer.concat(lineEnds) : undefined;
}
