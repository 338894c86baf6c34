import type { Citation } from '@satchel/client';
import { describeCitationStatus, english as labels } from '@satchel/client/labels';
import { findCheckedCitation, replaceCitations } from '@satchel/quotes/citations';

const statusMarks = { verified: '✓', moved: '→', not_found: '✗', unquoted: '' };

/** Formats the quotation of `citation` with its status, such as `“in writing” ✓ verified`. */
export function formatCitation(citation: Citation) {
  const { quote, status, isInconclusive } = citation;
  const mark = isInconclusive ? '?' : statusMarks[status];
  return [quote && `“${quote}”`, mark, describeCitationStatus(labels, citation)]
    .filter(Boolean)
    .join(' ');
}

/** Replaces each citation link in `markdown` with its label, quotation and status. */
export const formatCitations = (markdown: string, citations: Citation[]) =>
  replaceCitations(markdown, (link) => {
    const citation = findCheckedCitation(citations, link);
    const details = citation ? formatCitation(citation) : link.quote && `“${link.quote}”`;
    return `[${[link.label, details].filter(Boolean).join(': ')}]`;
  });
