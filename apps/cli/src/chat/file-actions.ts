import type { AttachmentPart } from '@satchel/client';
import { english as labels, listEncodings } from '@satchel/client/labels';
import { createLimitsGetter, openLocalPath } from '../local-files.ts';
import { saveDownload } from '../save-download.ts';
import { createListPrompt, promptForPath } from './prompts.ts';
import type { Screen } from './screen.ts';
import { listAttachments, type Session } from './session.ts';
import { formatFileLabel } from './transcript.ts';
import { parseTypedPath } from './typed-paths.ts';

export type FileActions = ReturnType<typeof createFileActions>;

export function createFileActions(session: Session, screen: Screen) {
  const { client } = session;
  const quitController = new AbortController();
  const activeDownloads = new Set<Promise<unknown>>();

  async function saveResponse(
    description: string,
    download: (chatId: string, signal: AbortSignal) => Promise<Response>,
  ) {
    const { chatId } = session.getComposer().state;
    if (!chatId) return screen.showNote(labels.chat.nothingToExport);
    screen.showNote(`Saving ${description}…`);
    const saved = download(chatId, quitController.signal).then(saveDownload);
    activeDownloads.add(saved);
    screen.showNote(`Saved ${await saved.finally(() => activeDownloads.delete(saved))}`);
  }

  const saveAttachment = ({ id, name }: AttachmentPart) =>
    saveResponse(name, (chatId, signal) => client.download({ chatId, attachmentId: id, signal }));

  return {
    async attachFiles(this: void) {
      const typed = await screen.openPrompt(promptForPath);
      if (typed?.trim())
        session
          .getComposer()
          .addFiles([await openLocalPath(parseTypedPath(typed), createLimitsGetter(client))]);
    },

    async removeFile(this: void) {
      const { files } = session.getComposer().state;
      const file =
        files.length > 1
          ? await screen.openPrompt(createListPrompt('Remove a file', files, ({ name }) => [name]))
          : files[0];
      // Looks up the file's current state, since its upload may have finished while the list was
      // open.
      const current = session.getComposer().state.files.find(({ key }) => key === file?.key);
      if (current) await session.getComposer().remove(current);
    },

    async saveLatestFile(this: void) {
      const latest = listAttachments(session.getMessages()).at(-1);
      return latest
        ? saveAttachment(latest)
        : screen.showNote('No message in this chat has a file.');
    },

    async saveSelectedFile(this: void) {
      const files = listAttachments(session.getMessages());
      const file = await screen.openPrompt(
        createListPrompt('Save a file', files.toReversed(), (file) => [
          formatFileLabel(files, file),
        ]),
      );
      if (file) await saveAttachment(file);
    },

    /** Re-extracts the selected file. Prompts for the encoding if it is a text file. */
    async reextractFile(this: void) {
      const { chatId } = session.getComposer().state;
      const attachments = chatId ? (await client.chats.get.query({ chatId })).attachments : [];
      const file = await screen.openPrompt(
        createListPrompt('Read a file again', attachments.toReversed(), (file) => [
          file.name,
          file.failure ?? (file.isOutdated ? labels.files.outdated : (file.encoding ?? '')),
        ]),
      );
      if (!file) return;
      const choice = file.encoding
        ? await screen.openPrompt(
            createListPrompt(labels.files.readAgainAs, listEncodings('en'), ({ label }) => [label]),
          )
        : { encoding: undefined };
      if (!choice) return;
      const input = { chatId: file.chatId, attachmentId: file.id, encoding: choice.encoding };
      session.getComposer().updateAttachment(await client.attachments.readAgain.mutate(input));
      screen.showNote(`Read ${file.name} again.`);
    },

    exportChat: () =>
      saveResponse('the chat', (chatId, signal) => client.exportChats({ chatId, signal })),

    /** Aborts active downloads, and waits until their partial files are deleted. */
    async cancelDownloads() {
      quitController.abort();
      await Promise.allSettled(activeDownloads);
    },
  };
}
