import type { RefusedLimit } from '../models/refused-limit.ts';
import type { HistoryMessage } from '../prompt/conversation.ts';
import type { ActiveReply } from './active-reply.ts';
import type { ReplyContext, ReplyPlan } from './context.ts';
import { runGenerationLoop, type Progress } from './generation-loop.ts';
import { answerOffline } from './offline-reader.ts';
import { deriveRefit, getRefusedLimit, isRefusedRequest } from './refit.ts';
import { addRemoteTools, connectToolServers, reportOmittedTools } from './remote-tools.ts';

/**
 * Generates `reply`. When the provider refuses a request because of one of the model's facts, this
 * restricts that fact and continues, once for each fact.
 */
export async function generateReply(
  context: ReplyContext,
  reply: ActiveReply,
  firstPlan: ReplyPlan,
  history: HistoryMessage[],
) {
  const progress: Progress = {
    step: 1,
    isFull: false,
    toolImages: new Map(),
    lastRequest: { tokens: 0, imageCount: 0, hasTools: false },
  };
  const refittedFacts = new Set<RefusedLimit['fact']>();
  await using connections = new AsyncDisposableStack();
  let serverTools = await connectToolServers(context, reply, firstPlan.settings, connections);
  for (let plan = firstPlan; ;) {
    const { model } = plan;
    if (!model) return answerOffline(context, reply, plan.settings, history);
    try {
      const fullPlan = { ...addRemoteTools(reply, plan, serverTools), model, history };
      return await runGenerationLoop(context, reply, fullPlan, progress);
    } catch (error) {
      const limit = getRefusedLimit(reply, error);
      // The provider may have refused a server's schema, which says nothing about the model.
      if (
        serverTools.length &&
        isRefusedRequest(reply, error) &&
        (limit?.fact ?? 'tools') === 'tools'
      ) {
        reportOmittedTools(
          reply,
          serverTools.map(({ server }) => server),
        );
        serverTools = [];
        continue;
      }
      const refit = limit && deriveRefit(model, limit, progress.lastRequest);
      if (!refit) throw error;
      // Persists the restrictions even without an automatic retry, so that a manual retry sends a
      // smaller request.
      plan = await plan.restrict(refit.restrictions);
      if (refittedFacts.has(limit.fact)) throw error;
      refittedFacts.add(limit.fact);
      reply.addPart({ type: 'notice', ...refit.notice });
      trimToolImages(progress.toolImages, plan.profile.vision ? plan.profile.maxImages : 0);
    }
  }
}

function trimToolImages(toolImages: Progress['toolImages'], maxCount: number) {
  let remainingCount = maxCount;
  for (const [callId, images] of toolImages) {
    if (remainingCount > 0) toolImages.set(callId, images.slice(0, remainingCount));
    else toolImages.delete(callId);
    remainingCount -= images.length;
  }
}
