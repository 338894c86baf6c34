<!-- An entry in the preview of its own plugin. -->
<script lang="ts">
  import { client } from '#lib/client.ts';
  import DownloadLink from '#lib/files/DownloadLink.svelte';
  import { t } from '#lib/language.svelte.ts';
  import { failure, loading } from '#lib/plugins/snippets.svelte';
  import IconButton from '#lib/ui/IconButton.svelte';
  import { ChevronLeft } from '#lib/ui/icons.ts';
  import { Query } from '#lib/ui/query.svelte.ts';
  import type { PreviewProps } from '@satchel/plugin/preview';
  import { untrack } from 'svelte';
  import PluginPreview from '../PluginPreview.svelte';
  import type { Entry } from './tree.ts';

  interface Props {
    chatId: string;
    entry: Entry;
    /** Its section is in the entry's own numbering. */
    target: PreviewProps['target'];
    onback: () => void;
  }

  let { chatId, entry, target, onback }: Props = $props();
  const query = new Query(() => client.attachments.get.query({ chatId, attachmentId: entry.id }));
  const file = $derived(query.value);

  // The list of entries is replaced as the container's extraction proceeds.
  $effect(() => {
    void entry;
    untrack(query.reload);
  });
</script>

<div class="row">
  <IconButton icon={ChevronLeft} size={18} label={t.panel.backToEntries} onclick={onback} />
  <h3 class="grow one-line small" title={entry.path}><bdi>{entry.path}</bdi></h3>
  {#if file}<DownloadLink {file} />{/if}
</div>

{#if entry.skipReason}
  <p class="soft">{t.panel.notRead}: {t.errors.translate(entry.skipReason)}</p>
{:else if file?.sectionsRead}
  <PluginPreview {file} {target} />
{:else if query.error || file?.failure}
  {@render failure(query.error, query.reload)}
{:else if file?.sectionCount === 0}
  <p class="soft">{t.panel.emptyEntry}</p>
{:else}
  {@render loading()}
{/if}

<style>
  .row {
    flex: none;
    gap: 0.25rem;
    padding: 0.25rem 0.625rem;
    border-bottom: 1px solid var(--line);
  }

  h3 {
    font-weight: 500;
  }

  p {
    padding: 1rem;
  }
</style>
