import type { Span } from '@satchel/plugin/document';
import { createAutoNumberer } from '../content/auto-number.ts';
import type { Paragraph } from '../content/blocks.ts';
import { mapSlideSymbols } from '../content/symbols.ts';
import { findRecord, type ArtRecord } from '../officeart/records.ts';
import { resolveNumberingIndexes, type Numbering } from './numbering.ts';
import { recordType } from './record-types.ts';
import { readStyleRuns } from './style-runs.ts';

const titleTextTypes = new Set([0, 6]);
const bulletedTextTypes = new Set([1, 7, 8]);

export interface TextResources {
  fonts: string[];
  /** URLs by link id. */
  links: Map<number | undefined, string>;
  numberings: Numbering[];
}

/** In `records`, each text range follows the action that it triggers. */
const readLinkRanges = (records: ArtRecord[], links: TextResources['links']) =>
  records.flatMap(({ type, data }, index) => {
    if (type !== recordType.linkRange) return [];
    const url =
      links.get(
        findRecord(records.slice(index - 1, index), recordType.action)?.data.readUInt32LE(4),
      ) ?? '';
    return /^[a-z]{2,}:/i.test(url)
      ? { start: data.readUInt32LE(0), end: data.readUInt32LE(4), url }
      : [];
  });

/** Extracts the paragraphs of one text from the `records` that follow its header. */
export function readText(records: ArtRecord[], { fonts, links, numberings }: TextResources) {
  const findRecordData = (type: number) => records.find((record) => record.type === type)?.data;
  const textType = findRecordData(recordType.textHeader)?.readUInt32LE(0) ?? -1;
  const text =
    findRecordData(recordType.wideText)?.toString('utf16le') ??
    findRecordData(recordType.narrowText)?.toString('latin1') ??
    '';
  const { paragraphRuns, characterRuns } = readStyleRuns(
    findRecordData(recordType.textStyle) ?? Buffer.alloc(0),
    text.length,
  );
  const linkRanges = readLinkRanges(records, links);
  const numberingIndexes = resolveNumberingIndexes(characterRuns);
  const getAutoNumber = createAutoNumberer();
  const isTitle = titleTextTypes.has(textType);

  function readSpans(start: number, end: number) {
    const spans: Span[] = [];
    for (let offset = start; offset < end;) {
      const run = characterRuns.find((candidate) => candidate.end > offset);
      const { position = 0, font = -1, symbolFont = -1, styleFlags = 0, mask = 0 } = run ?? {};
      const linkRange = linkRanges.find((range) => range.end > offset);
      const link = linkRange && linkRange.start <= offset ? linkRange.url : undefined;
      const spanEnd = Math.min(
        end,
        run?.end ?? end,
        (link ? linkRange?.end : linkRange?.start) ?? end,
      );
      const chars = text.slice(offset, spanEnd).replaceAll('\v', '\n');
      offset = spanEnd;
      const script = position > 0 ? 'super' : position < 0 ? 'sub' : undefined;
      const format = {
        isBold: Boolean(styleFlags & mask & 1),
        isItalic: Boolean(styleFlags & mask & 2),
        script,
        link,
      } as const;
      spans.push({ text: mapSlideSymbols(chars, fonts[font], fonts[symbolFont]), format });
    }
    return spans;
  }

  // A `text` of exactly "*" is a placeholder for a field, such as the slide number.
  const lines = text === '*' ? [] : [...text.matchAll(/[^\r]+/g)];
  const blocks = lines.map(({ 0: line, index }): Paragraph => {
    const {
      level = 0,
      mask = 0,
      bulletFlags = 0,
    } = paragraphRuns.find(({ end }) => end > index) ?? {};
    const hasBullet = mask & 1 ? bulletFlags & 1 : bulletedTextTypes.has(textType);
    const runIndex = characterRuns.findIndex(({ end }) => end > index);
    const numbering = hasBullet ? numberings[numberingIndexes[runIndex] ?? 0] : undefined;
    const marker = getAutoNumber(level, numbering?.scheme, numbering?.start ?? 1) ?? '-';
    return {
      spans: readSpans(index, index + line.length),
      headingLevel: isTitle ? 2 : undefined,
      list: hasBullet ? { level, marker } : undefined,
    };
  });
  return { blocks, isTitle };
}
