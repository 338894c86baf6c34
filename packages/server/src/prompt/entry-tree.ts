import { formatEntryTree } from '@satchel/plugin';
import { countTokens, truncateToTokens } from '../text/tokens.ts';
import type { PromptFile, PromptSettings } from './conversation.ts';

const maxTreeTokens = 6000;
/** The share of the token budget that the trees of one message may take. */
const maxTreeShare = 0.1;
/** Paths and sizes tokenize more densely than prose. */
const charsPerToken = 2.5;

/** Lists the files of a container, which is one of `fileCount` files in its message. */
export function buildEntryTree(
  { tokenBudget }: PromptSettings,
  { entries }: Pick<PromptFile, 'entries'>,
  fileCount: number,
) {
  if (!entries) return undefined;
  const maxTokens = Math.min(maxTreeTokens, (tokenBudget * maxTreeShare) / fileCount);
  const tree = formatEntryTree(entries, maxTokens * charsPerToken).join('\n');
  const truncated = truncateToTokens(tree, maxTokens);
  const ending = truncated === tree ? '' : '… The list is cut.';
  const text = `[Files inside it (${entries.length}):\n${truncated}${ending}]`;
  return { text, tokens: countTokens(text) };
}
