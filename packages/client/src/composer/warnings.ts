import type { Omission } from '@satchel/server';
import { toSatchelError, type ErrorReason } from '../error.ts';
import type { Draft } from './draft.ts';
import {
  getAttachmentIds,
  getReadyFiles,
  type ComposerState,
  type ModelPreview,
  type Warning,
} from './state.ts';

const debounceMs = 400;
/** Typing triggers a new preview each time the text's length changes by this many characters. */
const textLengthStep = 200;
const retryDelaysMs = [1000, 3000, 10_000, 30_000];
const transientReasons = new Set<ErrorReason>(['network', 'unavailable', 'busy', 'internal']);

/**
 * Recomputes `warnings` from `attachments.preview` whenever the text, the files, the model or the
 * branch changes.
 */
export function subscribeToWarnings(draft: Draft) {
  const { client, replaces } = draft;
  let [currentKey, currentTextKey] = ['', 0];
  let updateCount = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function loadWarnings(state: ComposerState) {
    const { chatId, lastMessageId, model, text } = state;
    const ids = getAttachmentIds(state);
    const isTranscribed = getReadyFiles(state).some(({ attachment }) => attachment.isTranscribed);
    const input = { model: model.id, text, replaces, figuresOnly: true, ...ids };
    const [preview, models] = await Promise.all([
      chatId && (ids.attachmentIds.length || lastMessageId)
        ? client.attachments.preview.query({ chatId, ...input })
        : undefined,
      isTranscribed ? client.models.list.query() : undefined,
    ]);
    return collectWarnings(state, preview, models?.transcriberModel);
  }

  async function updateWarnings(attemptIndex = 0) {
    clearTimeout(timer);
    const [state, updateNumber] = [draft.get(), ++updateCount];
    const warnings = await loadWarnings(state).catch((error: unknown): Warning[] => {
      // A send would get the same refusal, and report it.
      if (!transientReasons.has(toSatchelError(error).reason)) return collectWarnings(state);
      if (updateNumber === updateCount) scheduleRetry(attemptIndex);
      return [...collectWarnings(state), { kind: 'unchecked' }];
    });
    if (updateNumber === updateCount) draft.set({ warnings });
  }

  function scheduleRetry(attemptIndex: number) {
    const delayMs = retryDelaysMs[attemptIndex] ?? retryDelaysMs.at(-1);
    clearTimeout(timer);
    timer = setTimeout(() => void updateWarnings(attemptIndex + 1), delayMs);
    // In Node.js, a retry must not keep the process alive.
    if (typeof timer === 'object') timer.unref();
  }

  return draft.subscribe((state) => {
    const files = getReadyFiles(state).map(({ key, whole, attachment }) => {
      const { sectionsRead, complete, tokens, failure } = attachment;
      return { key, whole, sectionsRead, complete, tokens, failure };
    });
    const key = JSON.stringify([state.model.id, state.lastMessageId, files]);
    const textKey = Math.floor(state.text.length / textLengthStep);
    const [hasChanged, hasTextChanged] = [key !== currentKey, textKey !== currentTextKey];
    [currentKey, currentTextKey] = [key, textKey];
    if (hasChanged) void updateWarnings();
    else if (hasTextChanged) {
      clearTimeout(timer);
      timer = setTimeout(() => void updateWarnings(), debounceMs);
    }
  });
}

function collectWarnings(state: ComposerState, preview?: ModelPreview, transcriberModel?: string) {
  const warnings: Warning[] = [];
  const omissions = preview?.newOmissions ?? [];
  const draftOmissions = preview?.files.flatMap(({ omissions }) => omissions) ?? [];
  for (const file of getReadyFiles(state)) {
    const { id, failure, unreadSections, skippedEntries, isTranscribed } = file.attachment;
    if (isTranscribed && transcriberModel)
      warnings.push({ kind: 'transcribed', file, model: transcriberModel });
    if (skippedEntries?.count) warnings.push({ kind: 'skipped_entries', file });
    const shown = preview?.files.find((shown) => shown.id === id);
    const truncation = shown?.omissions.find((omission) => omission.kind === 'truncated');
    if (shown && truncation) {
      const { sectionsShown, hasTools } = truncation;
      warnings.push({ kind: 'cut', file, sectionsShown, hasTools, canBeWhole: shown.canBeWhole });
    }
    if (unreadSections.length) warnings.push({ kind: 'unread', file });
    if (failure) warnings.push({ kind: 'reading_failed', file });
  }

  const all = [...omissions, ...draftOmissions];
  const listNames = (from: Omission[], kind: Omission['kind']) =>
    from.filter((omission) => omission.kind === kind).map(({ name }) => name);
  const viewer = all.find((omission) => omission.kind === 'viewer')?.viewer ?? '';
  const imageWarnings = [
    { kind: 'cannot_see', names: listNames(all, 'no_vision') },
    { kind: 'viewer', names: listNames(all, 'viewer'), viewer },
    { kind: 'too_many_pictures', names: listNames(draftOmissions, 'images_dropped') },
    { kind: 'evicts', names: listNames(omissions, 'images_dropped') },
  ] satisfies Warning[];
  warnings.push(...imageWarnings.filter(({ names }) => names.length));
  if (preview?.willSummarise) warnings.push({ kind: 'will_summarise' });
  for (const omission of omissions)
    if (omission.kind === 'truncated' || omission.kind === 'summarised')
      warnings.push({ kind: 'earlier_file', omission });
  return warnings;
}
