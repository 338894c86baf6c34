import type { Sample } from '@satchel/plugin';

/**
 * Extensions that are generic or denote a binary format: wikis export MHTML as `.doc`. A file with
 * any other extension, such as `.patch` or `.yaml`, is treated as source code.
 */
const uninformativeExtension = /^(|\d+|txt|bin|dat|tmp|download|docx?|xlsx?|pdf|msg)$/;
const compoundFileSignature = Buffer.from('d0cf11e0a1b11ae1', 'hex');

/** Returns the block of MIME headers with which the file begins, or an empty string. */
function getHeaders({ text = '', extension }: Sample) {
  if (!uninformativeExtension.test(extension)) return '';
  const [headers = ''] = text.split(/\r?\n\r?\n/, 1);
  return headers.split('\n').every((line) => /^([\w-]+:|[ \t])/.test(line)) ? headers : '';
}

/** "From:" and "Subject:" also occur in notes, so a header that only software emits is required. */
export function isMail(sample: Sample) {
  const headers = getHeaders(sample);
  return /^from:/im.test(headers) && /^(message-id|mime-version|received):/im.test(headers);
}

/** A mail with inline images has the same content type, but also a recipient. */
export function isWebArchive(sample: Sample) {
  const headers = getHeaders(sample);
  return (
    /^content-type:\s*multipart\/related/im.test(headers) && !/^(to|received):/im.test(headers)
  );
}

export const isMailbox = ({ text = '', extension }: Sample) =>
  uninformativeExtension.test(extension) && /^From \S+ .*\d\d:\d\d.*\r?\n[\w-]+:/.test(text);

/** Looks for MAPI stream names in the first directory sector of a compound file. */
export async function isOutlookMessage(sample: Sample) {
  const header = Buffer.from(sample.head.subarray(0, 512));
  if (header.length < 512 || !compoundFileSignature.equals(header.subarray(0, 8))) return false;
  const sectorBytes = header.readUInt16LE(30) === 12 ? 4096 : 512;
  const sector = await sample.read((header.readUInt32LE(48) + 1) * sectorBytes, sectorBytes);
  return /__(substg|(properties|nameid|recip|attach)_version)1\.0/.test(
    Buffer.from(sector).toString('utf16le'),
  );
}
