<!-- The tree of a container above its own content, or else one of its entries. -->
<script lang="ts">
  import { client } from '#lib/client.ts';
  import { getAttachmentAddress } from '#lib/files/attachment.ts';
  import { t } from '#lib/language.svelte.ts';
  import { failure, loading } from '#lib/plugins/snippets.svelte';
  import { Query } from '#lib/ui/query.svelte.ts';
  import type { AttachmentView } from '@satchel/client';
  import type { PreviewProps } from '@satchel/plugin/preview';
  import { tick, untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import PluginPreview from '../PluginPreview.svelte';
  import EntryPreview from './EntryPreview.svelte';
  import EntryTree from './EntryTree.svelte';
  import { buildTree, findSectionEntry } from './tree.ts';

  let { file, target }: { file: AttachmentView; target: PreviewProps['target'] } = $props();
  const maxExpandedEntries = 60;
  const query = new Query(() => client.attachments.entries.query(getAttachmentAddress(file)));
  const toggledPaths = new SvelteSet<string>();
  let container: HTMLElement | undefined = $state();

  const entries = $derived(query.value ?? []);
  const progress = $derived(`${file.sectionsRead} ${file.complete}`);
  const ownSectionCount = $derived((entries[0]?.firstSection ?? file.sectionsRead + 1) - 1);
  const citedId = $derived(findSectionEntry(entries, target?.section)?.id);
  // Each citation replaces the user's own selection.
  let selectedId = $derived((void target, citedId));
  const selected = $derived(entries.find(({ id }) => id === selectedId));
  const firstSection = $derived(selected?.firstSection ?? 1);
  const entryTarget = $derived(
    target?.section && selectedId === citedId
      ? { ...target, section: target.section - firstSection + 1 }
      : undefined,
  );

  $effect(() => {
    void progress;
    untrack(query.reload);
  });

  /** The focused button is about to be hidden, so the focus moves to the view that replaces it. */
  async function selectEntry(id: string | undefined) {
    selectedId = id;
    await tick();
    container?.focus({ preventScroll: true });
  }
</script>

<div class="container" tabindex="-1" bind:this={container}>
  {#if query.value}
    <!-- Stays mounted, so that it keeps its scroll position. -->
    <div class="overview" inert={!!selected}>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the focus) -->
      <nav class={{ isAboveContent: ownSectionCount }} aria-label={t.panel.entries} tabindex="0">
        {#if !ownSectionCount}
          {#each file.notes as note, index (index)}<p class="soft small">
              {t.errors.translate(note)}
            </p>{/each}
        {/if}
        <EntryTree
          parent={buildTree(entries)}
          isExpandedByDefault={entries.length <= maxExpandedEntries}
          {toggledPaths}
          onopen={({ id }) => selectEntry(id)}
        />
      </nav>
      {#if ownSectionCount}
        <PluginPreview
          file={{ ...file, sectionsRead: ownSectionCount }}
          target={citedId ? undefined : target}
        />
      {/if}
    </div>
    {#if selected}
      {#key selected.id}
        <EntryPreview
          chatId={file.chatId}
          entry={selected}
          target={entryTarget}
          onback={() => selectEntry(undefined)}
        />
      {/key}
    {/if}
  {:else if query.error}
    {@render failure(query.error, query.reload)}
  {:else}
    {@render loading()}
  {/if}
</div>

<style>
  .container,
  .overview {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .container {
    position: relative;
    outline: none;
  }

  .overview[inert] {
    position: absolute;
    inset: 0;
    visibility: hidden;
  }

  nav {
    padding: 0.375rem;
    overflow-y: auto;
  }

  .isAboveContent {
    flex: none;
    max-height: 35%;
    border-bottom: 1px solid var(--line);
  }

  p {
    padding: 0.25rem 0.625rem;
  }
</style>
