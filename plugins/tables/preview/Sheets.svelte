<script lang="ts">
  import type { PreviewProps } from '@satchel/plugin/preview';
  import { untrack } from 'svelte';
  import type { tablesPlugin } from '../src/index.ts';
  import type { CitedRows } from './cited-rows.ts';
  import Grid from './Grid.svelte';
  import { trackLatestResult } from './latest-result.svelte.ts';
  import { PagedRows, pageSize } from './paged-rows.svelte.ts';

  interface Props extends PreviewProps<ReturnType<typeof tablesPlugin>> {
    sheets: string[];
    cited: CitedRows;
  }

  let { sheets, cited, target, attachment, address, procedures, labels, loading, failure }: Props =
    $props();
  const debounceMs = 200;
  let sheetIndex = $derived(cited.sheetIndex);
  // The grid finds one string, and the longest term of a search is the most specific.
  let query = $derived(target?.terms?.toSorted((a, b) => b.length - a.length)[0] ?? '');
  let typedQuery = $state(untrack(() => query));

  $effect(() => {
    const nextQuery = typedQuery.trim();
    const timer = setTimeout(() => (query = nextQuery), debounceMs);
    return () => clearTimeout(timer);
  });

  const sheet = trackLatestResult(async () => {
    const input = { ...address, sheetIndex, find: query || undefined, limit: pageSize };
    const citedRange = sheetIndex === cited.sheetIndex && !query ? cited.range : undefined;
    const page = await procedures.sheetRows.query({ ...input, rowNumber: citedRange?.first });
    return {
      name: sheets[input.sheetIndex] || attachment.name,
      columns: Array.from({ length: page.columnCount }, (_, index) => ({
        name: page.header[index] ?? '',
      })),
      rows: new PagedRows(page, (offset) => procedures.sheetRows.query({ ...input, offset })),
      startIndex: page.rowIndex,
      citedRange,
      query: input.find,
    };
  });
</script>

{#if sheets.length > 1}
  <div class="tabs small" role="group" aria-label={labels.sheets}>
    {#each sheets as name, index (index)}
      <button aria-pressed={index === sheetIndex} onclick={() => (sheetIndex = index)}>
        {name}
      </button>
    {/each}
  </div>
{/if}
<div class="row">
  <input
    class="input grow"
    type="search"
    placeholder={labels.find}
    aria-label={labels.find}
    bind:value={typedQuery}
  />
  <span class="soft small" role="status">
    {sheet.value && labels.rowCount(sheet.value.rows.totalCount)}
  </span>
</div>
{#if sheet.error}
  {@render failure(sheet.error)}
{:else if sheet.value}
  <Grid {...sheet.value} {labels} {failure} />
{:else}
  {@render loading()}
{/if}

<style>
  .tabs {
    padding-inline: 1rem;
  }

  .row {
    gap: 1rem;
    padding: 0.5rem 1rem;
    border-bottom: 1px solid var(--line);
  }
</style>
