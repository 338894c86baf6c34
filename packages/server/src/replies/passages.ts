import type { Passage } from '@satchel/plugin';
import { eq } from 'drizzle-orm';
import { joinTextParts } from '../db/message-parts.ts';
import { messages, type PassageReference } from '../db/schema/chats.ts';
import { describeForPlugins } from '../files/attachments/describe.ts';
import { isAvailable, selectScopeAttachments } from '../files/attachments/find.ts';
import { isComplete } from '../files/extraction/progress.ts';
import { getPassageBudget } from '../prompt/budgets.ts';
import type { HistoryMessage, PromptSettings } from '../prompt/conversation.ts';
import type { FittedRequest } from '../prompt/fit-request.ts';
import { renderPassages } from '../prompt/passages.ts';
import { splitAtSummary } from '../prompt/summaries.ts';
import { formatSectionKey, loadSectionTexts } from '../search/corpus.ts';
import type { ActiveReply } from './active-reply.ts';
import { extractionWaitMs, getBranchScope } from './chat-files.ts';
import type { ReplyContext } from './context.ts';
import { searchAttachments } from './search-attachments.ts';

const maxPassageCount = 8;

/**
 * Searches, for a model that cannot, the sections that `request` omits with the text of the last
 * message. The result is stored with that message, so that later requests repeat it. Returns
 * whether it searched.
 */
export async function addPassages(
  context: ReplyContext,
  reply: ActiveReply,
  { settings, history }: { settings: PromptSettings; history: HistoryMessage[] },
  request: FittedRequest,
) {
  const entry = request.entries.findLast(({ message }) => message.role === 'user');
  if (!entry || entry.message.passages) return false;
  const { message } = entry;
  const shownById = new Map(request.shownFiles.map((file) => [file.info.id, file]));
  const scope = getBranchScope(reply, history);
  const inScope = await context.files.waitForProgress(scope, undefined, {
    isReady: ({ extraction }) => extraction.status !== 'extracting' || isComplete(extraction),
    timeoutMs: extractionWaitMs,
    signal: reply.signal,
  });
  const searched = inScope.filter(({ id, chatId }) =>
    chatId === reply.chatId ? shownById.get(id)?.isCut !== false : settings.project?.isListed,
  );
  if (!searched.length) return false;

  const { matches } = await searchAttachments(
    context,
    { scope, searched },
    joinTextParts(message.parts),
    {
      limit: maxPassageCount,
      getExcludedCount: (id) => shownById.get(id)?.sectionsShown ?? 0,
    },
  );
  const passages = matches.map(({ attachment, number, label, text }) => ({
    attachment: describeForPlugins(context.registry, attachment),
    section: { number, label },
    text,
  }));
  const budget = getPassageBudget(settings, entry.tokens);
  while (passages.length && renderPassages(passages).tokens > budget) passages.pop();
  message.passages = matches
    .slice(0, passages.length)
    .map(({ attachment, extractionId, number, start, end }) => ({
      attachmentId: attachment.id,
      extractionId,
      section: number,
      start,
      end,
    }));
  await context.db
    .update(messages)
    .set({ passages: message.passages })
    .where(eq(messages.id, message.id));
  return true;
}

/** Loads the stored passages of `history` by message id, except those of unavailable files. */
export async function loadPassages(
  { db, registry }: ReplyContext,
  settings: PromptSettings,
  { chat, history }: { chat: { id: string; ownerId: string }; history: HistoryMessage[] },
) {
  const { recent } = splitAtSummary(history, settings.model);
  const references = settings.hasTools ? [] : recent.flatMap(({ passages }) => passages ?? []);
  if (!references.length) return new Map<string, Passage[]>();
  const ids = references.map(({ attachmentId }) => attachmentId);
  const attachments = (await selectScopeAttachments(db, { chat }, ids)).filter(isAvailable);
  const toKey = ({ extractionId, section }: PassageReference) => ({
    extractionId,
    number: section,
  });
  const sections = await loadSectionTexts(db, references.map(toKey));
  const sectionsByKey = new Map(sections.map((section) => [formatSectionKey(section), section]));

  function resolveReference(reference: PassageReference): Passage | [] {
    const attachment = attachments.find(
      ({ id, extraction }) =>
        id === reference.attachmentId && extraction.id === reference.extractionId,
    );
    const section = sectionsByKey.get(formatSectionKey(toKey(reference)));
    if (!attachment || !section) return [];
    const text = section.text.slice(reference.start, reference.end);
    return { attachment: describeForPlugins(registry, attachment), section, text };
  }
  return new Map(recent.map(({ id, passages }) => [id, passages?.flatMap(resolveReference) ?? []]));
}
