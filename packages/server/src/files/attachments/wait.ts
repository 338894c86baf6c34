import type { FileContext } from '../context.ts';
import {
  isAvailable,
  selectScopeAttachments,
  selectScopeProgress,
  type Attachment,
  type AttachmentProgress,
  type AttachmentScope,
} from './find.ts';

export interface WaitOptions<Row> {
  isReady: (row: Row) => boolean;
  timeoutMs: number;
  signal?: AbortSignal;
}

/** Loads rows once `isReady` holds for each, or as they are after `timeoutMs`. */
async function waitForRows<Row>(
  { events, shutdownSignal }: FileContext,
  { chat }: AttachmentScope,
  loadRows: () => Promise<Row[]>,
  { isReady, timeoutMs, signal }: WaitOptions<Row>,
) {
  const deadline = performance.now() + timeoutMs;
  const signals = AbortSignal.any([shutdownSignal, ...(signal ? [signal] : [])]);
  for await (const _ of events.watchTopic(`user:${chat.ownerId}`, signals)) {
    const rows = await loadRows();
    if (rows.every(isReady) || performance.now() > deadline) return rows;
  }
  throw signals.reason;
}

export function waitForAttachments(
  context: FileContext,
  scope: AttachmentScope,
  ids: string[],
  options: WaitOptions<Attachment>,
) {
  const loadRows = async () =>
    (await selectScopeAttachments(context.db, scope, ids)).filter(isAvailable);
  return waitForRows(context, scope, loadRows, options);
}

export const waitForProgress = (
  context: FileContext,
  scope: AttachmentScope,
  ids: string[] | undefined,
  options: WaitOptions<AttachmentProgress>,
) => waitForRows(context, scope, () => selectScopeProgress(context.db, scope, ids), options);
