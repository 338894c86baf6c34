import { listCitations, type CitationLink } from '@satchel/quotes/citations';
import { LRUCache } from 'lru-cache';
import type { Orm } from '../../db/database.ts';
import type { Message } from '../../db/schema/chats.ts';
import type { Extraction } from '../../db/schema/files.ts';
import { selectScopeAttachments, type AttachmentScope } from '../../files/attachments/find.ts';
import { isUuid } from '../../runtime/ids.ts';
import { checkQuotes, createMissingCheck, type QuoteCheck } from './check-quotes.ts';

export interface Citation extends QuoteCheck {
  attachmentId: string;
  /** The section that the reply names, or null if it cites the whole file. */
  citedSection: number | null;
  quote: string | null;
}

type CitingMessage = Pick<Message, 'role' | 'status' | 'parts'>;

const maxCacheLength = 2_000_000;

const listLinks = ({ role, status, parts }: CitingMessage) =>
  role === 'assistant' && status !== 'streaming'
    ? parts.flatMap((part) => (part.type === 'text' ? listCitations(part.text) : []))
    : [];

/** The key includes the extraction's progress, since a new section can change the result. */
const getCacheKey = (extraction: Extraction, { section, quote }: CitationLink) => {
  const { id, status, failure, sectionsRead, deferredSections } = extraction;
  return JSON.stringify([
    id,
    status,
    !failure,
    sectionsRead,
    deferredSections.length,
    section,
    quote,
  ]);
};

/**
 * Checks citations when a chat is read, and stores nothing. The result therefore holds for imported
 * replies, and follows OCR and "Read again". An export cannot forge it.
 */
export function createCitationChecker(db: Orm) {
  const cache = new LRUCache<string, QuoteCheck>({
    maxSize: maxCacheLength,
    sizeCalculation: (check, key) => key.length + JSON.stringify(check).length,
  });

  async function checkLinks(chat: AttachmentScope['chat'], links: CitationLink[]) {
    const checks = new Map<CitationLink, QuoteCheck>();
    const linksById = Map.groupBy(links, ({ attachmentId }) => attachmentId);
    const attachments = links.length
      ? await selectScopeAttachments(db, { chat }, [...linksById.keys()].filter(isUuid))
      : [];
    for (const { id, extraction } of attachments) {
      const uncheckedLinks: CitationLink[] = [];
      for (const link of linksById.get(id) ?? []) {
        const check = extraction
          ? cache.get(getCacheKey(extraction, link))
          : createMissingCheck(link.section, true);
        if (check) checks.set(link, check);
        else uncheckedLinks.push(link);
      }
      if (!extraction) continue;
      for (const [link, check] of await checkQuotes(db, extraction, uncheckedLinks)) {
        checks.set(link, check);
        // An image can gain recognized text later, with no change to its extraction.
        if (!check.isInconclusive || extraction.status !== 'done')
          cache.set(getCacheKey(extraction, link), check);
      }
    }
    return checks;
  }

  /** Adds `citations` to each of `messages`. It is empty unless the message is a finished reply. */
  return async function addCitations<Input extends CitingMessage>(
    chat: AttachmentScope['chat'],
    messages: Input[],
  ) {
    const linksByMessage = messages.map(listLinks);
    const checks = await checkLinks(chat, linksByMessage.flat());
    const toCitation = (link: CitationLink): Citation => ({
      attachmentId: link.attachmentId,
      citedSection: link.section,
      quote: link.quote,
      ...(checks.get(link) ?? createMissingCheck(link.section)),
    });
    return messages.map((message, index) => ({
      ...message,
      citations: linksByMessage[index]?.map(toCitation) ?? [],
    }));
  };
}
