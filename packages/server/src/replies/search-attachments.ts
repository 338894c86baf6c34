import type { ChatFiles } from '@satchel/plugin';
import {
  isAvailable,
  selectScopeAttachments,
  type AttachmentProgress,
  type AttachmentScope,
} from '../files/attachments/find.ts';
import { requireRow } from '../runtime/refusals.ts';
import { findOccurrences } from '../search/find-occurrences.ts';
import { searchSections } from '../search/search-sections.ts';
import type { ReplyContext } from './context.ts';

type SearchOptions = Parameters<ChatFiles['search']>[1] & {
  /** Returns how many leading sections of an attachment are excluded from the results. */
  getExcludedCount?: (attachmentId: string) => number;
};

/** Searches `searched`, and loads the attachments of the matches and of unfinished extractions. */
export async function searchAttachments(
  { db, semanticIndex }: ReplyContext,
  { scope, searched }: { scope: AttachmentScope; searched: AttachmentProgress[] },
  query: string,
  {
    exact = false,
    offset = 0,
    limit = 8,
    maxTokens = 8000,
    range,
    getExcludedCount,
  }: SearchOptions,
) {
  // Attachments of the same file share their sections. Matches refer to the first one.
  const byExtraction = Map.groupBy(searched, ({ extraction }) => extraction.id);
  const getFirstAttachment = (extractionId: string) =>
    requireRow(byExtraction.get(extractionId) ?? []);
  const corpus = [...byExtraction.keys()].map((id) => {
    const { extraction } = getFirstAttachment(id);
    if (!range) return extraction;
    const { firstSection, sectionsRead } = range;
    const tokens = (extraction.tokens * sectionsRead) / extraction.sectionsRead;
    return { id, firstSection, sectionsRead, tokens };
  });
  const { matches, ...counts } = exact
    ? await findOccurrences(db, corpus, query, { offset, maxTokens })
    : await searchSections(db, corpus, query, {
        offset,
        limit,
        semanticMatches: await semanticIndex.search(corpus, query),
        isExcluded: ({ extractionId, number }) =>
          number <= (getExcludedCount?.(getFirstAttachment(extractionId).id) ?? 0),
      });

  const unfinished = searched.filter(({ extraction }) => extraction.status !== 'done');
  const referenced = [
    ...unfinished,
    ...matches.map(({ extractionId }) => getFirstAttachment(extractionId)),
  ];
  const rows = await selectScopeAttachments(db, scope, [
    ...new Set(referenced.map(({ id }) => id)),
  ]);
  const attachmentsById = new Map(rows.filter(isAvailable).map((row) => [row.id, row]));
  return {
    ...counts,
    matches: matches.flatMap((match) => {
      const attachment = attachmentsById.get(getFirstAttachment(match.extractionId).id);
      return attachment ? { ...match, attachment } : [];
    }),
    unfinished: unfinished.flatMap(({ id }) => attachmentsById.get(id) ?? []),
  };
}
