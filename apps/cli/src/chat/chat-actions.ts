import { parseCommand } from '@satchel/client/composer';
import { english as labels } from '@satchel/client/labels';
import { createListPrompt } from './prompts.ts';
import type { Screen } from './screen.ts';
import type { Session } from './session.ts';
import { manageTools } from './tool-actions.ts';

export type ChatActions = ReturnType<typeof createChatActions>;

export function createChatActions(session: Session, screen: Screen) {
  const { client, getComposer } = session;

  async function listAllChats() {
    let page = await client.chats.list.query({ limit: 200 });
    const { chats } = page;
    while (page.nextCursor) {
      page = await client.chats.list.query({ limit: 200, cursor: page.nextCursor });
      chats.push(...page.chats);
    }
    return chats;
  }

  return {
    manageTools: () => manageTools(session, screen),

    async chooseChat(this: void) {
      const chat = await screen.openPrompt(
        createListPrompt('Open a chat', await listAllChats(), ({ title, updatedAt }) => [
          title || labels.sidebar.untitled,
          new Date(updatedAt).toLocaleString(),
        ]),
      );
      if (chat) await session.open(chat.id);
    },

    async chooseModel(this: void, named = '') {
      const model =
        session.models.find(({ id }) => id === named) ??
        (await screen.openPrompt(
          createListPrompt('Choose a model', session.models, ({ id, vision }) => [
            id,
            vision ? 'sees images' : '',
          ]),
        ));
      if (model) getComposer().setModel(model);
    },

    /** Sends `text`, or runs its handler if it is a client command. */
    async submitInput(text: string, handlers: Record<string, (argument: string) => unknown>) {
      const command = parseCommand(session.commands, text);
      if (command?.runsIn === 'client') {
        const run = handlers[command.name];
        if (!run) throw new Error(`/${command.name} needs a newer version of this program.`);
        return void (await run(command.argument));
      }
      // The editor clears itself on submit, so restore the text until the server accepts it.
      getComposer().setText(text);
      if (getComposer().state.waitingFor === 'reading') getComposer().sendNow();
      else if (text || getComposer().state.files.length) await getComposer().send();
    },

    async stopReply(this: void) {
      const { chatId, waitingFor } = getComposer().state;
      if (waitingFor) getComposer().cancelSend();
      else if (chatId) await client.messages.stop.mutate({ chatId });
    },

    /** Retries failed uploads and extractions, or if there are none, regenerates the last reply. */
    async retryFilesOrReply(this: void) {
      const { chatId, files, model } = getComposer().state;
      const failed = files.filter(
        (file) => file.status === 'failed' || (file.status === 'ready' && file.attachment.failure),
      );
      for (const file of failed) {
        if (file.status === 'ready') await getComposer().readAgain(file);
        else getComposer().retry(file);
      }
      const last = session.getMessages().at(-1);
      if (!failed.length && chatId && last)
        await client.messages.regenerate.mutate({ chatId, replyId: last.id, model: model.id });
    },
  };
}
