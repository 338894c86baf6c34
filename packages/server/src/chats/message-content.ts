import { buildTsvector } from '../text/terms.ts';
import { countTokens } from '../text/tokens.ts';
import {
  getAttachmentParts,
  joinTextParts,
  stripApprovals,
  type Part,
} from '../db/message-parts.ts';

const titleLength = 60;
/** The token overhead of a tool call, tool result or file part in a reply. */
const partTokens = 30;

export const formatCurrentDate = (timeZone?: string) =>
  new Date().toLocaleDateString('sv', { timeZone });

export function countPartTokens(parts: readonly Part[]) {
  return parts.reduce((sum, part) => {
    if ('text' in part) return sum + countTokens(part.text);
    if (part.type === 'tool-call')
      return sum + partTokens + countTokens(JSON.stringify(part.input));
    return part.type === 'tool-result' ? sum + partTokens + countTokens(part.output) : sum;
  }, 0);
}

/** Returns `parts` and the message columns that are derived from them. */
export const buildContentColumns = (parts: Part[]) => ({
  parts: stripApprovals(parts),
  tokens: countPartTokens(parts),
  terms: buildTsvector(joinTextParts(parts)),
});

export function truncateTitle(text: string) {
  const letters = [
    ...text
      .trim()
      .slice(0, 4 * titleLength)
      .replace(/\s+/g, ' '),
  ];
  const title =
    letters.length > titleLength
      ? `${letters
          .slice(0, titleLength - 1)
          .join('')
          .trimEnd()}…`
      : letters.join('');
  return title.toWellFormed();
}

export const deriveTitle = (parts: readonly Part[]) =>
  truncateTitle(
    joinTextParts(parts).trim() ||
      getAttachmentParts(parts)
        .map(({ name }) => name)
        .join(', '),
  );
