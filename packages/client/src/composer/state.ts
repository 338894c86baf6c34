import type { AttachmentView, Omission, SatchelRouter } from '@satchel/server';
import type { inferRouterOutputs } from '@trpc/server';
import type { ErrorReason, SatchelError } from '../error.ts';

type Outputs = inferRouterOutputs<SatchelRouter>;

export type AttachmentSettings = Outputs['attachments']['settings'];
export type Chat = Outputs['chats']['get'];
/** The part of a draft that the server stores. */
export type DraftRecord = Omit<Chat['drafts'][number], 'replaces'>;
export type Command = Outputs['commands'][number];
export type ModelPreview = Outputs['attachments']['preview'];
export type Model = Pick<Outputs['models']['list']['models'][number], 'id' | 'vision'>;

/** A file from `files.list`. */
export type StoredFile = Pick<Outputs['files']['list']['files'][number], 'id' | 'name' | 'size'>;
export type DraftSource = File | StoredFile;

export type FileStatus =
  | { status: 'queued'; source: DraftSource }
  /** A `progress` of 1 means that the upload is complete and extraction is running. */
  | { status: 'uploading'; source: DraftSource; progress: number }
  | { status: 'failed'; source: DraftSource; error: SatchelError }
  | { status: 'ready'; attachment: AttachmentView; whole: boolean }
  /** The server has deleted the file's blob. */
  | { status: 'expired'; attachment: AttachmentView };

/** `key` is stable across status changes. */
export type DraftFile = { key: number; name: string; size: number } & FileStatus;

export type ReadyFile = Extract<DraftFile, { status: 'ready' }>;

/** Describes content of the next request that the model will not receive, or that another model does. */
export type Warning =
  | { kind: 'cannot_see' | 'too_many_pictures' | 'evicts'; names: string[] }
  | { kind: 'viewer'; names: string[]; viewer: string }
  | { kind: 'cut'; file: ReadyFile; sectionsShown: number; hasTools: boolean; canBeWhole: boolean }
  /** About a file of an earlier message. */
  | { kind: 'earlier_file'; omission: Omission }
  /** `unchecked` means that the preview failed, and is being retried. */
  | { kind: 'will_summarise' | 'unchecked' }
  | { kind: 'unread' | 'reading_failed' | 'skipped_entries'; file: ReadyFile }
  | { kind: 'transcribed'; file: ReadyFile; model: string };

export interface ComposerState {
  /** Undefined until the first text or file creates the chat. */
  chatId: string | undefined;
  /** The chat's last finished message as of the last `sync`, which the warnings depend on. */
  lastMessageId?: string;
  model: Model;
  text: string;
  files: DraftFile[];
  warnings: Warning[];
  /** The stage that a pending send is blocked on, or undefined if no send is pending. */
  waitingFor: 'reply' | 'uploads' | 'reading' | 'server' | undefined;
  /** The error of the last send or other action. */
  error: SatchelError | undefined;
  /** A long paste that was converted to the file with `key`, kept for `undoPaste`. */
  paste: { key: number; text: string } | undefined;
  /** Whether this edit has been sent or discarded, by any client. A main draft never closes. */
  isClosed: boolean;
}

export type Store = ReturnType<typeof createStore>;

export function createStore(initial: ComposerState) {
  let state = initial;
  const listeners = new Set<(state: ComposerState) => void>();

  function setState(change: Partial<ComposerState>) {
    state = { ...state, ...change };
    for (const listener of listeners) listener(state);
  }

  function subscribe(listener: (state: ComposerState) => void) {
    listeners.add(listener);
    listener(state);
    return () => void listeners.delete(listener);
  }

  function setStatus(key: number, status: FileStatus) {
    setState({
      files: state.files.map((file) => (file.key === key ? createDraftFile(status, key) : file)),
    });
  }

  return {
    get: () => state,
    set: setState,
    subscribe,
    setStatus,

    /** Replaces the metadata of `attachment`, if it is in the draft. */
    updateAttachment(this: void, attachment: AttachmentView) {
      const file = getReadyFiles(state).find((file) => file.attachment.id === attachment.id);
      if (file) setStatus(file.key, toFileStatus(attachment, file.whole));
    },

    async waitUntil(predicate: (state: ComposerState) => boolean) {
      const { promise, resolve } = Promise.withResolvers<void>();
      await promise.finally(subscribe((state) => void (predicate(state) && resolve())));
    },
  };
}

let lastKey = 0;

export function createDraftFile(status: FileStatus, key = ++lastKey): DraftFile {
  const { name, size } = 'source' in status ? status.source : status.attachment;
  return { key, name, size, ...status };
}

export const toFileStatus = (attachment: AttachmentView, whole = false): FileStatus =>
  attachment.state === 'expired' || attachment.state === 'deleted'
    ? { status: 'expired', attachment }
    : { status: 'ready', attachment, whole };

export const isUploadPending = ({ status }: DraftFile) =>
  status === 'queued' || status === 'uploading';

export const hasFailed = ({ status }: DraftFile) => status === 'failed' || status === 'expired';

/** The refusals that the same file would get again. */
const permanentReasons = new Set<ErrorReason>([
  'unsupported_type',
  'too_large',
  'too_complex',
  'unreadable',
  'password_protected',
  'empty',
  'no_text',
]);

export const canRetry = (file: DraftFile) =>
  file.status === 'failed' && !permanentReasons.has(file.error.reason);

/** Lists each file that has the same content as an earlier one in the draft. */
export function listDuplicates(state: ComposerState) {
  const groups = Map.groupBy(getReadyFiles(state), ({ attachment }) => attachment.fileId);
  return [...groups.values()].flatMap(([original, ...copies]) =>
    original ? copies.map((file) => ({ file, original })) : [],
  );
}

export const getReadyFiles = ({ files }: ComposerState) =>
  files.filter((file) => file.status === 'ready');

/** Returns the file ids in `state` as input for `messages.send` and `attachments.preview`. */
export function getAttachmentIds(state: ComposerState) {
  const files = getReadyFiles(state);
  return {
    attachmentIds: files.map(({ attachment }) => attachment.id),
    wholeIds: files.filter(({ whole }) => whole).map(({ attachment }) => attachment.id),
  };
}
