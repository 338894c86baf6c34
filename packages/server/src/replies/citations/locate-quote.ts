import {
  findClosestPassage,
  findQuote,
  foldText,
  maskDeletions,
  maskPageMargins,
  toPlainText,
  type TextRange,
} from '@satchel/quotes';

export interface SourceSection {
  number: number;
  label: string;
  text: string;
}

export interface QuoteLocation {
  /** The section in which the passage starts. */
  section: SourceSection;
  lastSectionNumber: number;
  /** The file's own words, with their context. */
  passage: { before: string; text: string; after: string };
}

const contextLength = 140;

/** Indexes consecutive `sections`, so that a quotation may continue from one into the next. */
export function createQuoteLocator(sections: SourceSection[], isPaginated: boolean) {
  const texts = sections.map(({ text }) => text);
  const source = texts.join('\n');
  const layouts = [source, ...(isPaginated ? [maskPageMargins(texts).maskedPages.join('\n')] : [])];
  const variants = [...new Set([...layouts.map(maskDeletions), ...layouts])].map((text) =>
    foldText(text),
  );

  function findSection(offset: number) {
    let end = 0;
    return sections.find(({ text }) => offset < (end += text.length + 1));
  }

  function createLocation({ start, end }: TextRange): QuoteLocation | undefined {
    const section = findSection(start);
    if (!section) return undefined;
    const before = toPlainText(source.slice(Math.max(0, start - 2 * contextLength), start));
    const after = toPlainText(source.slice(end, end + 2 * contextLength));
    return {
      section,
      lastSectionNumber: (findSection(end - 1) ?? section).number,
      passage: {
        before: truncateStart(before).toWellFormed(),
        text: toPlainText(source.slice(start, end)),
        after: truncateEnd(after).toWellFormed(),
      },
    };
  }

  return {
    /** Finds the first occurrence of `quote`, or the first that overlaps `sectionNumber`. */
    locateQuote: (quote: string, sectionNumber?: number) =>
      variants
        .values()
        .flatMap((variant) => findQuote(variant, quote))
        .map(createLocation)
        .find(
          (location) => sectionNumber === undefined || containsSection(location, sectionNumber),
        ),

    locateClosestPassage(quote: string) {
      const range = variants[0] && findClosestPassage(variants[0], quote);
      return range && createLocation(range);
    },
  };
}

const containsSection = (location: QuoteLocation | undefined, number: number) =>
  !!location && location.section.number <= number && number <= location.lastSectionNumber;

const truncateStart = (text: string) =>
  text.length > contextLength
    ? `…${text.slice(-contextLength).replace(/^\S{0,20} /, '')}`
    : text.trimStart();

const truncateEnd = (text: string) =>
  text.length > contextLength
    ? `${text.slice(0, contextLength).replace(/ \S{0,20}$/, '')}…`
    : text.trimEnd();
