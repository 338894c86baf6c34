<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { t } from '#lib/language.svelte.ts';
  import type { ListedFile } from '#lib/library/file-search.svelte.ts';
  import type FileMentions from '#lib/library/FileMentions.svelte';
  import { getNextIndex } from '#lib/ui/arrow-keys.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { completeCommand, type Command, type Composer } from '@satchel/client/composer';
  import { tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import CommandList from './CommandList.svelte';

  interface Props {
    composer: Composer;
    oncancel: (() => void) | undefined;
    submit: () => unknown;
  }

  let { composer, oncancel, submit }: Props = $props();
  const { settings, commands } = getWorkspace();
  const chat = getChat();
  const isEdit = $derived(composer !== chat.drafts.main);
  const isActive = $derived(composer === chat.drafts.active);
  const listId = $props.id();
  const isTouch = new MediaQuery('pointer: coarse');
  let textarea: HTMLTextAreaElement;

  const text = $derived($composer.text);
  let completions = $derived(isEdit ? [] : completeCommand(commands, text));
  let selectedIndex = $derived(completions.length ? 0 : -1);

  let caretOffset = $state(0);
  /** The name that follows an `@` before the caret, or undefined. */
  let mention = $derived(
    settings.enabled
      ? /(?<=(?:^|\s)@)[^\s@]{0,100}$/.exec(text.slice(0, caretOffset))?.[0]
      : undefined,
  );
  let mentions: FileMentions | undefined = $state();
  const activeOptionId = $derived(
    completions.length ? `${listId}-${selectedIndex}` : mentions?.getActiveOptionId(),
  );
  const loadMentions = () => import('#lib/library/FileMentions.svelte');
  // `selectionchange` is queued, so it may fire after `textarea` has been unbound.
  const updateCaret = () => (caretOffset = textarea?.selectionStart ?? 0);

  export const focus = () => textarea.focus();

  export async function undoPaste() {
    const caret = composer.undoPaste({
      start: textarea.selectionStart,
      end: textarea.selectionEnd,
    });
    await tick();
    focus();
    if (caret !== undefined) textarea.setSelectionRange(caret, caret);
  }

  // On a touch device, autofocus would open the keyboard over the chat.
  function focusTextBox() {
    const hasFocus = textarea.form?.contains(document.activeElement);
    if (isActive && !hasFocus && (isEdit || !isTouch.current)) focus();
  }
  $effect(() => {
    if (isActive) untrack(focusTextBox);
  });
  afterNavigate(focusTextBox);

  function runCommand({ name }: Command) {
    composer.setText(`/${name}`);
    submit();
  }

  function attachMention(file: ListedFile) {
    textarea.setRangeText('', text.lastIndexOf('@', caretOffset - 1), caretOffset, 'end');
    composer.setText(textarea.value);
    composer.addStoredFile(file);
    updateCaret();
    focus();
  }

  function onkeydown(event: KeyboardEvent) {
    // Safari ends an IME composition before its confirming Enter, which it reports as keyCode 229.
    if (event.isComposing || event.keyCode === 229) return;
    if (mentions?.handleKey(event)) return event.preventDefault();
    selectedIndex = getNextIndex(event, selectedIndex, completions.length) ?? selectedIndex;
    const command = completions[selectedIndex];
    if (event.key === 'Escape' && mentions) mention = undefined;
    else if (event.key === 'Escape' && oncancel) oncancel();
    else if (event.key === 'Escape' && command) completions = [];
    else if (event.key === 'Tab' && command) composer.setText(`/${command.name} `);
    else if (event.key !== 'Enter' || event.shiftKey) return;
    else if (command) runCommand(command);
    else if (isTouch.current) return;
    else submit();
    event.preventDefault();
  }

  /** Handles a paste anywhere on the page, except in another input or a dialog. */
  function onpaste(event: ClipboardEvent) {
    const { target, clipboardData } = event;
    const isForComposer =
      target === textarea ||
      (isActive && target instanceof Element && !target.closest('input, textarea, dialog'));
    if (!isForComposer || !clipboardData) return;
    focus();
    if (composer.paste(clipboardData, t.composer.pastedName)) event.preventDefault();
  }
</script>

<svelte:document {onpaste} />

{#if completions.length}<CommandList
    id={listId}
    commands={completions}
    {selectedIndex}
    {runCommand}
  />{/if}

{#if mention !== undefined}
  {#await loadMentions() then { default: Mentions }}
    <Mentions bind:this={mentions} id={listId} query={mention} onpick={attachMention} />
  {/await}
{/if}

<textarea
  bind:this={textarea}
  bind:value={() => text, composer.setText}
  rows="1"
  dir="auto"
  aria-label={t.composer.message}
  aria-autocomplete="list"
  aria-controls={activeOptionId && listId}
  aria-activedescendant={activeOptionId}
  placeholder={settings.enabled ? t.composer.placeholderWithFiles : t.composer.placeholder}
  oninput={updateCaret}
  onselectionchange={updateCaret}
  {onkeydown}></textarea>

<style>
  textarea {
    display: block;
    width: 100%;
    max-height: 36dvh;
    padding: 0.875rem 1rem 0.5rem;
    border: 0;
    background: none;
    font-size: var(--text-lg);
    outline: none;
    resize: none;
    field-sizing: content;

    @supports not (field-sizing: content) {
      height: 5lh;
    }
  }
</style>
