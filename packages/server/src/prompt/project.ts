import type { AttachmentInfo } from '@satchel/plugin';
import type { AttachmentPart } from '../db/message-parts.ts';
import { countTokens } from '../text/tokens.ts';
import { formatFileReference } from './attachment-block.ts';
import { estimateImageTokens } from './budgets.ts';
import {
  createTextPiece,
  type Conversation,
  type PromptSettings,
  type RenderedProject,
} from './conversation.ts';
import { getImagePieces, renderMessageFiles } from './message-files.ts';

export interface ListedFile extends Pick<AttachmentInfo, 'id' | 'name' | 'unit'> {
  sectionCount: number | null;
  tableNames: string[];
}

/** The most tokens that a project's files, or their list, take from each request. */
export const getProjectBudget = ({ tokenBudget, limits }: PromptSettings) =>
  Math.min(Math.floor(tokenBudget * 0.4), limits.maxMessageTokens);

const opening = createTextPiece("[The files of this chat's project:]");
const closing = createTextPiece("[End of the project's files.]");
/** Covers the notes before and after the files. */
const noteTokens = 80;

/** Renders all files in full, or returns undefined if any would be truncated. */
export function renderWholeProject(
  settings: PromptSettings,
  files: Conversation['files'],
  parts: AttachmentPart[],
): RenderedProject | undefined {
  const rendered = renderMessageFiles(settings, files, { parts, tokens: 0 });
  const pieces = [opening, ...rendered.flatMap((file) => file.pieces), closing];
  const tokens = rendered.reduce((sum, file) => sum + file.textTokens, noteTokens);
  const imageTokens = getImagePieces(pieces).reduce(
    (sum, { stored }) => sum + estimateImageTokens(settings, stored),
    0,
  );
  const isTruncated = rendered.some(
    ({ isCut }, index) => isCut && parts[index]?.read.state === 'done',
  );
  if (isTruncated || tokens + imageTokens > getProjectBudget(settings)) return undefined;
  return { pieces, tokens: tokens + imageTokens, isListed: false };
}

/** Lists as many of `files` as fit the project's budget, and counts the rest. */
export function renderProjectList(settings: PromptSettings, files: ListedFile[]): RenderedProject {
  const budget = getProjectBudget(settings);
  const lines: string[] = [];
  let tokens = noteTokens;
  for (const file of files) {
    const line = formatListItem(file);
    const lineTokens = countTokens(line) + 1;
    if (tokens + lineTokens > budget) break;
    lines.push(line);
    tokens += lineTokens;
  }
  const advice = settings.hasTools ? ' Search and read them with the tools.' : '';
  const omittedCount = files.length - lines.length;
  const text = [
    `[This chat's project has these files, whose content is too long to show here.${advice}]`,
    ...lines,
    ...(omittedCount
      ? [`[${omittedCount} more files are not listed. A search covers them too.]`]
      : []),
  ].join('\n');
  return { pieces: [createTextPiece(text)], tokens, isListed: true };
}

export function formatListItem({ unit, sectionCount, tableNames, ...file }: ListedFile) {
  const details = [
    formatFileReference(file),
    (sectionCount ?? 0) > 1 && `${sectionCount} ${unit}s`,
    tableNames.length > 0 && `SQL tables: ${tableNames.join(', ')}`,
  ];
  return `- ${details.filter(Boolean).join(', ')}`;
}
