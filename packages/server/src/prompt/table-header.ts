import { callWithBlockingTimeout } from '../runtime/timeouts.ts';
import { countTokens, truncateToTokens } from '../text/tokens.ts';
import type { PromptFile, PromptSettings } from './conversation.ts';

const maxHeaderTokens = 4000;
/** The share of the token budget that the table headers of one message may take. */
const maxHeaderShare = 0.15;

/** What is shown of a file that is too large to show whole, if the model can query it. */
export const tableSampleTokens = 1500;

/** Describes the tables of `file`, one of `fileCount` in its message, if a plugin can query them. */
export function buildTableHeader(
  { plugins, tokenBudget }: PromptSettings,
  { tables }: Pick<PromptFile, 'tables'>,
  fileCount: number,
) {
  const plugin = plugins.find((candidate) => 'describeTables' in candidate);
  if (!plugin || !tables?.length) return undefined;
  const description = callWithBlockingTimeout(
    "A plugin's describeTables",
    () => plugin.describeTables?.(tables) ?? '',
  );
  const maxTokens = Math.min(maxHeaderTokens, (tokenBudget * maxHeaderShare) / fileCount);
  const truncated = truncateToTokens(description, maxTokens);
  const text = truncated === description ? description : `${truncated}… The list is cut.]`;
  return { text, tokens: countTokens(text) };
}
