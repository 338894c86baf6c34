import { client } from '#lib/client.ts';
import { t } from '#lib/language.svelte.ts';
import { announce } from '#lib/ui/notices.svelte.ts';
import { Query } from '#lib/ui/query.svelte.ts';
import {
  isAttachmentUpdate,
  type ReplySnapshot,
  type TabEvent,
} from '#lib/workspace/shared-events.ts';
import type { Workspace } from '#lib/workspace/workspace.svelte.ts';
import type { AttachmentAddress, AttachmentView } from '@satchel/client';
import type { Chat, Model } from '@satchel/client/composer';
import type { PreviewTarget } from '@satchel/plugin/preview';
import { createContext } from 'svelte';
import { ChatDrafts } from './chat-drafts.svelte.ts';
import { toDraftRecord, type Message } from './messages.ts';
import { getReasoningEffort } from './reasoning-efforts.ts';

export const [getChat, setChat] = createContext<OpenChat>();

/** The state of a chat in this tab: stored messages, the streaming reply and the composers. */
export class OpenChat {
  id: string | undefined = $state();
  readonly drafts: ChatDrafts;
  readonly stored = new Query(() => this.#loadChat());
  /** All files of the chat's project, of which `stored` has only those that a message mentions. */
  readonly projectFiles = new Query(async () =>
    this.project ? (await client.chats.get.query({ chatId: this.project.id })).attachments : [],
  );
  panel: (PreviewTarget & { attachmentId: string }) | undefined = $state.raw();
  /** The search result to scroll to. */
  searchTarget: { messageId: string; terms: string[] } | undefined = $state.raw();
  /** The project in which a new chat will be created. */
  initialProjectId: string | undefined = $state();
  isDeleted = $state(false);
  isVisible = false;

  #workspace: Workspace;
  #streamedReply: ReplySnapshot | undefined = $state.raw();
  #endedReplyId: string | undefined = $state();
  /** Unlike `#endedReplyId`, it does not wait for a frame, which a hidden tab never gets. */
  #lastEndedReplyId: string | undefined;
  #nextFrame = 0;
  /** Undefined while a new chat follows the default model. */
  #modelId: string | undefined = $state();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing renders this cache.
  #attachmentQueries = new Map<string, Query<void>>();

  constructor(workspace: Workspace, chatId: string | undefined) {
    this.#workspace = workspace;
    this.drafts = new ChatDrafts(workspace, chatId, this.model, () => this.project?.id);
    this.drafts.main.subscribe(({ chatId, model }) => {
      this.id = chatId;
      if (chatId) this.#modelId = model.id;
    });
  }

  get messages() {
    return this.stored.value?.messages ?? [];
  }

  /** A project and a snapshot are opened in the same way, for their files and messages. */
  get kind() {
    return this.stored.value?.kind ?? 'chat';
  }

  get project() {
    const { value } = this.stored;
    return this.#workspace.findProject(value ? value.projectId : this.initialProjectId);
  }

  get isReplying() {
    const last = this.messages.at(-1);
    return last?.status === 'streaming' && last.id !== this.#endedReplyId;
  }

  get model() {
    return this.#workspace.resolveModel(this.#modelId ?? this.#workspace.models.defaultModel);
  }

  /** Whether it has files that are not uploaded, and so must not be evicted from the cache. */
  get isBusy() {
    return this.drafts.all.some(({ state }) => state.files.some((file) => 'source' in file));
  }

  selectModel(model: Model) {
    this.#modelId = model.id;
    for (const composer of this.drafts.all) composer.setModel(model);
  }

  /** The files of the chat, and those of its project that are loaded. */
  get files() {
    const own = this.stored.value?.attachments ?? [];
    const inherited = this.projectFiles.value?.filter(
      ({ id, chatId }) => chatId === this.project?.id && !own.some((file) => file.id === id),
    );
    return inherited?.length ? [...own, ...inherited] : own;
  }

  file(attachmentId: unknown) {
    return this.files.find(({ id }) => id === attachmentId);
  }

  /** Returns undefined for a file that was deleted. */
  findAvailableFile(attachmentId: unknown) {
    const file = this.file(attachmentId);
    return file?.state === 'deleted' ? undefined : file;
  }

  canChange({ chatId }: AttachmentView) {
    return this.kind !== 'snapshot' && this.#workspace.findProject(chatId)?.role !== 'reader';
  }

  /** Merges the streamed parts into a stored message. */
  withStreamedParts(message: Message): Message {
    if (message.status !== 'streaming' || this.#streamedReply?.replyId !== message.id)
      return message;
    return { ...message, ...this.#streamedReply.end, parts: this.#streamedReply.parts };
  }

  handleEvent(event: TabEvent) {
    if (event.type === 'sync') void this.drafts.flush();
    if (event.type === 'reply' && event.end) {
      this.#lastEndedReplyId = event.replyId;
      this.#updateQueue(this.messages);
    }
    if (event.type === 'reply') this.#scheduleRender(event);
    else if (event.type === 'chat' && event.deleted) this.isDeleted = true;
    else if (event.type === 'project' && event.isRevoked && event.projectId === this.id)
      this.isDeleted = true;
    else if (!this.isVisible) return;
    else if (event.type === 'project' && this.panel)
      void Promise.all([this.stored.reload(), this.projectFiles.reload()]);
    else if (isAttachmentUpdate(event)) this.#reloadAttachment(event);
    else void this.stored.reload();
  }

  showFile = (attachmentId: string, target?: PreviewTarget) => {
    this.panel = { attachmentId, ...target };
  };

  edit(message: Message) {
    const chat = this.stored.value;
    if (chat) this.drafts.active = this.drafts.openEdit(chat, message.id, toDraftRecord(message));
  }

  async readAgain({ chatId, id: attachmentId }: AttachmentView, encoding?: string) {
    this.#updateAttachment(
      await client.attachments.readAgain.mutate({ chatId, attachmentId, encoding }),
    );
  }

  regenerate = (replyId: string, withoutImages = false) =>
    this.#mutateAndReload((chatId) =>
      client.messages.regenerate.mutate({
        chatId,
        replyId,
        model: this.model.id,
        reasoningEffort: getReasoningEffort(this.model.id),
        withoutImages,
      }),
    );

  stop = () => {
    // The end of the reply would otherwise release a queued message.
    for (const composer of this.drafts.all) composer.cancelSend();
    return this.#mutateAndReload((chatId) => client.messages.stop.mutate({ chatId }));
  };

  selectBranch = (messageId: string) =>
    this.#mutateAndReload((chatId) => client.chats.selectBranch.mutate({ chatId, messageId }));

  /** Opens the branch that contains a search result. `Conversation` then scrolls to `terms`. */
  async showSearchResult(messageId: string, terms: string[]) {
    await this.stored.reload();
    if (!this.messages.some(({ id }) => id === messageId)) await this.selectBranch(messageId);
    this.searchTarget = { messageId, terms };
  }

  /** Makes the composers queue their messages while the last of `messages` is being written. */
  #updateQueue(messages: Message[]) {
    const last = messages.at(-1);
    const isReplying = last?.status === 'streaming' && last.id !== this.#lastEndedReplyId;
    for (const composer of this.drafts.all) composer.setReplying(isReplying);
  }

  /** Renders only the latest snapshot per animation frame, so that a slow device does not lag. */
  #scheduleRender(snapshot: ReplySnapshot) {
    cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = requestAnimationFrame(() => {
      this.#streamedReply = snapshot;
      if (!snapshot.end) return;
      this.#endedReplyId = snapshot.replyId;
      if (this.isVisible) announce(t.chat.replyEnded);
    });
  }

  async #mutateAndReload(mutate: (chatId: string) => Promise<unknown>) {
    if (this.id) await mutate(this.id);
    await this.stored.reload();
  }

  async #loadChat(): Promise<Chat | undefined> {
    const pendingChat = this.id ? client.chats.get.query({ chatId: this.id }) : undefined;
    if (pendingChat) await this.drafts.sync(pendingChat);
    const chat = await pendingChat;
    this.drafts.restoreBackups(chat);
    this.#updateQueue(chat?.messages ?? []);
    if (!chat && this.drafts.main.state.text) this.#modelId = this.drafts.main.state.model.id;
    return chat;
  }

  #reloadAttachment({ chatId, attachmentId }: AttachmentAddress) {
    const query =
      this.#attachmentQueries.get(attachmentId) ??
      new Query(async () => {
        // A `chats.get` in flight may predate the event, and would overwrite the update.
        await this.stored.waitUntilIdle();
        this.#updateAttachment(await client.attachments.get.query({ chatId, attachmentId }));
      });
    this.#attachmentQueries.set(attachmentId, query);
    void query.reload();
  }

  #updateAttachment(attachment: AttachmentView) {
    for (const composer of this.drafts.all) composer.updateAttachment(attachment);
    const chat = this.stored.value;
    if (!chat) return;
    const attachments = chat.attachments.map((other) =>
      other.id === attachment.id ? attachment : other,
    );
    this.stored.value = { ...chat, attachments };
  }
}
