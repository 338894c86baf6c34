<script lang="ts">
  import type { PreviewProps } from '@satchel/plugin/preview';
  import { parseCitedRows } from './preview/cited-rows.ts';
  import { trackLatestResult } from './preview/latest-result.svelte.ts';
  import Sheets from './preview/Sheets.svelte';
  import type { tablesPlugin } from './src/index.ts';

  const props: PreviewProps<ReturnType<typeof tablesPlugin>> = $props();
  const { address, procedures, target, loadSectionLabel, sections, loading, failure } =
    $derived(props);

  const outline = trackLatestResult(async () => {
    const [{ sheets }, label] = await Promise.all([
      procedures.sheetRows.query({ ...address, limit: 1 }),
      target?.section ? loadSectionLabel(target.section) : undefined,
    ]);
    const cited = label === undefined ? { sheetIndex: 0 } : parseCitedRows(label, sheets);
    return { sheets, cited };
  });
</script>

{#if outline.error}
  <!-- A server that runs without this plugin does not have its procedures. -->
  {#if Object(outline.error).reason !== 'not_found'}{@render failure(outline.error)}{/if}
  {@render sections('plain')}
{:else if !outline.value}
  {@render loading()}
{:else if outline.value.sheets.length && outline.value.cited}
  {#key outline.value}
    <Sheets {...props} sheets={outline.value.sheets} cited={outline.value.cited} />
  {/key}
{:else}
  <!-- The file or the cited section has no cells, such as a sheet's drawings. -->
  {@render sections('extracted')}
{/if}
