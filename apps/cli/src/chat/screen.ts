import {
  CombinedAutocompleteProvider,
  Editor,
  ProcessTerminal,
  TuiMainScreen,
  wrapTextWithAnsi,
  type Component,
} from '@earendil-works/pi-tui';
import { english as labels } from '@satchel/client/labels';
import { getErrorMessage } from '../failures.ts';
import { sanitizeText, sanitizeLine } from '../output.ts';
import { renderDraft } from './draft-lines.ts';
import type { Prompt } from './prompts.ts';
import type { Session } from './session.ts';
import { danger, dim, editorTheme, warning } from './theme.ts';
import { renderTranscript } from './transcript.ts';

export type Screen = ReturnType<typeof createScreen>;

/** Renders a session into the terminal's scrollback. `getHints` returns the footer's key hints. */
export function createScreen(session: Session, getHints: () => string[]) {
  const tui = new TuiMainScreen(new ProcessTerminal());
  const editor = createEditor(tui, session);
  const requestRender = () => tui.requestRender();
  let prompt: Component | undefined;
  let note: string | undefined;

  function renderScreen(width: number) {
    const { state } = session.getComposer();
    const wrapLines = (...lines: (string | undefined | false)[]) =>
      lines.flatMap((line) => (line ? wrapTextWithAnsi(line, width) : []));
    return [
      ...renderTranscript(session.getMessages(), width),
      ...wrapLines(
        note,
        !session.isConnected() && warning(labels.common.connectionLost),
        ...renderDraft(state),
      ),
      ...(prompt ?? editor).render(width),
      ...wrapLines(
        dim(sanitizeLine(`${session.getTitle() || labels.sidebar.newChat} · ${state.model.id}`)),
        !prompt && dim(getHints().join(' · ')),
      ),
    ];
  }

  function setNote(text: string | undefined) {
    note = text;
    requestRender();
  }

  function setFocus(component: Component | undefined) {
    prompt = component;
    tui.setFocus(component ?? editor);
    requestRender();
  }

  tui.addChild({ render: renderScreen, invalidate: () => editor.invalidate() });
  setFocus(undefined);
  session.events.on('change', requestRender);

  return {
    tui,
    editor,
    isPromptOpen: () => !!prompt,
    /** Shows a note until the next action. */
    showNote: (text?: string) => setNote(text && sanitizeText(text)),
    showError: (error: unknown) => setNote(danger(sanitizeLine(getErrorMessage(error)))),

    openPrompt: <Answer>(question: Prompt<Answer>) =>
      new Promise<Answer | undefined>((resolve) => {
        const resolveAnswer = (value?: Answer) => {
          setFocus(undefined);
          resolve(value);
        };
        setFocus(question(resolveAnswer, requestRender));
      }),
  };
}

/** Creates an editor whose text is synchronized with the composer in both directions. */
function createEditor(tui: TuiMainScreen, session: Session) {
  const editor = new Editor(tui, editorTheme);
  let editorText = '';
  let isSyncing = false;

  function syncFromComposer() {
    const { text } = session.getComposer().state;
    if (text === editorText) return;
    isSyncing = true;
    editor.setText(sanitizeText((editorText = text)));
    isSyncing = false;
  }

  editor.onChange = () => {
    if (!isSyncing) session.getComposer().setText((editorText = editor.getExpandedText()));
  };
  session.events.on('change', syncFromComposer);
  syncFromComposer();

  const commands = session.commands.map(({ name, description }) => ({
    name: sanitizeLine(name),
    description: sanitizeLine(description),
  }));
  const provider = new CombinedAutocompleteProvider(commands, '.');
  editor.setAutocompleteProvider({
    // Completes commands only, since a path in a message does not attach the file.
    getSuggestions: async (lines, line, column, { signal }) =>
      /^\/\w*$/.test(lines.join('\n'))
        ? provider.getSuggestions(lines, line, column, { signal })
        : null,
    applyCompletion: (...completion) => provider.applyCompletion(...completion),
  });
  return editor;
}
