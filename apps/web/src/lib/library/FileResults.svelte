<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import QueryResult from '#lib/ui/QueryResult.svelte';
  import type { Snippet } from 'svelte';
  import type { FileSearch, ListedFile } from './file-search.svelte.ts';

  let { search, row }: { search: FileSearch; row: Snippet<[ListedFile]> } = $props();
</script>

<QueryResult query={search.results}>
  {#snippet children({ files, hasMore, query })}
    <ul class="card">
      {#each files as file (file.id)}
        {@render row(file)}
      {:else}
        <li class="soft">{query ? t.library.noMatches : t.library.noFiles}</li>
      {/each}
    </ul>
    {#if hasMore}
      <button type="button" class="button" onclick={search.loadMore}>{t.common.showMore}</button>
    {/if}
  {/snippet}
</QueryResult>

<style>
  li {
    padding: 1.25rem;
    text-align: center;
  }
</style>
