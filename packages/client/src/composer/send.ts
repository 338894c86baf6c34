import { toSatchelError, SatchelError } from '../error.ts';
import { sleep } from '../sleep.ts';
import type { Autosave } from './autosave.ts';
import type { Draft } from './draft.ts';
import {
  getAttachmentIds,
  hasFailed,
  isUploadPending,
  getReadyFiles,
  type ReadyFile,
} from './state.ts';
import type { Uploads } from './uploads.ts';

const pollIntervalMs = 1000;

interface PendingSend {
  waitsForExtraction: boolean;
  /** The draft's text when it was queued behind a reply. */
  queuedText?: string;
}

/** Generates a random id without `crypto.randomUUID`, which is unavailable in insecure contexts. */
const generateId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export function createSender(draft: Draft, uploads: Uploads, autosave: Autosave) {
  const { client, settings, replaces } = draft;
  const { removedIds } = uploads;
  let pendingSend: PendingSend | undefined;
  let isReplying = false;
  let lastAttempt = { content: '', clientMessageId: '' };

  /** Whether further extraction would add to the file's share of the prompt. */
  const needsMoreExtraction = ({ attachment, whole }: ReadyFile) =>
    !attachment.complete && (whole || attachment.leadingTokens < settings.limits.maxFileTokens);

  const refreshAttachment = ({ attachment: { chatId, id } }: ReadyFile) =>
    client.attachments.get.query({ chatId, attachmentId: id }).then(draft.updateAttachment);

  /** Returns false if the send was cancelled while waiting. */
  async function waitUntilSendable(wait: PendingSend) {
    while (pendingSend === wait) {
      const incompleteFiles = getReadyFiles(draft.get()).filter(needsMoreExtraction);
      if (isReplying) {
        wait.queuedText ??= draft.get().text;
        draft.set({ waitingFor: 'reply' });
        await draft.waitUntil(() => pendingSend !== wait || !isReplying);
      } else if (draft.get().files.some(isUploadPending)) {
        draft.set({ waitingFor: 'uploads' });
        await draft.waitUntil(({ files }) => pendingSend !== wait || !files.some(isUploadPending));
      } else if (incompleteFiles.length && wait.waitsForExtraction) {
        draft.set({ waitingFor: 'reading' });
        const hasChanged = () => pendingSend !== wait || !wait.waitsForExtraction;
        await Promise.race([sleep(pollIntervalMs), draft.waitUntil(hasChanged)]);
        await Promise.allSettled(incompleteFiles.map(refreshAttachment));
      } else return true;
    }
    return false;
  }

  async function sendMessage(queuedText: string | undefined) {
    const state = draft.get();
    const { files, model } = state;
    // What the user has typed after a queued message may be unfinished, so it stays in the draft.
    const text =
      queuedText !== undefined && state.text.startsWith(queuedText) ? queuedText : state.text;
    for (const file of files) {
      if (file.status === 'failed') throw file.error;
      if (file.status === 'expired') throw createExpiredError(file.name);
    }
    const message = { model: model.id, text, replaces, ...getAttachmentIds(state) };
    // A retry reuses its id, in case the first attempt succeeded but its response was lost.
    const content = JSON.stringify(message);
    if (content !== lastAttempt.content) lastAttempt = { content, clientMessageId: generateId() };
    const chatId = await draft.ensureChat();
    const sent = await client.messages.send.mutate({
      ...message,
      chatId,
      reasoningEffort: draft.getReasoningEffort?.(model.id),
      clientMessageId: lastAttempt.clientMessageId,
      // Skips the server-side wait, since `waitUntilSendable` has completed or the user skipped it.
      sendNow: true,
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    });

    lastAttempt = { content: '', clientMessageId: '' };
    for (const id of message.attachmentIds) removedIds.add(id);
    autosave.markSaved({ text: '', model: model.id, files: [] });
    const current = draft.get();
    draft.set({
      text: current.text.startsWith(text) ? current.text.slice(text.length) : current.text,
      files: current.files.filter(({ key }) => !files.some((file) => file.key === key)),
      paste: undefined,
      isClosed: replaces !== undefined,
    });
    return { chatId, ...sent };
  }

  function markExpiredFile({ reason, details }: SatchelError) {
    if (reason !== 'expired' && reason !== 'gone') return;
    const file = getReadyFiles(draft.get()).find(({ name, attachment }) =>
      details.attachmentId ? attachment.id === details.attachmentId : name === details.name,
    );
    if (file) draft.setStatus(file.key, { status: 'expired', attachment: file.attachment });
  }

  /**
   * Sends the draft once the reply in progress has ended and its files are ready. Returns undefined
   * if the send is cancelled or refused; the draft is then unchanged, and `state.error` has the
   * refusal.
   */
  async function sendDraft({ waitForReading = true } = {}) {
    const { waitingFor, text } = draft.get();
    if (waitingFor === 'reply' && pendingSend) pendingSend.queuedText = text;
    if (waitingFor) return undefined;
    const wait: PendingSend = (pendingSend = { waitsForExtraction: waitForReading });
    draft.set({ error: undefined, waitingFor: 'uploads' });
    if (!(await waitUntilSendable(wait))) return undefined;
    draft.set({ waitingFor: 'server' });
    try {
      return await autosave.enqueueWrite(() => sendMessage(wait.queuedText));
    } catch (cause) {
      const error = toSatchelError(cause);
      markExpiredFile(error);
      draft.set({ error });
      return undefined;
    } finally {
      draft.set({ waitingFor: undefined });
    }
  }

  return {
    send: sendDraft,

    /** Removes the files that failed or expired, and sends the rest of the draft. */
    sendWithoutFailedFiles(this: void) {
      for (const file of draft.get().files.filter(hasFailed)) void uploads.remove(file);
      return sendDraft();
    },

    /** While `value` is true, a send is queued. A view calls this as a reply starts and ends. */
    setReplying(value: boolean) {
      if (isReplying === value) return;
      isReplying = value;
      draft.set({});
    },

    /** Stops a pending send from waiting for extraction. */
    sendNow(this: void) {
      if (pendingSend) pendingSend.waitsForExtraction = false;
      draft.set({});
    },

    cancelSend(this: void) {
      if (draft.get().waitingFor === 'server') return;
      pendingSend = undefined;
      draft.set({ waitingFor: undefined });
    },
  };
}

const createExpiredError = (name: string) =>
  new SatchelError('expired', `“${name}” has expired. Upload it again, or remove it.`, { name });
