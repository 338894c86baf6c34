<script lang="ts">
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { t } from '#lib/language.svelte.ts';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import { Info, TriangleAlert } from '#lib/ui/icons.ts';
  import Spinner from '#lib/ui/Spinner.svelte';
  import { hasFailed, listDuplicates, type Composer } from '@satchel/client/composer';
  import { describeWarning } from '@satchel/client/labels';

  interface Props {
    composer: Composer;
    undoPaste: () => void;
    sendWithoutFailedFiles: () => void;
  }

  let { composer, undoPaste, sendWithoutFailedFiles }: Props = $props();
  const chat = getChat();
  const { warnings, waitingFor, error, paste, files } = $derived($composer);
  // The error of a file is displayed on that file's card, not as a notice.
  const isAboutFile = $derived(files.some((file) => 'error' in file && file.error === error));
  const failedCount = $derived(files.filter(hasFailed).length);
  const hasOtherContent = $derived(!!$composer.text.trim() || files.length > failedCount);
  const scannedPageCount = $derived(
    files.reduce(
      (sum, file) => sum + (file.status === 'ready' ? file.attachment.deferredSectionCount : 0),
      0,
    ),
  );
</script>

{#snippet action(label: string, onclick: () => void)}
  <button type="button" class="link-button" {onclick}>{label}</button>
{/snippet}

<div class="small soft" role="status">
  {#each warnings as warning, index (index)}
    <p>
      {#if warning.kind === 'transcribed'}<Info size={14} />{:else}<TriangleAlert
          size={14}
          color="var(--caution)"
        />{/if}
      <span>
        {describeWarning(t, warning)}
        {#if warning.kind === 'cut' && warning.canBeWhole && !warning.file.whole}
          {@render action(t.composer.sendWhole, () => composer.setWhole(warning.file, true))}
        {:else if warning.kind === 'skipped_entries'}
          {@render action(t.panel.entries, () => chat.showFile(warning.file.attachment.id))}
        {:else if warning.kind === 'reading_failed'}
          {@render action(t.common.retry, () => composer.readAgain(warning.file))}
        {/if}
      </span>
    </p>
  {/each}

  {#each files.filter((file) => file.status === 'ready' && file.whole) as file (file.key)}
    <p>
      <Info size={14} />
      <span>
        {t.composer.willSendWhole(file.name)}
        {@render action(t.composer.undo, () => composer.setWhole(file, false))}
      </span>
    </p>
  {/each}

  {#each listDuplicates($composer) as { file, original } (file.key)}
    <p>
      <Info size={14} />
      <span>
        {t.composer.duplicate(file.name, original.name)}
        {@render action(t.composer.removeDuplicate, () => composer.remove(file))}
      </span>
    </p>
  {/each}

  {#if paste}
    <p>
      <Info size={14} />
      <span>
        {t.composer.pastedAsFile}
        {@render action(t.composer.undoPaste, undoPaste)}
      </span>
    </p>
  {/if}

  {#if waitingFor && waitingFor !== 'server'}
    <p>
      <Spinner size={14} />
      <span>
        {#if waitingFor === 'reading'}
          {t.composer.waitingForReading}
          {#if scannedPageCount}{t.files.scannedPagesLeft(scannedPageCount)}{/if}
          {@render action(t.composer.sendNow, composer.sendNow)}
        {:else}
          {waitingFor === 'reply' ? t.composer.waitingForReply : t.composer.waitingForUploads}
        {/if}
        {@render action(t.common.cancel, composer.cancelSend)}
      </span>
    </p>
  {/if}
</div>

{#if error}<div class="refusal">
    <ErrorMessage error={isAboutFile ? t.composer.filesFailed : error} />
    {#if failedCount && hasOtherContent}
      <button type="button" class="button small" onclick={sendWithoutFailedFiles}>
        {t.composer.sendWithoutFailed(failedCount)}
      </button>
    {/if}
  </div>{/if}

<style>
  [role='status'] {
    max-height: 20dvh;
    overflow-y: auto;
  }

  p {
    display: flex;
    align-items: start;
    gap: 0.5rem;
    padding: 0.5rem 1rem 0;
    overflow-wrap: anywhere;

    > :global(:first-child) {
      margin-top: 0.2em;
    }
  }

  .link-button {
    margin-inline: 0.25rem;
  }

  .refusal {
    display: grid;
    gap: 0.5rem;
    padding: 0.625rem 0.625rem 0;

    .button {
      justify-self: start;
    }
  }
</style>
