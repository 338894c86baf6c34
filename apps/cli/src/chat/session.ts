import {
  applyReplyUpdate,
  type AttachmentAddress,
  type Part,
  type UserEvent,
  type SatchelClient,
} from '@satchel/client';
import { createComposer, getAttachmentIds, type Chat } from '@satchel/client/composer';
import { EventEmitter } from 'node:events';
import { findModel } from '../models.ts';

export type Session = Awaited<ReturnType<typeof openSession>>;

/**
 * Manages the open chat and its composer, synchronized with the server. Independent of rendering.
 */
export async function openSession(
  client: SatchelClient,
  start: { chatId?: string; model?: string },
) {
  const [settings, commands, { models, defaultModel }] = await Promise.all([
    client.attachments.settings.query(),
    client.commands.query(),
    client.models.list.query(),
  ]);
  const events = new EventEmitter<{ change: []; failure: [unknown] }>();
  const emitChange = () => void events.emit('change');
  const model = findModel(models, start.model ?? defaultModel);

  /** Streamed parts by reply id, which are newer than those from `chats.get`. */
  const streaming = new Map<string, Part[]>();
  const getModels = () => models;
  let composer = createComposer({ client, settings, model, getModels });
  let unsubscribe = composer.subscribe(emitChange);
  let chat: Chat | undefined;
  let [isConnected, loadCount] = [true, 0];

  async function openChat(chatId?: string) {
    const opened = chatId ? await client.chats.get.query({ chatId }) : undefined;
    void composer.flush();
    unsubscribe();
    loadCount++;
    chat = opened;
    const { model } = composer.state;
    composer = createComposer({ client, settings, model, getModels, chatId });
    unsubscribe = composer.subscribe(emitChange);
    if (opened) await composer.sync(Promise.resolve(opened));
  }

  async function reloadChat() {
    const { chatId } = composer.state;
    if (!chatId) return;
    const [loading, loadNumber] = [client.chats.get.query({ chatId }), ++loadCount];
    const [loaded] = await Promise.all([loading, composer.sync(loading)]);
    if (loadNumber === loadCount) chat = loaded;
    emitChange();
  }

  async function reloadAttachment({ chatId, attachmentId }: AttachmentAddress) {
    if (!getAttachmentIds(composer.state).attachmentIds.includes(attachmentId)) return;
    composer.updateAttachment(await client.attachments.get.query({ chatId, attachmentId }));
  }

  async function handleEvent(event: UserEvent) {
    if (event.type === 'sync') streaming.clear();
    if (event.type === 'reply-started') streaming.set(event.replyId, []);
    if (event.type === 'reply') {
      const { replyId, update } = event;
      streaming.set(replyId, applyReplyUpdate(streaming.get(replyId) ?? [], update));
      if (update.type !== 'end') return emitChange();
    }
    const isCurrentChat = 'chatId' in event && event.chatId === composer.state.chatId;
    if (event.type !== 'sync' && !isCurrentChat) return;
    if (event.type === 'attachment' && event.change === 'updated') return reloadAttachment(event);
    await (event.type === 'chat' && event.deleted ? openChat() : reloadChat());
  }

  if (start.chatId) await openChat(start.chatId);
  if (start.model) composer.setModel(model);
  // Network errors are ignored, since the `sync` event after reconnecting reloads the chat.
  const emitFailure = (error: Error & { reason?: string }) =>
    void (error.reason === 'network' || events.emit('failure', error));
  client.events.subscribe(undefined, {
    onData: (event) => void handleEvent(event).catch(emitFailure),
    onError: emitFailure,
    onConnectionStateChange({ state, error }) {
      isConnected = state === 'pending' || !error;
      emitChange();
    },
  });

  return {
    client,
    settings,
    commands,
    models,
    events,
    open: openChat,
    getComposer: () => composer,
    getTitle: () => chat?.title,
    isConnected: () => isConnected,
    getMessages: () =>
      (chat?.messages ?? []).map((message) => ({
        ...message,
        parts: (message.status === 'streaming' && streaming.get(message.id)) || message.parts,
      })),
  };
}

export type Message = ReturnType<Session['getMessages']>[number];

/** Lists the attachments of `messages`, in display order. */
export const listAttachments = (messages: Message[]) =>
  messages.flatMap(({ parts }) => parts.filter((part) => part.type === 'attachment'));
