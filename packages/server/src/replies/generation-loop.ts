import type { Picture } from '@satchel/plugin';
import { canReadProject } from '../auth/access.ts';
import { parseCommand } from '../chats/commands.ts';
import { countPartTokens } from '../chats/message-content.ts';
import { joinTextParts, type NoticePart } from '../db/message-parts.ts';
import type { ConnectedModel } from '../models/model.ts';
import { getToolResultBudget } from '../prompt/budgets.ts';
import type { HistoryMessage, ImagePiece } from '../prompt/conversation.ts';
import { fitRequest, isOverLimit, type FittedRequest } from '../prompt/fit-request.ts';
import { listOmissions } from '../prompt/omissions.ts';
import { requireRow } from '../runtime/refusals.ts';
import type { ReplyContext, ReplyPlan } from './context.ts';
import { loadPromptFiles } from './load-files.ts';
import { addPassages, loadPassages } from './passages.ts';
import { toModelMessages } from '../prompt/model-messages.ts';
import { selectEntriesToSummarize, saveSummary, summarizeEntries } from './compact.ts';
import type { ActiveReply } from './active-reply.ts';
import { ModelFailure } from './model-call.ts';
import { getRefusedLimit, isTokenMiscount, type RequestSize } from './refit.ts';
import { runTools } from './run-tools.ts';
import { streamStep } from './stream-step.ts';

/** The state that persists when a reply continues under a new plan. */
export interface Progress {
  step: number;
  /** Whether the context window has no token budget left for another tool result. */
  isFull: boolean;
  /** The images of the last step's tool results, by call id. */
  toolImages: Map<string, Picture[]>;
  lastRequest: RequestSize;
}

/** Alternates model calls and tool calls. Each request is rebuilt from the reply's parts. */
export async function runGenerationLoop(
  context: ReplyContext,
  reply: ActiveReply,
  plan: ReplyPlan & { model: ConnectedModel; history: HistoryMessage[] },
  progress: Progress,
) {
  const { model, settings, history, project } = plan;
  const files = await loadPromptFiles(context, settings, {
    chatId: reply.chatId,
    messages: history,
    project,
  });
  const branch = { chat: { id: reply.chatId, ownerId: reply.ownerId }, history };
  let passages = await loadPassages(context, settings, branch);
  const findAttachment = (id: string) =>
    requireRow([files.get(id)?.attachment ?? project?.attachments.find((file) => file.id === id)]);
  const loadImage = (piece: ImagePiece) =>
    context.files.loadSectionImage(findAttachment(piece.file.id), piece);
  const getToolImages = () => [...progress.toolImages.values()].flat();

  function buildRequest() {
    const { id, parts } = reply;
    const partialReply: HistoryMessage = {
      id,
      parts,
      role: 'assistant',
      status: 'streaming',
      tokens: countPartTokens(parts),
      day: '',
      model: settings.model.id,
      summary: null,
    };
    const messages = [...history, partialReply];
    return fitRequest(settings, { messages, files, passages }, getToolImages());
  }

  function addNotice(kind: NoticePart['kind'], names?: string[]) {
    const hasNotice = reply.parts.some((part) => part.type === 'notice' && part.kind === kind);
    if (!hasNotice && names?.length !== 0) reply.addPart({ type: 'notice', kind, names });
  }

  function writeSummary(
    entries: FittedRequest['entries'],
    earlierSummary: string | undefined,
    focus?: string,
  ) {
    const tokens = entries.reduce((sum, entry) => sum + entry.tokens, 0);
    progress.lastRequest = {
      tokens: Math.min(tokens, settings.tokenBudget),
      imageCount: 0,
      hasTools: false,
    };
    return summarizeEntries(reply, model, settings, entries, { earlier: earlierSummary, focus });
  }

  /** Summarizes older turns. Returns false if there are none to summarize. */
  async function compactHistory() {
    const { entries, summary } = buildRequest();
    const older = selectEntriesToSummarize(settings, entries);
    const last = older.at(-1)?.message;
    if (!last) return false;
    const text = await writeSummary(older, summary);
    await saveSummary(context.db, last, { text, forWindow: settings.model.contextTokens });
    addNotice('summarised');
    return true;
  }

  const command = parseCommand(joinTextParts(history.at(-1)?.parts ?? []));
  if (command?.name === 'compact') {
    const { entries, summary } = buildRequest();
    const text = await writeSummary(entries.slice(0, -2), summary, command.argument);
    await saveSummary(
      context.db,
      { id: reply.id, summary: null },
      { text: text || 'Nothing has been said yet.', forWindow: null },
    );
    return addNotice('summarised');
  }

  if (!settings.hasTools && (await addPassages(context, reply, plan, buildRequest())))
    passages = await loadPassages(context, settings, branch);

  const headroom = settings.hasTools ? getToolResultBudget(settings) : 0;
  for (; ; progress.step++) {
    // The event that stops a reply on revocation may be lost, and each step sends the project again.
    if (project && !(await canReadProject(context.db, reply.ownerId, project.id))) reply.stop();
    reply.signal.throwIfAborted();
    const { step, isFull, toolImages } = progress;
    let request = buildRequest();
    while (isOverLimit(settings, request, headroom) && (await compactHistory()))
      request = buildRequest();
    // Tokens already in this reply may use the margin that is reserved for other tokenizers.
    if (isOverLimit(settings, request, step > 1 ? -0.15 * settings.tokenBudget : 0)) {
      const message = `The message does not fit the context window of ${settings.model.label}. Send fewer files, or choose a model with a larger window.`;
      throw new ModelFailure({ kind: 'context_overflow', message });
    }
    const { messages, missing } = await toModelMessages(request.turns, model, {
      loadImage,
      toolImages,
    });
    reply.omissions = listOmissions(settings, history, request.entries, plan.viewer?.profile.label);
    addNotice('images_evicted', request.evicted);
    addNotice('images_missing', missing);

    const isLast = isFull || step >= settings.limits.maxReplySteps;
    progress.lastRequest = {
      tokens: request.tokens + (settings.project?.tokens ?? 0),
      imageCount: request.imageCount,
      hasTools: settings.hasTools,
    };
    const calls = await streamStep(reply, { ...plan, messages, isLast }).catch(
      async (error: unknown) => {
        const limit = getRefusedLimit(reply, error);
        if (
          !limit ||
          !isTokenMiscount(model, limit, progress.lastRequest.tokens) ||
          !(await compactHistory())
        )
          throw error;
      },
    );
    if (!calls) continue;
    if (!calls.length || isLast) return;
    toolImages.clear();
    const freeTokens = settings.tokenBudget - buildRequest().tokens;
    ({ images: progress.toolImages, isFull: progress.isFull } = await runTools(
      context,
      reply,
      calls,
      {
        ...plan,
        freeTokens,
      },
    ));
  }
}
