import type { AttachmentView } from '@satchel/server';
import { toSatchelError } from '../error.ts';
import { createAutosave } from './autosave.ts';
import { createDraft, type Draft } from './draft.ts';
import { parsePaste, type ClipboardContent } from './paste.ts';
import { arrangeFiles, toDraftRecord } from './record.ts';
import { createSender } from './send.ts';
import {
  createDraftFile,
  createStore,
  toFileStatus,
  type Chat,
  type DraftFile,
  type DraftRecord,
  type Model,
  type ReadyFile,
  type StoredFile,
} from './state.ts';
import { syncDraft } from './sync.ts';
import { createUploads, type PrepareFile } from './uploads.ts';
import { subscribeToWarnings } from './warnings.ts';

export interface ComposerOptions extends Pick<
  Draft,
  'client' | 'settings' | 'getReasoningEffort' | 'getProjectId'
> {
  /** The initial model. `sync` replaces it with the draft's model, or else the chat's. */
  model: Model;
  /** The available models, used to resolve a saved model id. Defaults to `model` alone. */
  getModels?: () => readonly Model[];
  /** If omitted, the first text or file creates a chat. Otherwise, call `sync` to load its draft. */
  chatId?: string;
  /** Edits a sent message, in a draft that is separate from the chat's main draft. */
  edit?: {
    messageId: string;
    text: string;
    files: { attachment: AttachmentView; whole: boolean }[];
    /** Set when reopening an edit from `chats.get`'s `drafts`, so that it is not saved again. */
    isSaved?: boolean;
  };
  /** With `false`, the draft is never saved, so the chat's saved draft is not overwritten. */
  autosave?: boolean;
  prepareFile?: PrepareFile;
}

export type Composer = ReturnType<typeof createComposer>;

/** Creates a headless message composer: a view renders `state` and calls the methods. */
export function createComposer(options: ComposerOptions) {
  const { client, settings, model, getModels = () => [model], chatId, edit } = options;
  const store = createStore({
    chatId,
    model,
    text: edit?.text ?? '',
    files:
      edit?.files.map(({ attachment, whole }) =>
        createDraftFile(toFileStatus(attachment, whole)),
      ) ?? [],
    warnings: [],
    waitingFor: undefined,
    error: undefined,
    paste: undefined,
    isClosed: false,
  });
  const draft = createDraft(store, {
    client,
    settings,
    getModels,
    getReasoningEffort: options.getReasoningEffort,
    getProjectId: options.getProjectId,
    replaces: edit?.messageId,
  });
  const isSaved = edit ? edit.isSaved : !!chatId;
  const autosave = createAutosave(draft, isSaved ? toDraftRecord(draft.get()) : undefined);
  const uploads = createUploads(draft, options.prepareFile);
  const sender = createSender(draft, uploads, autosave);
  subscribeToWarnings(draft);
  const isAutosaved = options.autosave ?? true;
  // An existing chat's draft is loaded first, or a save would overwrite it.
  if (isAutosaved && (edit || !chatId)) autosave.start();

  const findFile = (key: number | undefined) => draft.get().files.find((file) => file.key === key);
  const setText = (text: string) => draft.set({ text, error: undefined });

  function removeFile(file: DraftFile) {
    // The pending message was written for this file.
    sender.cancelSend();
    return uploads.remove(file);
  }

  function addFiles(files: Iterable<File>) {
    if (settings.enabled) for (const file of files) uploads.add(file);
  }

  return {
    get state() {
      return draft.get();
    },
    /** Calls the listener immediately and after each change. Returns an unsubscribe function. */
    subscribe: draft.subscribe,

    /** Returns the chat's id, creating the chat if necessary. */
    ensureChat: draft.ensureChat,
    setText,
    setModel: (model: Model) => draft.set({ model }),
    addFiles,
    /** Attaches a file from `files.list`, with no upload. */
    addStoredFile: (file: StoredFile) => void uploads.add(file),
    /** Cancels an upload, or deletes an unsent file. A pending send is cancelled too. */
    remove: removeFile,
    /** Retries the upload of a file whose upload failed. */
    retry: uploads.retry,
    updateAttachment: draft.updateAttachment,

    /** Re-extracts a file. A failure is reported in `state.error`. */
    async readAgain({ attachment: { chatId, id } }: ReadyFile) {
      await client.attachments.readAgain
        .mutate({ chatId, attachmentId: id })
        .then(draft.updateAttachment, (cause) => draft.set({ error: toSatchelError(cause) }));
    },

    /** Requests the entire file in the prompt, up to the model's context window. */
    setWhole({ key }: DraftFile, whole: boolean) {
      const file = findFile(key);
      if (file?.status === 'ready') draft.setStatus(key, toFileStatus(file.attachment, whole));
    },

    /** Returns true if the paste was attached as files. Otherwise the view inserts it as text. */
    paste(clipboard: ClipboardContent, fileName = 'Pasted text.txt') {
      const { text, files, isLong } = parsePaste(clipboard);
      if (settings.enabled && files.length) addFiles(files);
      else if (isLong && settings.acceptedMediaTypes.includes('text/plain'))
        draft.set({ paste: { key: uploads.add(new File([text], fileName)), text } });
      else return false;
      return true;
    },

    /** Inserts a long paste at `selection`, or at the end. Returns the offset after it. */
    undoPaste(this: void, selection?: { start: number; end: number }) {
      const { paste, text } = draft.get();
      const file = findFile(paste?.key);
      if (!paste || !file) return undefined;
      const { start = text.length, end = text.length } = selection ?? {};
      void removeFile(file);
      setText(text.slice(0, start) + paste.text + text.slice(end));
      return start + paste.text.length;
    },

    ...sender,

    /** Merges in the server's draft. `pendingChat` must be a `chats.get` that has just started. */
    async sync(pendingChat?: Promise<Chat>) {
      const { chatId } = draft.get();
      if (!chatId) return;
      await syncDraft(draft, uploads, autosave, pendingChat ?? client.chats.get.query({ chatId }));
      if (isAutosaved) autosave.start();
    },

    /** Saves the draft immediately. Call it before the page or the process ends. */
    flush: autosave.flush,

    /** The draft's record if it has unsaved changes, for a view that cannot await `flush`. */
    getUnsavedRecord: autosave.getUnsavedRecord,

    /** Applies a result of `getUnsavedRecord`. Call it after `sync`. */
    restore({ text, model, files }: DraftRecord) {
      const state = draft.get();
      draft.set({
        text,
        model: model ? draft.resolveModel(model) : state.model,
        files: arrangeFiles(state.files, files),
      });
    },

    /** Cancels a pending send, and deletes the unsent files. An edit's draft is deleted too. */
    async discard(this: void) {
      sender.cancelSend();
      if (edit && chatId) {
        await autosave.enqueueWrite(async () => {
          await client.chats.discardEdit.mutate({ chatId, replaces: edit.messageId });
          draft.set({ isClosed: true });
        });
      }
      // The server has already deleted a discarded edit's files.
      const files = draft.get().files.filter((file) => !edit || 'source' in file);
      await Promise.all(files.map(uploads.remove));
    },
  };
}
