<!-- Actions that extract a file again: after a failure, with a newer plugin, or in another encoding. -->
<script lang="ts">
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { language, t } from '#lib/language.svelte.ts';
  import { getErrorMessage } from '#lib/ui/errors.ts';
  import { showToast } from '#lib/ui/notices.svelte.ts';
  import Spinner from '#lib/ui/Spinner.svelte';
  import type { AttachmentView } from '@satchel/client';
  import { listEncodings } from '@satchel/client/labels';

  let { file }: { file: AttachmentView } = $props();
  const chat = getChat();
  let isPending = $state(false);
  let selectedEncoding = $derived(file.encoding);

  const encodings = $derived.by(() => {
    const options = listEncodings(language.code);
    const { encoding } = file;
    const isListed = !encoding || options.some((option) => option.encoding === encoding);
    return isListed ? options : [{ encoding, label: encoding }, ...options];
  });

  async function readAgain(encoding?: string) {
    const previousEncoding = file.encoding;
    isPending = true;
    try {
      await chat.readAgain(file, encoding);
    } catch (error) {
      selectedEncoding = previousEncoding;
      showToast(getErrorMessage(error));
    }
    isPending = false;
  }
</script>

{#if file.originalSize}
  <p class="row soft small">{t.files.originalNotStored(file.originalSize)}</p>
{/if}
{#if file.isPluginMissing}
  <p class="row soft small">{t.files.pluginMissing(file.pluginId)}</p>
{/if}
{#if file.failure || file.isOutdated}
  <p class="row soft small">
    <span class="grow">{file.failure ? t.errors.translate(file.failure) : t.files.outdated}</span>
    <button class="button small" disabled={isPending} onclick={() => readAgain()}>
      {#if isPending}<Spinner size={14} />{/if}{file.failure ? t.common.retry : t.files.readAgain}
    </button>
  </p>
{/if}
{#if file.encoding && !file.isPluginMissing}
  <label class="row soft small">
    <span>{t.files.readAgainAs}</span>
    <select
      class="input"
      aria-busy={isPending}
      bind:value={selectedEncoding}
      onchange={({ currentTarget }) => readAgain(currentTarget.value)}
    >
      {#each encodings as { encoding, label } (encoding)}<option value={encoding}>
          {label}
        </option>{/each}
    </select>
  </label>
{/if}

<style>
  .row {
    flex: none;
    padding: 0.5rem 1rem;
  }

  button {
    flex: none;
  }

  label {
    flex-wrap: wrap;
  }

  select {
    flex: 1 1 15rem;
  }
</style>
