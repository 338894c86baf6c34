import { Refusal, type ChatFiles } from '@satchel/plugin';
import { getAttachmentParts, type AttachmentPart } from '../db/message-parts.ts';
import type { HistoryMessage } from '../prompt/conversation.ts';
import type { ActiveReply } from './active-reply.ts';
import { describeForPlugins } from '../files/attachments/describe.ts';
import type { Attachment, AttachmentScope } from '../files/attachments/find.ts';
import { parseEntryId } from '../files/entries/ids.ts';
import { listEntries, requireReadableEntry } from '../files/entries/list.ts';
import { isComplete } from '../files/extraction/progress.ts';
import { loadOutline, loadOwnSections, toStoredSection } from '../files/sections.ts';
import { requireRow } from '../runtime/refusals.ts';
import { truncateToTokens } from '../text/tokens.ts';
import type { ReplyContext } from './context.ts';
import { searchAttachments } from './search-attachments.ts';

/** The longest that a read or a search waits for an unfinished extraction. */
export const extractionWaitMs = 8000;

interface Scope extends AttachmentScope {
  /** Restricts the chat's own attachments, such as to one branch. Its project's are all in scope. */
  attachments?: AttachmentPart[];
  signal?: AbortSignal;
}

/** The handle through which tools and procedures reach files. It reaches nothing outside `scope`. */
export function openChatFiles(context: ReplyContext, scope: Scope): ChatFiles {
  const { db, files, registry } = context;
  const { signal } = scope;
  const describeAttachment = (attachment: Attachment) => describeForPlugins(registry, attachment);

  /** Loads the attachment `id`, waiting briefly until `isReady` or complete. */
  const loadAttachment = async (id: string, isReady: (attachment: Attachment) => boolean) =>
    requireRow(
      await files.waitForAttachments(scope, [id], {
        isReady: (attachment) => isComplete(attachment.extraction) || isReady(attachment),
        timeoutMs: extractionWaitMs,
        signal,
      }),
    );

  /** Loads an attachment once `isReady`, or an entry once extraction has passed it. */
  async function findAttachment(
    id: string,
    isReady: (attachment: Attachment) => boolean = () => true,
  ) {
    const { attachmentId, entryIndex } = parseEntryId(id);
    if (entryIndex === undefined) return loadAttachment(id, isReady);
    const container = await loadAttachment(
      attachmentId,
      ({ extraction }) =>
        extraction.status !== 'extracting' || extraction.entryStarts.length > entryIndex + 1,
    );
    return files.openEntry(container, entryIndex);
  }

  return {
    async get(id) {
      const attachment = await findAttachment(id);
      const { metadata, sectionCount, sectionsRead, failure } = attachment.extraction;
      const complete = isComplete(attachment.extraction);
      return {
        ...describeAttachment(attachment),
        metadata,
        sectionCount,
        sectionsRead,
        complete,
        failure,
      };
    },

    async read(id, { from = 1, to = Infinity, offset = 0, maxTokens = 8000 } = {}) {
      const lastAwaited = Math.min(to, from + 10);
      const attachment = await findAttachment(
        id,
        ({ extraction: { status, sectionsRead, deferredSections } }) =>
          (status !== 'extracting' || sectionsRead >= lastAwaited) &&
          !deferredSections.some((number) => number >= from && number <= lastAwaited),
      );
      const rows = await loadOwnSections(db, attachment, { from, to, maxTokens });
      const [first] = rows;
      if (first && (offset || first.tokens > maxTokens)) {
        const text = truncateToTokens(first.text.slice(offset), maxTokens);
        const end = offset + text.length;
        const nextOffset = end < first.text.length ? end : undefined;
        return { sections: [{ ...toStoredSection(first), text }], nextOffset };
      }
      const isOverBudget = rows.reduce((sum, { tokens }) => sum + tokens, 0) > maxTokens;
      return { sections: rows.slice(0, isOverBudget ? -1 : undefined).map(toStoredSection) };
    },

    listEntries: async (id) => listEntries(db, await findAttachment(id)),

    async findEntry(id, path) {
      if (!path) return undefined;
      const findIn = async (container: Attachment) =>
        requireReadableEntry(await listEntries(db, container), path);
      const attachment = await findAttachment(id);
      if (!attachment.extraction.entryCount) return undefined;
      let entry = await findIn(attachment);
      if (!entry.firstSection) {
        const { entryIndex = 0 } = parseEntryId(entry.id);
        entry = await findIn(
          await findAttachment(id, ({ extraction }) => extraction.entryStarts.length > entryIndex),
        );
      }
      const { firstSection } = entry;
      if (firstSection) return { ...entry, firstSection };
      throw new Refusal('busy', `Reading has not reached "${entry.path}".`);
    },

    outline: async (id) => loadOutline(db, (await loadAttachment(id, () => true)).extraction.id),

    async search(query, { attachmentId, ...options } = {}) {
      const ids = attachmentId === undefined ? undefined : [attachmentId];
      const searched = await files.waitForProgress(scope, ids, {
        isReady: ({ extraction }) => isComplete(extraction),
        timeoutMs: extractionWaitMs,
        signal,
      });
      if (ids) requireRow(searched);
      const { matches, unfinished, ...counts } = await searchAttachments(
        context,
        { scope, searched },
        query,
        options,
      );
      return {
        ...counts,
        passages: matches.map(({ attachment, number, label, text }) => ({
          attachment: describeAttachment(attachment),
          section: { number, label },
          text: text.trim(),
        })),
        unfinished: unfinished.map(describeAttachment),
      };
    },

    async view(id, number) {
      const { attachment, section } = await files.locateSection(await findAttachment(id), number);
      registry.assertInstalled(attachment.extraction.pluginId);
      if (!describeAttachment(attachment).viewable)
        throw new Refusal('unsupported_type', 'This kind of file cannot be shown as a picture.');
      return files.renderImage(attachment, { section });
    },

    runTask: async (task, id, input) =>
      files.runTask(await findAttachment(id), task, input, signal),

    async runChatTask(task, input, { attachmentId } = {}) {
      const onlyId = attachmentId && (await findAttachment(attachmentId)).id;
      return files.runChatTask({ ...scope, onlyId }, task, input);
    },
  };
}

/** The scope of tools: a file that an edit removed is in another branch, and so out of reach. */
export const getBranchScope = (reply: ActiveReply, history: HistoryMessage[]) => ({
  chat: { id: reply.chatId, ownerId: reply.ownerId },
  attachments: [...history, reply].flatMap(({ parts }) => getAttachmentParts(parts)),
});
