import { decodeText, type Sample } from '@satchel/plugin';
import { isUtf8 } from 'node:buffer';
import { getExtension } from '../text/paths.ts';
import type { Registry } from './registry.ts';

const headBytes = 65_536;
// Control characters, except whitespace, terminal escapes and record separators.
// eslint-disable-next-line no-control-regex
const binaryCharacters = /[\0-\x06\x0e-\x1a]/g;

interface Content extends Pick<Sample, 'size'> {
  name: string;
  read: Sample['read'];
  detectSignature(this: void, start: Pick<Sample, 'head' | 'text'>): Promise<string | undefined>;
}

export type Sniffer = Registry['sniffers'][number];

/** Selects a media type by the rules that `AcceptedType` documents. `runSniff` must not throw. */
export async function matchMediaType(
  registry: Registry,
  { name, size, read, detectSignature }: Content,
  runSniff: (type: Sniffer, sample: Sample) => boolean | undefined | Promise<boolean | void>,
) {
  const head = await read(0, headBytes);
  // A 2,048-byte prefix excludes most binary files before the more expensive encoding detection.
  const mayBeText = (isUtf8(head) && !head.includes(0)) || decodeIfText(head.subarray(0, 2048));
  const text = mayBeText ? decodeIfText(head) : undefined;
  // A damaged container has no signature, but its plugin's `sniff` may still match.
  const signature = await detectSignature({ head, text }).catch(() => undefined);
  const sample: Sample = { head, text, signature, size, read, extension: getExtension(name) };

  for (const type of registry.sniffers) {
    const result = runSniff(type, sample);
    if (result && (await result)) return type.mediaType;
  }
  if (sample.size && !text)
    return sample.signature?.replace(/;.*/, '') ?? 'application/octet-stream';
  const type = registry.types.find(
    (type) => type.text && type.extensions.includes(sample.extension),
  );
  return type?.mediaType ?? 'text/plain';
}

function decodeIfText(bytes: Uint8Array) {
  const padded = decodeText(bytes);
  // Exports and the logs of crashed programs are often padded with NULs.
  const text = padded.endsWith('\0') ? padded.slice(0, padded.search(/(?<!\0)\0*$/)) : padded;
  const binaryCount = text.match(binaryCharacters)?.length ?? 0;
  return text && binaryCount <= 1 + text.length / 200 ? text : undefined;
}
