<script lang="ts">
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { t } from '#lib/language.svelte.ts';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { ArrowUp, Files, FolderPlus, Paperclip, Square } from '#lib/ui/icons.ts';
  import LazyDialog from '#lib/ui/LazyDialog.svelte';
  import { runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { parseCommand, type Composer } from '@satchel/client/composer';
  import { onDestroy, untrack } from 'svelte';
  import { clientCommands } from './client-commands.ts';
  import DraftChip from './DraftChip.svelte';
  import DraftNotices from './DraftNotices.svelte';
  import { pickDirectory } from './pick-directory.ts';
  import { pickFiles } from './pick-files.ts';
  import TextBox from './TextBox.svelte';

  interface Props {
    composer: Composer;
    /** Called to cancel an edit. Undefined for the main draft, which cannot be cancelled. */
    oncancel?: () => void;
  }

  let { composer, oncancel }: Props = $props();
  const workspace = getWorkspace();
  const { settings, commands } = workspace;
  const chat = getChat();
  let textBox: TextBox;
  let isPickingStoredFiles = $state(false);

  const { drafts } = chat;
  const isEdit = $derived(composer !== drafts.main);
  const { text, files, model, waitingFor } = $derived($composer);
  const canSend = $derived(
    !!(text.trim() || files.length) && (!waitingFor || waitingFor === 'reply'),
  );
  const isStoppable = $derived(chat.isReplying && !isEdit);

  const mountedComposer = untrack(() => composer);
  onDestroy(() => {
    if (drafts.active === mountedComposer) drafts.active = drafts.main;
  });

  async function submitDraft() {
    const command = parseCommand(commands, composer.state.text);
    // Client commands take no argument, so one that has an argument is sent for the server to
    // reject.
    if (command?.runsIn === 'client' && !command.argument && !isEdit) {
      composer.setText('');
      return clientCommands[command.name](chat);
    }
    if (canSend) await reloadAfterSend(composer.send());
  }

  async function reloadAfterSend(sending: Promise<unknown>) {
    if (await sending) await chat.stored.reload();
  }

  /** Send and Stop replace each other, so the second click of a double click would hit the other. */
  function ignoreRepeatedClick(event: MouseEvent) {
    if (event.detail > 1) event.preventDefault();
  }

  function stopReply(event: MouseEvent) {
    ignoreRepeatedClick(event);
    if (!event.defaultPrevented) void runWithErrorToast(chat.stop);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    textBox.focus();
    void submitDraft();
  }

  async function attachFiles() {
    composer.addFiles(await pickFiles(settings));
    textBox.focus();
  }

  async function attachDirectory() {
    composer.addFiles(await pickDirectory());
    textBox.focus();
  }
</script>

<form class="card" {onsubmit} onfocusin={() => (drafts.active = composer)}>
  {#if files.length}
    <ul class={{ isLong: files.length > 3 }} aria-label={t.composer.attachments}>
      {#each files as file (file.key)}
        <DraftChip {file} {composer} attach={attachFiles} onremove={() => textBox.focus()} />
      {/each}
    </ul>
  {/if}
  <DraftNotices
    {composer}
    undoPaste={() => textBox.undoPaste()}
    sendWithoutFailedFiles={() => reloadAfterSend(composer.sendWithoutFailedFiles())}
  />
  <TextBox bind:this={textBox} {composer} {oncancel} submit={submitDraft} />

  <div class="controls row">
    {#if settings.enabled}
      <IconButton icon={Paperclip} size={18} label={t.composer.attach} onclick={attachFiles} />
      <IconButton
        icon={Files}
        size={18}
        label={t.library.choose}
        onclick={() => (isPickingStoredFiles = true)}
      />
    {/if}
    {#if settings.acceptedMediaTypes.includes('application/zip')}
      <IconButton
        icon={FolderPlus}
        size={18}
        label={t.composer.attachDirectory}
        onclick={attachDirectory}
      />
    {/if}
    <span class="grow one-line soft small">
      {#if files.length > 3}{t.composer.fileCount(files.length)}{/if}
      {#if model.id !== chat.model.id}{t.chat.model}: {workspace.resolveModel(model.id).label}{/if}
    </span>
    {#if isEdit}
      <button type="button" class="button small" onclick={oncancel}>
        {t.common.cancel}
      </button>
    {/if}
    {#if !isStoppable || canSend}
      <IconButton
        type="submit"
        class="primary"
        icon={ArrowUp}
        size={18}
        label={t.composer.send}
        disabled={!canSend}
        onclick={ignoreRepeatedClick}
      />
    {/if}
    {#if isStoppable}
      <IconButton
        class="primary stop"
        icon={Square}
        size={12}
        label={t.composer.stop}
        onclick={stopReply}
      />
    {/if}
  </div>
</form>

{#if isPickingStoredFiles}
  <LazyDialog
    load={() => import('#lib/library/FilePicker.svelte')}
    props={{
      onpick: (picked) => picked.forEach(composer.addStoredFile),
      onclose: () => (isPickingStoredFiles = false),
    }}
  />
{/if}

<style>
  form {
    position: relative;
    border-color: var(--line-strong);
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow-low);
    font-size: var(--text-md);
    transition: border-color 0.12s;

    &:has(:global(textarea:focus)) {
      border-color: color-mix(in srgb, var(--accent) 45%, var(--line-strong));
    }
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13.5rem, 100%), 1fr));
    gap: 0.5rem;
    grid-auto-rows: max-content;
    max-height: 28dvh;
    padding: 0.625rem 0.625rem 0;
    overflow-y: auto;
  }

  /* Two columns with no thumbnails fit a full message of files on a phone. */
  @media (width < 32rem) {
    .isLong {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 0.25rem;
      max-height: 45dvh;

      :global(li:not(.failed) .file) {
        padding: 0;
      }

      :global(.file > :first-child) {
        display: none;
      }
    }
  }

  .controls {
    padding: 0 0.625rem 0.625rem;

    :global(.icon-button) {
      border-radius: 50%;
    }

    :global(.stop svg) {
      fill: currentColor;
    }
  }
</style>
