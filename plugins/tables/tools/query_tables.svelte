<script lang="ts" module>
  let lastRequest: Promise<unknown> = Promise.resolve();

  /** Concurrent queries would run in separate workers, each of which must load the tables. */
  function enqueueRequest<Result>(send: () => Promise<Result>) {
    const request = lastRequest.then(send, send);
    lastRequest = request;
    return request;
  }
</script>

<script lang="ts">
  import type { ToolResultProps } from '@satchel/plugin/preview';
  import Grid, { type Sort } from '../preview/Grid.svelte';
  import { trackLatestResult } from '../preview/latest-result.svelte.ts';
  import { PagedRows, pageSize } from '../preview/paged-rows.svelte.ts';
  import type { tablesPlugin } from '../src/index.ts';

  type Props = ToolResultProps<ReturnType<typeof tablesPlugin>, { sql: string }>;

  let {
    input,
    address,
    procedures,
    labels,
    translate,
    code,
    loading,
    failure,
    downloadButton,
  }: Props = $props();
  const sql = $derived(input.sql);
  const formats = ['csv', 'xlsx'] as const;
  let sort: Sort | undefined = $state.raw();

  const result = trackLatestResult(async () => {
    const query = { ...address, sql, sort };
    async function loadPage(offset: number) {
      const page = await enqueueRequest(() =>
        procedures.queryRows.query({ ...query, offset, limit: pageSize }),
      );
      const rows = page.rows.map((cells, index) => ({ number: offset + index + 1, cells }));
      return { ...page, rows };
    }
    const page = await loadPage(0);
    const { columns, notes } = page;
    return { columns, notes, sort: query.sort, rows: new PagedRows(page, loadPage) };
  });

  async function exportResult(format: (typeof formats)[number]) {
    const { base64 } = await procedures.exportQuery.mutate({ ...address, sql, sort, format });
    return Uint8Array.fromBase64(base64);
  }
</script>

<div class="card">
  {@render code(sql, 'sql')}
  {#if result.error}
    {@render failure(result.error)}
  {:else if result.value}
    <Grid
      {...result.value}
      name={labels.queryResult}
      onsort={(next) => (sort = next)}
      {labels}
      {failure}
    />
    {#each result.value.notes as note, index (index)}<p class="small">{translate(note)}</p>{/each}
    <div class="row soft small">
      <span class="grow">{labels.rowCount(result.value.rows.totalCount)}</span>
      {#each formats as format (format)}
        {@render downloadButton(`result.${format}`, () => exportResult(format))}
      {/each}
    </div>
  {:else}
    {@render loading()}
  {/if}
</div>

<style>
  .card {
    --grid-height: 20rem;
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }

  p {
    padding: 0.5rem 1rem 0;
    color: var(--caution);
    overflow-wrap: anywhere;
  }

  .row {
    gap: 0;
    padding: 0.125rem 0.25rem 0.125rem 1rem;
  }
</style>
