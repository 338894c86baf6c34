import type { AttachmentInfo, StoredSection } from '@satchel/plugin';
import { maskDeletions, maskPageMargins } from '@satchel/quotes';

export interface SourceDocument extends Pick<AttachmentInfo, 'mediaType' | 'unit'> {
  sections: Pick<StoredSection, 'number' | 'label' | 'text'>[];
}

/** The continuous text of a document, without the traces of its format and pagination. */
export interface DocumentText {
  text: string;
  sections: { number: number; label: string; offset: number }[];
  /** Each running header and footer once, one per line. */
  marginText: string;
}

const tableHeader = /^\s*\|.*\|\n\|(?: --- \|)+\n/;
/** A margin line with no content but the page number, which is `#`. */
const pageNumberLine = /^[\p{P}\s]*(?:\p{L}{1,8}\.?\s*)?#\s*(?:\p{L}{1,4}|\/)?\s*\d*[\p{P}\s]*$/u;

/** Removes the Markdown that only formats. Struck text and link targets have meaning, and remain. */
const stripFormatting = (text: string) =>
  maskDeletions(text)
    .replace(/<\/?ins(?: author="[^"]*")?>|\u200b/g, '')
    .replace(/^\|(?: ?:?-{3,}:? ?\|)+$\n?/gm, '')
    .replace(/^\|.*\|$/gm, (row) => row.replace(/(?<!\\)\||<br>/g, ' ').replaceAll('\\|', '|'))
    .replace(/^[ \t]*(?:#{1,6}|>|[-*+•◦▪](?![ \t]+\d))[ \t]+/gm, '')
    .replace(/\*\*(?=\S)(.*?\S)\*\*/g, '$1')
    .replace(/(?<![\p{L}\p{N}*])\*(?=\S)([^*\n]*[^\s*])\*(?![\p{L}\p{N}])/gu, '$1');

/** Removes the table header that a plugin repeats at the start of each section. */
function removeRepeatedHeaders(texts: string[], isDelimited: boolean) {
  const headerPattern = isDelimited ? /^.*\n/ : tableHeader;
  return texts.map((text, index) => {
    const [header] = headerPattern.exec(text) ?? [];
    const isRepeated = header && texts[index - 1]?.includes(header.trimStart());
    return isRepeated ? text.slice(header.length) : text;
  });
}

export function readDocumentText({ mediaType, unit, sections }: SourceDocument): DocumentText {
  // In plain text and code, which is labelled by line, every character is content.
  const isVerbatim = mediaType !== 'text/markdown' && /^Lines? \d/.test(sections[0]?.label ?? '');
  const sourceTexts = sections.map(({ text }) => text);
  const { maskedPages, marginTexts } =
    unit === 'page' ? maskPageMargins(sourceTexts) : { maskedPages: sourceTexts, marginTexts: [] };
  const isDelimited = /^text\/(csv|tab-separated-values)$/.test(mediaType);
  const texts = removeRepeatedHeaders(maskedPages, isDelimited).map((text) =>
    (isVerbatim ? text : `${stripFormatting(text).trim()}\n`)
      .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
      .replace(/\u00ad\n?/g, '')
      .normalize(),
  );

  let offset = 0;
  return {
    text: texts.join(''),
    sections: sections.map(({ number, label }, index) => {
      const section = { number, label, offset };
      offset += texts[index]?.length ?? 0;
      return section;
    }),
    marginText: marginTexts
      .map((line) => line.replace(/^#{1,6} (?=\p{L})/u, ''))
      .filter((line) => !pageNumberLine.test(line))
      .map((line) => line.replace(new RegExp(String.raw`(#\D{1,6})${sections.length}\b`), '$1#'))
      .join('\n'),
  };
}
