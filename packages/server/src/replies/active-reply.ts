import type { Part } from '../db/message-parts.ts';
import type { Omission } from '../db/omission.ts';
import type { Usage } from '../db/schema/chats.ts';
import type { Limits } from '../runtime/limits.ts';
import { sanitizeJson, sanitizeText } from '../text/sanitize.ts';
import type { UsageRecorder } from './model-call.ts';

export type ActiveReply = ReturnType<typeof createActiveReply>;

/**
 * Creates the in-memory state of a streaming reply. Parts are append-only, so cursors remain valid.
 */
export function createActiveReply(
  fields: {
    id: string;
    chatId: string;
    ownerId: string;
    limits: Limits;
    recordUsage: UsageRecorder;
  },
  onChange: () => void,
) {
  const parts: Part[] = [];
  const abort = new AbortController();
  const usage: Usage = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 };
  let open: Extract<Part, { text: string }> | undefined;
  let version = 0;

  function markChanged() {
    version++;
    onChange();
  }

  return {
    ...fields,
    parts,
    usage,
    /** What the latest request lacked of the branch's files. */
    omissions: [] as Omission[],
    signal: abort.signal,
    stop: (reason?: unknown) => abort.abort(reason),
    getVersion: () => version,
    /** Settles once the reply's row is final. */
    ended: Promise.withResolvers<void>(),

    addPart(part: Part) {
      open = undefined;
      parts.push(sanitizeJson(part));
      markChanged();
    },

    /** Appends to the open part of this `type`, or starts a new one, and returns that part. */
    appendText(type: 'text' | 'reasoning', text: string) {
      const part: Extract<Part, { text: string }> = open?.type === type ? open : { type, text: '' };
      if (part !== open) parts.push((open = part));
      part.text += sanitizeText(text);
      markChanged();
      return part;
    },

    /** Makes the next `appendText` start a new part. */
    closePart: () => void (open = undefined),
  };
}
