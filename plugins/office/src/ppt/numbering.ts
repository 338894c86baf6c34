import { findRecords, readRecords, type ArtRecord } from '../officeart/records.ts';
import { recordType } from './record-types.ts';

/** The numbering schemes under their DrawingML names, in the order of their codes. */
const schemes =
  `alphaLcPeriod alphaUcPeriod arabicParenR arabicPeriod romanLcParenBoth romanLcParenR romanLcPeriod
  romanUcPeriod alphaLcParenBoth alphaLcParenR alphaUcParenBoth alphaUcParenR arabicParenBoth arabicPlain romanUcParenBoth
  romanUcParenR`.split(/\s+/);
const defaultScheme = 'arabicPeriod';
const paragraphMask = { image: 0x80_0000, scheme: 0x100_0000, isNumbered: 0x200_0000 };

export type Numbering = { scheme: string; start: number } | undefined;

/** Returns the records that later versions of PowerPoint add to a document, slide or shape. */
export const readExtensions = (records: ArtRecord[]) =>
  findRecords(records, recordType.binaryTag).flatMap(({ data }) => readRecords(data));

/** Parses a text's numbering styles from `data`. Its character runs reference them by index. */
export function readNumberings(data: Buffer = Buffer.alloc(0)) {
  let offset = 0;
  const readInt = (size: number) =>
    offset + size <= data.length ? data.readIntLE((offset += size) - size, size) : 0;
  const numberings: Numbering[] = [];
  while (offset + 12 <= data.length) {
    const mask = readInt(4);
    if (mask & paragraphMask.image) readInt(2);
    const isNumbered = mask & paragraphMask.isNumbered && readInt(2);
    const [code, start] = mask & paragraphMask.scheme ? [readInt(2), readInt(2)] : [-1, 1];
    numberings.push(isNumbered ? { scheme: schemes[code] ?? defaultScheme, start } : undefined);

    // Skips the character and language properties that follow, which requires only their sizes.
    if (readInt(4) & 0x10_0000) readInt(4);
    const languageMask = readInt(4);
    for (const bit of [0x01, 0x02, 0x04, 0x40]) if (languageMask & bit) readInt(2);
    if (languageMask & 0x20) readInt(4);
  }
  return numberings;
}

/** A character run stores only the low four bits of its index, which never decreases. */
export function resolveNumberingIndexes(runs: { styleFlags?: number }[]) {
  let index = 0;
  return runs.map(({ styleFlags = 0 }) => (index += ((styleFlags >> 10) - index) & 0xf));
}

/**
 * Reads the numbering of placeholder texts, which is stored at document level, keyed by
 * `slideId,textIndex`.
 */
export function readPlaceholderNumberings(root: ArtRecord[]) {
  const entries = findRecords(readExtensions(root), recordType.outlineExtensions).flatMap(
    ({ data }) => readRecords(data),
  );
  return new Map(
    entries.flatMap(({ type, data, instance }, index): [string, Numbering[]][] =>
      type === recordType.outlineExtensionHeader
        ? [[`${data.readUInt32LE(0)},${instance}`, readNumberings(entries[index + 1]?.data)]]
        : [],
    ),
  );
}
