import type { User } from '../auth/authenticate.ts';
import { isAdministrator } from '../auth/roles.ts';
import type { ReasoningEffort } from '../models/facts.ts';
import { assertModelAllowed, isModelAllowed } from '../usage/member-limits.ts';
import type { ReplyContext, ReplyPlan } from './context.ts';
import { loadPromptSettings } from './load-project.ts';
import { offlineReader } from './offline-reader.ts';

export interface ModelChoice {
  chatId: string;
  model: string;
  reasoningEffort?: ReasoningEffort;
}

export async function planReply(
  context: ReplyContext,
  user: User,
  choice: ModelChoice,
): Promise<ReplyPlan> {
  const { chatId, model, reasoningEffort } = choice;
  if (model !== offlineReader.id) assertModelAllowed(user, model);
  const resolved =
    model === offlineReader.id ? undefined : await context.models.resolve(model, reasoningEffort);
  const profile = resolved?.model.profile ?? offlineReader;
  return {
    ...resolved,
    profile,
    ...(await loadPromptSettings(context, user, { chatId, profile })),
    async restrict(restrictions) {
      await context.models.restrictModel(model, restrictions);
      return planReply(context, user, choice);
    },
  };
}

/** Lists the models that `user` may use, or the Offline reader if there are none. */
export async function listModels({ models }: ReplyContext, user: User) {
  const listing = await models.list();
  const allowed = listing.models.filter(({ id }) => isModelAllowed(user, id));
  const available = allowed.length ? allowed : [offlineReader];
  return {
    models: available.map((model) => ({ ...model, offline: model === offlineReader })),
    defaultModel: (
      allowed.find(({ id }) => id === listing.defaultModel) ??
      allowed[0] ??
      offlineReader
    ).id,
    transcriberModel: listing.transcriberModel,
    // Problem messages can contain addresses in the owner's network.
    problems: isAdministrator(user) ? listing.problems : [],
  };
}
