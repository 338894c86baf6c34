<!-- Selects two files of the chat, and shows a plugin's comparison of them. -->
<script lang="ts">
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import { t } from '#lib/language.svelte.ts';
  import { findComparison } from '#lib/plugins/components.ts';
  import { failure, loading } from '#lib/plugins/snippets.svelte';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { ArrowLeftRight } from '#lib/ui/icons.ts';
  import type { AttachmentView } from '@satchel/client';

  interface Props {
    files: AttachmentView[];
    /** The ids of the older and the newer file. An empty string is not chosen yet. */
    pair: [string, string];
  }

  let { files, pair = $bindable() }: Props = $props();
  const chat = getChat();
  const comparison = findComparison();
  const [attachmentId, otherAttachmentId] = $derived(pair);
</script>

{#snippet fileSelect(index: 0 | 1, label: string)}
  <label class="grow">
    <span class="soft">{label}</span>
    <select class="input" bind:value={pair[index]}>
      <option value="" hidden>{t.panel.chooseFile}</option>
      {#each files as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/snippet}

<div class="row">
  {@render fileSelect(0, t.panel.olderVersion)}
  <IconButton
    icon={ArrowLeftRight}
    label={t.panel.swapVersions}
    onclick={() => (pair = [otherAttachmentId, attachmentId])}
  />
  {@render fileSelect(1, t.panel.newerVersion)}
</div>

{#if comparison && chat.id && attachmentId && otherAttachmentId}
  {#await comparison.load() then Comparison}
    {#key pair.join()}
      <Comparison
        input={{ chatId: chat.id, attachmentId, otherAttachmentId }}
        procedures={comparison.procedures}
        labels={t.preview}
        translate={t.errors.translate}
        showFile={chat.showFile}
        {loading}
        {failure}
      />
    {/key}
  {:catch error}
    {@render failure(error)}
  {/await}
{/if}

<style>
  .row {
    flex: none;
    align-items: end;
    padding: 0.5rem 1rem 0.75rem;
    border-bottom: 1px solid var(--line);
  }

  span {
    font-size: var(--text-xs);
  }
</style>
