import type { Orm } from '../../db/database.ts';
import type { Extraction, SectionRow } from '../../db/schema/files.ts';
import { isComplete } from '../../files/extraction/progress.ts';
import { loadSections } from '../../files/sections.ts';
import { createQuoteLocator, type QuoteLocation } from './locate-quote.ts';

export interface QuoteClaim {
  section: number | null;
  quote: string | null;
}

export interface QuoteCheck {
  status: 'verified' | 'moved' | 'not_found' | 'unquoted';
  /** The section that contains the quotation, or else the cited one. */
  section: number | null;
  /** The label of `section`, or null if the file has no such section. */
  label: string | null;
  /** For `not_found`, the most similar passage of the cited section, if there is one. */
  passage: QuoteLocation['passage'] | null;
  /** The status is `not_found`, but the quotation may be in text that is unread or deleted. */
  isInconclusive: boolean;
}

/** Bounds the time for which one batch of sections blocks the event loop. */
const batchTokens = 50_000;

export const createMissingCheck = (section: number | null, isInconclusive = false): QuoteCheck => ({
  status: 'not_found',
  section,
  label: null,
  passage: null,
  isInconclusive,
});

const createMatchCheck = (claim: QuoteClaim, location: QuoteLocation, isMoved: boolean) =>
  ({
    status: isMoved && claim.section !== null ? 'moved' : 'verified',
    section: location.section.number,
    label: location.section.label,
    passage: location.passage,
    isInconclusive: false,
  }) satisfies QuoteCheck;

const indexSections = (rows: SectionRow[], { unit }: Extraction) =>
  createQuoteLocator(
    rows.map(({ number, label, text, recognizedText }) => ({
      number,
      label,
      text: text || (recognizedText ?? ''),
    })),
    unit === 'page',
  );

/** Checks `claims` against one extraction. The whole file is scanned at most once for all of them. */
export async function checkQuotes<Claim extends QuoteClaim>(
  db: Orm,
  extraction: Extraction,
  claims: Claim[],
) {
  const checks = new Map<Claim, QuoteCheck>();
  const missingQuotes = new Map<Claim, string>();
  for (const claim of claims) {
    const check = await checkCitedSection(db, extraction, claim);
    checks.set(claim, check);
    if (check.status === 'not_found' && claim.quote) missingQuotes.set(claim, claim.quote);
  }

  let rows: SectionRow[] = [];
  while (missingQuotes.size) {
    const from = (rows.at(-1)?.number ?? 0) + 1;
    const batch = await loadSections(db, extraction.id, { from, maxTokens: batchTokens });
    if (!batch.length) break;
    // Batches overlap, since a quotation may span their boundary.
    rows = [...rows.slice(-1), ...batch];
    const { locateQuote } = indexSections(rows, extraction);
    for (const [claim, quote] of missingQuotes) {
      const location = locateQuote(quote);
      if (!location) continue;
      checks.set(claim, createMatchCheck(claim, location, true));
      missingQuotes.delete(claim);
    }
  }
  return checks;
}

async function checkCitedSection(
  db: Orm,
  extraction: Extraction,
  claim: QuoteClaim,
): Promise<QuoteCheck> {
  const { section, quote } = claim;
  const number = section ?? 1;
  const rows = await loadSections(db, extraction.id, { from: number - 1, to: number + 1 });
  const cited = rows.find((row) => row.number === number);
  const isUnfinished = !isComplete(extraction) || !!extraction.failure;
  if (!cited) return createMissingCheck(section, isUnfinished);

  const label = section === null ? null : cited.label;
  if (!quote) return { ...createMissingCheck(section), status: 'unquoted', label };
  const location = indexSections(rows, extraction).locateQuote(quote, number);
  if (location) return createMatchCheck(claim, location, false);

  const isUnread = cited.unread || (!!cited.image && !cited.text);
  const closest = indexSections([cited], extraction).locateClosestPassage(quote);
  return {
    ...createMissingCheck(section, isUnfinished || isUnread),
    label,
    passage: closest?.passage ?? null,
  };
}
