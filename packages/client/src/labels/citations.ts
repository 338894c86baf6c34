import type { Citation } from '@satchel/server';
import type { Labels } from './labels.ts';

/** The status of `citation` in a few words, or an empty string if it has no quotation. */
export function describeCitationStatus({ citations, errors }: Labels, citation: Citation) {
  if (citation.isInconclusive) return citations.inconclusive;
  if (citation.status === 'moved') return citations.moved(errors.translate(citation.label ?? ''));
  return citation.status === 'unquoted' ? '' : citations[citation.status];
}

/** The result of checking `citation`, as a sentence. */
export function explainCitation({ citations, errors }: Labels, citation: Citation) {
  const { status, quote, label, isInconclusive } = citation;
  if (isInconclusive) return citations.inconclusiveDetail;
  if (status === 'moved') return citations.movedDetail(errors.translate(label ?? ''));
  if (status === 'not_found') return quote ? citations.notFoundDetail : citations.noSection;
  return status === 'verified' ? citations.verifiedDetail : citations.unquotedDetail;
}
