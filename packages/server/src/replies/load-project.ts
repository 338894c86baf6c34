import { eq } from 'drizzle-orm';
import { selectProjectId } from '../auth/access.ts';
import type { User } from '../auth/authenticate.ts';
import { chats } from '../db/schema/chats.ts';
import { toAttachmentPart } from '../files/attachments/describe.ts';
import { isAvailable, selectAttachments } from '../files/attachments/find.ts';
import { nameBranchTables } from '../files/tables.ts';
import type { ModelProfile } from '../models/model.ts';
import type { PromptSettings } from '../prompt/conversation.ts';
import { getProjectBudget, renderProjectList, renderWholeProject } from '../prompt/project.ts';
import { buildPromptSettings } from '../prompt/settings.ts';
import type { ProjectFiles, ReplyContext, ReplyPlan } from './context.ts';
import { loadPromptFiles } from './load-files.ts';

/** A lower bound of the tokens that a file takes besides its content. */
const minFramingTokens = 60;

/** Builds the prompt settings of the chat `chatId`, with its project's instructions and files. */
export async function loadPromptSettings(
  context: ReplyContext,
  user: User,
  { chatId, profile }: { chatId: string; profile: ModelProfile },
): Promise<Pick<ReplyPlan, 'settings' | 'project'>> {
  const { db } = context;
  const [row] = await db
    .select({ id: chats.id, instructions: chats.instructions })
    .from(chats)
    .where(eq(chats.id, selectProjectId(db, user.id, chatId)));
  const settings = buildPromptSettings(context, profile, user.instructions, row?.instructions);
  if (!row) return { settings };

  const attachments = (await selectAttachments(db, row.id)).filter(isAvailable);
  const project = { id: row.id, attachments };
  if (!attachments.length) return { settings, project };
  const rendered =
    (await loadWholeProject(context, settings, project)) ?? listProject(context, settings, project);
  const tokenBudget = Math.max(0, settings.tokenBudget - rendered.tokens);
  return { settings: { ...settings, tokenBudget, project: rendered }, project };
}

/** Loads no section unless the stored token counts fit the budget. */
async function loadWholeProject(
  context: ReplyContext,
  settings: PromptSettings,
  { id, attachments }: ProjectFiles,
) {
  const tokens = attachments.reduce(
    (sum, file) => sum + file.extraction.tokens + minFramingTokens,
    0,
  );
  if (tokens > getProjectBudget(settings)) return undefined;
  const parts = attachments.map((attachment) => toAttachmentPart(attachment, true));
  const files = await loadPromptFiles(context, settings, {
    chatId: id,
    messages: [
      { id, parts, role: 'user', status: 'done', tokens: 0, day: '', model: null, summary: null },
    ],
  });
  return renderWholeProject(settings, files, parts);
}

function listProject({ registry }: ReplyContext, settings: PromptSettings, project: ProjectFiles) {
  const tablesById = nameBranchTables(registry, project.attachments, project.attachments);
  const files = project.attachments.map(({ id, name, extraction: { unit, sectionCount } }) => {
    const tableNames =
      (settings.hasTools && tablesById.get(id)?.sources.flatMap(({ names }) => names)) || [];
    return { id, name, unit, sectionCount, tableNames };
  });
  return renderProjectList(settings, files);
}
