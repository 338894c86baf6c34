import { and, desc, eq, inArray, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { isChatOfOwner } from '../auth/access.ts';
import { listedChatTitle } from '../db/chat-title.ts';
import type { Orm } from '../db/database.ts';
import { joinTextParts } from '../db/message-parts.ts';
import { chats, messages } from '../db/schema/chats.ts';
import { attachments, sections } from '../db/schema/files.ts';
import { overflowTerm, tokenize } from '../text/terms.ts';
import { toLiteralPattern } from './literal-pattern.ts';
import { findBestPassage } from './passages.ts';

const pageSize = 30;
const snippetLength = 160;

type ChatMatch = {
  snippet: string;
  messageId?: string;
  attachment?: { id: string; name: string; section?: number };
};

/** Every term matches by prefix, because the user may still be typing. */
const toPrefixTsquery = (text: string) =>
  tokenize(text)
    .map((term) => `${term}:*`)
    .join(' & ');

const containsText = (column: SQLWrapper, text: string) =>
  sql`${column} ~ ${toLiteralPattern(text)}`;

const containsTerms = (column: SQLWrapper, text: string) =>
  sql`${column} @@ ${toPrefixTsquery(text)}::tsquery`;

const messageContains = (word: string) =>
  sql`(${containsTerms(messages.terms, word)} or (${messages.terms} @@ ${overflowTerm}::tsquery
    and ${containsText(sql`${messages.parts}::text`, word)}))`;

const countTrue = (conditions: SQL[]) =>
  sql.join(
    conditions.map((condition) => sql`coalesce(${condition}, false)::int`),
    sql` + `,
  );

/**
 * Returns a page of the chats of `ownerId` that have every word of `query` somewhere in their title,
 * messages and file names, or together in one section. Titles rank first, and then recent chats.
 */
export async function searchChats(db: Orm, ownerId: string, query: string, offset = 0) {
  const words = [...new Set(query.split(/\s+/).filter(toPrefixTsquery))];
  if (!words.length) return [];
  const isStored = and(
    eq(attachments.ownerId, ownerId),
    inArray(attachments.state, ['unsent', 'sent']),
  );
  const isSectionOfAttachment = eq(sections.extractionId, attachments.extractionId);
  const isMatchingSection = and(isStored, containsTerms(sections.terms, query));
  const selectAttachmentChatIds = () => db.select({ id: attachments.chatId }).from(attachments);
  const chatContains = (word: string) =>
    or(
      containsText(chats.title, word),
      inArray(
        chats.id,
        db.select({ id: messages.chatId }).from(messages).where(messageContains(word)),
      ),
      inArray(
        chats.id,
        selectAttachmentChatIds().where(and(isStored, containsText(attachments.name, word))),
      ),
    );

  const found = await db
    .select({ id: chats.id, title: listedChatTitle, updatedAt: chats.updatedAt })
    .from(chats)
    .where(
      and(
        isChatOfOwner(ownerId),
        or(
          and(...words.map(chatContains)),
          inArray(
            chats.id,
            selectAttachmentChatIds()
              .innerJoin(sections, isSectionOfAttachment)
              .where(isMatchingSection),
          ),
        ),
      ),
    )
    .orderBy(
      desc(sql`${chats.title} ~ ${`^${toLiteralPattern(query)}$`}`),
      desc(countTrue(words.map((word) => containsText(chats.title, word)))),
      desc(chats.updatedAt),
      chats.id,
    )
    .limit(pageSize)
    .offset(offset);
  if (!found.length) return [];

  const ids = found.map(({ id }) => id);
  const file = { chatId: attachments.chatId, id: attachments.id, name: attachments.name };
  const isInFound = inArray(attachments.chatId, ids);
  const matchedWordCount = countTrue(words.map(messageContains));
  const [inSections, inNames, inMessages] = await Promise.all([
    db
      .selectDistinctOn([attachments.chatId], {
        ...file,
        section: sections.number,
        text: sections.text,
      })
      .from(attachments)
      .innerJoin(sections, isSectionOfAttachment)
      .where(and(isInFound, isMatchingSection))
      .orderBy(attachments.chatId, sections.number),
    db
      .selectDistinctOn([attachments.chatId], file)
      .from(attachments)
      .where(
        and(isInFound, isStored, ...words.map((word) => containsText(attachments.name, word))),
      ),
    db
      .selectDistinctOn([messages.chatId], {
        chatId: messages.chatId,
        id: messages.id,
        parts: messages.parts,
        hasAllWords: sql<boolean>`${matchedWordCount} = ${words.length}`,
      })
      .from(messages)
      .where(and(inArray(messages.chatId, ids), or(...words.map(messageContains))))
      .orderBy(messages.chatId, desc(matchedWordCount), desc(messages.sequence)),
  ]);

  const terms = tokenize(query).map((term) => ({ term, stem: term, weight: 1 }));
  function buildSnippet(text: string) {
    const { start, end } = findBestPassage(text, query, terms, snippetLength);
    return text.slice(start, end).trim();
  }
  const matches = new Map<string, ChatMatch>();
  for (const { chatId, text, ...attachment } of inSections)
    matches.set(chatId, { snippet: buildSnippet(text), attachment });
  for (const { chatId, ...attachment } of inNames) matches.set(chatId, { snippet: '', attachment });
  for (const { chatId, id, parts, hasAllWords } of inMessages) {
    if (hasAllWords || !matches.has(chatId))
      matches.set(chatId, { snippet: buildSnippet(joinTextParts(parts)), messageId: id });
  }
  return found.map((chat) => ({ ...chat, match: matches.get(chat.id) ?? null }));
}
