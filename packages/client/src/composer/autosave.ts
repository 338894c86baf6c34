import type { Draft } from './draft.ts';
import { isJsonEqual, toDraftRecord } from './record.ts';
import type { DraftRecord } from './state.ts';

const typingDebounceMs = 400;

export type Autosave = ReturnType<typeof createAutosave>;

/**
 * Saves the draft on the server after each change. `saved` is the record that the server is known
 * to have, or undefined if it has none.
 */
export function createAutosave(draft: Draft, saved: DraftRecord | undefined) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let isStarted = false;

  /** Serializes writes, since a save that completed after a send would restore the sent draft. */
  function enqueueWrite<Result>(write: () => Promise<Result>) {
    const result = queue.then(write);
    queue = result.catch(() => {});
    return result;
  }

  function getUnsavedRecord() {
    const state = draft.get();
    const record = toDraftRecord(state);
    return !isStarted || state.isClosed || isJsonEqual(record, saved) ? undefined : record;
  }

  async function saveRecord() {
    const record = getUnsavedRecord();
    // A model selection without text does not create a chat.
    if (!record || (!draft.get().chatId && !record.text)) return;
    const { client, replaces } = draft;
    const chatId = await draft.ensureChat();
    const model = record.model ?? undefined;
    await client.chats.saveDraft.mutate({ ...record, chatId, replaces, model });
    saved = record;
  }

  /** Ignores a failure, since the record stays unsaved and the next flush retries it. */
  function flushDraft() {
    clearTimeout(timer);
    return enqueueWrite(saveRecord).catch(() => {});
  }

  return {
    enqueueWrite,
    flush: flushDraft,
    getUnsavedRecord,
    getSavedRecord: () => saved,
    markSaved: (record: DraftRecord) => void (saved = record),

    /** Debounces typing only. Any other change is saved immediately. */
    start() {
      if (isStarted) return;
      let previous = { text: draft.get().text, key: '' };
      isStarted = true;
      draft.subscribe((state) => {
        const { text, ...rest } = toDraftRecord(state);
        const key = JSON.stringify([state.chatId, rest]);
        if (key !== previous.key) void flushDraft();
        else if (text !== previous.text) {
          clearTimeout(timer);
          timer = setTimeout(() => void flushDraft(), typingDebounceMs);
        }
        previous = { text, key };
      });
    },
  };
}
