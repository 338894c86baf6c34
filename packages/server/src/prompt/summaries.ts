import { getAttachmentParts } from '../db/message-parts.ts';
import type { ModelProfile } from '../models/model.ts';
import { escapeBody, formatFileReference } from './attachment-block.ts';
import type { HistoryMessage } from './conversation.ts';

/** Splits a branch at the latest summary that this model needs. */
export function splitAtSummary(messages: HistoryMessage[], { contextTokens }: ModelProfile) {
  const end =
    1 +
    messages.findLastIndex(
      ({ summary }) => summary && contextTokens <= (summary.forWindow ?? Infinity),
    );
  const covered = messages.slice(0, end);
  return { covered, summary: covered.at(-1)?.summary?.text, recent: messages.slice(end) };
}

/** Appends the summarized messages' file names, since the model may omit them from `summary`. */
export function formatSummary(summary: string, covered: HistoryMessage[]) {
  const files = new Set(
    covered
      .flatMap(({ parts }) => getAttachmentParts(parts))
      .map((file) => `- ${formatFileReference(file)}`),
  );
  const list = files.size
    ? ['[Files attached earlier, whose content is no longer shown:]', ...files]
    : [];
  return [
    '[Summary of the conversation so far:]',
    escapeBody(summary),
    ...list,
    '[End of the summary.]',
  ].join('\n');
}
