import { client } from '#lib/client.ts';
import { prepareFile } from '#lib/composer/prepare-file.ts';
import type { Workspace } from '#lib/workspace/workspace.svelte.ts';
import {
  createComposer,
  type Chat,
  type Composer,
  type ComposerOptions,
  type DraftRecord,
  type Model,
} from '@satchel/client/composer';
import { SvelteMap } from 'svelte/reactivity';
import { takeDraftBackups, writeDraftBackups } from './draft-backup.ts';
import { getReasoningEffort } from './reasoning-efforts.ts';

/** The composers of one chat: the main draft's, and one for each open edit. */
export class ChatDrafts {
  readonly main: Composer;
  /** Keyed by the id of the edited message. */
  readonly edits = new SvelteMap<string, Composer>();
  /** The composer that last had the focus, which receives dropped and pasted files. */
  active: Composer;

  #workspace: Workspace;
  /** Counts closed edits, to detect a `chats.get` response that may still list one. */
  #closedEditCount = 0;

  constructor(
    workspace: Workspace,
    chatId: string | undefined,
    model: Model,
    getProjectId: ComposerOptions['getProjectId'],
  ) {
    this.#workspace = workspace;
    this.main = this.#createComposer({ chatId, model, getProjectId });
    this.active = $state.raw(this.main);
  }

  get all() {
    return [this.main, ...this.edits.values()];
  }

  flush = () => Promise.all(this.all.map((composer) => composer.flush()));

  openEdit(chat: Chat, messageId: string, record: DraftRecord, isSaved = false) {
    const files = record.files.flatMap(({ id, whole }) => {
      const attachment = chat.attachments.find((attachment) => attachment.id === id);
      return attachment ? { attachment, whole } : [];
    });
    const composer = this.#createComposer({
      chatId: chat.id,
      model: record.model ? this.#workspace.resolveModel(record.model) : this.main.state.model,
      edit: { messageId, text: record.text, files, isSaved },
    });
    this.edits.set(messageId, composer);
    const unsubscribe = composer.subscribe(({ isClosed }) => {
      if (!isClosed) return;
      unsubscribe();
      this.edits.delete(messageId);
      this.#closedEditCount++;
    });
    return composer;
  }

  /** Merges in the server's drafts, and opens the edits that were started elsewhere. */
  async sync(pendingChat: Promise<Chat>) {
    const closedEditCount = this.#closedEditCount;
    const [chat] = await Promise.all([
      pendingChat,
      ...this.all.map((composer) => composer.sync(pendingChat)),
    ]);
    if (closedEditCount !== this.#closedEditCount) return;
    for (const { replaces, ...record } of chat.drafts) {
      if (replaces && !this.edits.has(replaces)) this.openEdit(chat, replaces, record, true);
    }
  }

  /** `chatId` is the one in the page's URL, which is what a reload opens. */
  writeBackups(chatId: string | undefined) {
    const composers = [[undefined, this.main] as const, ...this.edits];
    const backups = composers.flatMap(([replaces, composer]) => {
      const record = composer.getUnsavedRecord();
      return record && (chatId || record.text) ? { replaces, record } : [];
    });
    writeDraftBackups(this.#workspace.user.id, chatId, backups);
  }

  restoreBackups(chat: Chat | undefined) {
    for (const { replaces, record } of takeDraftBackups(this.#workspace.user.id, chat?.id)) {
      const composer = replaces ? this.edits.get(replaces) : this.main;
      if (composer) composer.restore(record);
      else if (chat && replaces) this.openEdit(chat, replaces, record);
    }
  }

  #createComposer(options: Pick<ComposerOptions, 'chatId' | 'model' | 'edit' | 'getProjectId'>) {
    const { settings } = this.#workspace;
    return createComposer({
      client,
      settings,
      getModels: () => this.#workspace.models.models,
      getReasoningEffort,
      prepareFile: (file) => prepareFile(file, settings),
      ...options,
    });
  }
}
