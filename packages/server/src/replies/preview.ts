import { isDeepStrictEqual } from 'node:util';
import type { User } from '../auth/authenticate.ts';
import { loadBranch } from '../chats/branches.ts';
import { findMessage, findOwnChat } from '../chats/find.ts';
import { formatCurrentDate } from '../chats/message-content.ts';
import { toAttachmentPart } from '../files/attachments/describe.ts';
import { isAvailable, selectAttachments } from '../files/attachments/find.ts';
import { getToolResultBudget } from '../prompt/budgets.ts';
import type { HistoryMessage } from '../prompt/conversation.ts';
import { describeRenderedFile } from '../prompt/describe-rendered-file.ts';
import { fitRequest, isOverLimit } from '../prompt/fit-request.ts';
import { renderMessageFiles } from '../prompt/message-files.ts';
import { listFileOmissions, listOmissions } from '../prompt/omissions.ts';
import { countTokens } from '../text/tokens.ts';
import { selectEntriesToSummarize } from './compact.ts';
import type { ReplyContext } from './context.ts';
import { loadPromptFiles } from './load-files.ts';
import { planReply } from './resolve-models.ts';

export interface PreviewInput {
  chatId: string;
  model: string;
  attachmentIds: string[];
  wholeIds: string[];
  /** The draft's text, which reduces the token budget of its files. */
  text: string;
  /** If set, previews the files of this sent message instead of a draft. */
  messageId?: string;
  /** The id of the message that the draft edits. The draft then follows that message's parent. */
  replaces?: string;
  /** If true, the result omits `pieces`. */
  figuresOnly: boolean;
}

/** Renders the files of `input` as the next request would, using the same request builder. */
export async function previewFiles(context: ReplyContext, user: User, input: PreviewInput) {
  const { db } = context;
  const { chatId, attachmentIds, replaces, messageId = 'draft' } = input;
  const { leafId } = await findOwnChat(db, user.id, chatId);
  const { settings, project, viewer } = await planReply(context, user, input);
  const messages: HistoryMessage[] = await loadBranch(
    db,
    chatId,
    replaces ? (await findMessage(db, chatId, replaces, 'user')).parentId : leafId,
  );
  const lastReply = messages.findLast(({ role }) => role === 'assistant');
  if (!input.messageId) {
    const rows = (await selectAttachments(db, chatId, attachmentIds)).filter(isAvailable);
    const parts = [...new Set(attachmentIds)]
      .flatMap((id) => rows.filter((row) => row.id === id))
      .map((row) => toAttachmentPart(row, input.wholeIds.includes(row.id)));
    const content = {
      parts,
      tokens: countTokens(input.text.slice(0, context.limits.maxMessageLength)),
      day: formatCurrentDate(),
    };
    messages.push({
      ...content,
      id: messageId,
      role: 'user',
      status: 'done',
      model: null,
      summary: null,
    });
  }
  // Loads the draft's files as if they were requested whole, so that `canBeWhole` can try that.
  const files = await loadPromptFiles(context, settings, {
    chatId,
    messages: messages.map((message) =>
      message.id === 'draft' ? markAsWhole(message, attachmentIds) : message,
    ),
    project,
  });
  const request = fitRequest(settings, { messages, files });
  const entry = request.entries.find(({ message }) => message.id === messageId);

  const headroom = settings.hasTools ? getToolResultBudget(settings) : 0;
  const summarisedCount = isOverLimit(settings, request, headroom)
    ? selectEntriesToSummarize(settings, request.entries).length
    : 0;
  const earlierEntries = request.entries.slice(summarisedCount).filter((other) => other !== entry);
  const earlierMessages = messages.filter((message) => message !== entry?.message);
  const viewerLabel = viewer?.profile.label;
  const reported = lastReply
    ? (await findMessage(db, chatId, lastReply.id, 'assistant')).omissions
    : [];

  const canBeWhole = (id: string) =>
    !!entry &&
    renderMessageFiles(settings, files, markAsWhole(entry.message, [id])).some(
      ({ info, isCut }) => info.id === id && !isCut,
    );

  return {
    /** True if a summary replaces the message, so that the model receives only its file names. */
    summarised: !entry,
    /** The model can read truncated content with tools. */
    hasTools: settings.hasTools,
    /** Sending the draft would replace earlier messages with a summary. */
    willSummarise: summarisedCount > 0,
    /** What the request would lack of earlier files, except what the last reply lacked too. */
    newOmissions: listOmissions(settings, earlierMessages, earlierEntries, viewerLabel).filter(
      (omission) => !reported.some((other) => isDeepStrictEqual(other, omission)),
    ),
    /** Earlier files whose images this draft would evict. */
    evicted: input.messageId ? [] : request.evicted,
    files: (entry?.attached ?? [])
      .filter(({ info }) => attachmentIds.includes(info.id))
      .map((file) => ({
        ...describeRenderedFile(settings, file),
        omissions: [...listFileOmissions(settings, file, viewerLabel)],
        /** The file is truncated, but would fit if it were requested whole. */
        canBeWhole: file.exceedsBudget && canBeWhole(file.info.id),
        ...(input.figuresOnly && { pieces: [] }),
      })),
  };
}

const markAsWhole = (message: HistoryMessage, ids: string[]): HistoryMessage => ({
  ...message,
  parts: message.parts.map((part) =>
    part.type === 'attachment' && ids.includes(part.id) ? { ...part, whole: true } : part,
  ),
});
