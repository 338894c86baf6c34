import { getErrorMessage } from './errors.ts';

interface Question {
  title: string;
  warning: string;
  action: string;
  answer(isConfirmed: boolean): void;
}

/** The global state that `Notices.svelte` renders. */
export const notices: { announcements: { text: string }[]; toast?: string; question?: Question } =
  $state({
    announcements: [],
  });

const toastMs = 6000;
let toastTimer: ReturnType<typeof setTimeout>;

/** Announces `text` to screen readers through a live region. */
export function announce(text: string) {
  notices.announcements.push({ text });
  setTimeout(() => notices.announcements.shift(), toastMs);
}

export function showToast(text: string) {
  notices.toast = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (notices.toast = undefined), toastMs);
}

/** Runs an action that has no inline error display, and shows its error as a toast. */
export async function runWithErrorToast(action: () => unknown) {
  try {
    await action();
  } catch (error) {
    showToast(getErrorMessage(error));
  }
}

/** Shows a confirmation dialog, and runs `action` if the user accepts. */
export function confirmAction(question: Omit<Question, 'answer'>, action: () => Promise<unknown>) {
  notices.question = {
    ...question,
    answer(isConfirmed) {
      notices.question = undefined;
      if (isConfirmed) void runWithErrorToast(action);
    },
  };
}
