import { SatchelError, type SatchelClient } from '@satchel/client';
import {
  createComposer,
  isUploadPending,
  type Composer,
  type ComposerState,
} from '@satchel/client/composer';
import { describeWarning, english as labels } from '@satchel/client/labels';
import { once } from 'node:events';
import { findModel } from '../models.ts';
import { writeStderr } from '../output.ts';

interface Question {
  /** If omitted, a new chat is created. */
  chatId?: string;
  model?: string;
  text: string;
  files: File[];
  whole?: boolean;
  signal: AbortSignal;
}

/** Uploads the files and sends the message. On failure, deletes the uploads and any new chat. */
export async function sendQuestion(client: SatchelClient, question: Question) {
  const { chatId, signal } = question;
  const [chat, { models, defaultModel }, settings] = await Promise.all([
    chatId === undefined ? undefined : client.chats.get.query({ chatId }),
    client.models.list.query(),
    client.attachments.settings.query(),
  ]);
  if (question.files.length && !settings.enabled) throw new Error('This server takes no files.');
  const fallbackModelId = models.find(({ id }) => id === chat?.model)?.id ?? defaultModel;
  const model = findModel(models, question.model ?? fallbackModelId);

  const composer = createComposer({ client, settings, model, chatId, autosave: false });
  const rejectOnAbort = async () => {
    if (!signal.aborted) await once(signal, 'abort');
    throw new SatchelError('aborted', 'It was cancelled.');
  };
  try {
    const sent = await Promise.race([composeAndSendMessage(composer, question), rejectOnAbort()]);
    return { ...sent, model: model.id };
  } catch (error) {
    await composer.discard();
    const createdChatId = chat ? undefined : composer.state.chatId;
    if (createdChatId) await client.chats.delete.mutate({ chatId: createdChatId }).catch(() => {});
    throw error;
  }
}

async function composeAndSendMessage(
  composer: Composer,
  { text, files, whole = false, signal }: Question,
) {
  async function waitUntil(predicate: (state: ComposerState) => boolean) {
    const { promise, resolve } = Promise.withResolvers<void>();
    await promise.finally(composer.subscribe((state) => void (predicate(state) && resolve())));
    signal.throwIfAborted();
  }

  composer.addFiles(files);
  await waitUntil((state) => !state.files.some(isUploadPending));
  for (const file of composer.state.files) {
    if (file.status === 'failed') throw file.error;
    composer.setWhole(file, whole);
  }
  // The warnings for the last file arrive asynchronously.
  const { warnings: earlier } = composer.state;
  if (files.length) await waitUntil(({ warnings }) => warnings !== earlier);
  printWarnings(composer);

  composer.setText(text);
  const sent = await composer.send();
  if (!sent) throw composer.state.error ?? new Error('The question was not sent.');
  return sent;
}

/** Prints each warning once. Background extraction may add warnings while the send is pending. */
function printWarnings(composer: Composer) {
  const printedKeys = new Set<string>();
  composer.subscribe(({ warnings }) => {
    for (const warning of warnings) {
      const subject = `${warning.kind} ${'file' in warning ? warning.file.key : 'omission' in warning ? warning.omission.name : ''}`;
      if (!printedKeys.has(subject)) writeStderr(describeWarning(labels, warning));
      printedKeys.add(subject);
    }
  });
}
