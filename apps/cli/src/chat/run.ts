import { isKeyRelease, matchesKey } from '@earendil-works/pi-tui';
import { SatchelError, type SatchelClient } from '@satchel/client';
import { setTimeout as sleep } from 'node:timers/promises';
import { createChatActions } from './chat-actions.ts';
import { createFileActions } from './file-actions.ts';
import { getFooterHints, formatHelp, createKeyBindings } from './keys.ts';
import { createScreen } from './screen.ts';
import { openSession } from './session.ts';

const flushTimeoutMs = 1000;

/** Runs the terminal chat until the user quits. */
export async function runChat(client: SatchelClient, start: { chatId?: string; model?: string }) {
  const session = await openSession(client, start);
  const screen = createScreen(session, (): string[] => getFooterHints(session, bindings));
  const [chats, files] = [createChatActions(session, screen), createFileActions(session, screen)];
  const bindings = createKeyBindings(session, chats, files);
  const commands = {
    new: () => session.open(),
    model: chats.chooseModel,
    export: files.exportChat,
    help: () => screen.showNote(formatHelp(session, bindings)),
  };
  const quit = Promise.withResolvers<SatchelError | void>();

  /** Does not await `action`, so that key handling never blocks. */
  function runAction(action: () => unknown) {
    screen.showNote();
    Promise.try(action).catch(screen.showError);
    return { consume: true };
  }

  const { tui, editor } = screen;
  editor.onSubmit = (text) => {
    editor.addToHistory(text);
    runAction(() => chats.submitInput(text, commands));
  };
  tui.addInputListener((key) => {
    if (isKeyRelease(key)) return undefined;
    if (matchesKey(key, 'ctrl+c')) return runAction(quit.resolve);
    if (screen.isPromptOpen() || editor.isShowingAutocomplete()) return undefined;
    const binding = bindings.find((binding) => matchesKey(key, binding.key));
    return binding && runAction(binding.run);
  });
  session.events.on('failure', (error) => {
    // The key was deleted, so every further request would fail too.
    if (error instanceof SatchelError && error.reason === 'unauthorized') quit.resolve(error);
    else screen.showError(error);
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => quit.resolve());

  tui.start();
  const fatalError = await quit.promise;
  session.getComposer().cancelSend();
  await Promise.all([
    files.cancelDownloads(),
    Promise.race([session.getComposer().flush(), sleep(flushTimeoutMs)]),
  ]);
  await tui.terminal.drainInput();
  tui.stop();
  if (fatalError) throw fatalError;
}
