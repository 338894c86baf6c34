<!--
  A virtualized grid. The table sticks to the viewport of a tall scroll area and shows the rows at
  the scroll position, so its header is fixed and its size does not depend on the number of rows.
-->
<script lang="ts" module>
  export interface Sort {
    columnIndex: number;
    descending: boolean;
  }
</script>

<script lang="ts">
  import type { ComponentProps } from '@satchel/plugin/preview';
  import { untrack } from 'svelte';
  import Cell from './Cell.svelte';
  import type { CitedRows } from './cited-rows.ts';
  import { measureText, type PagedRows } from './paged-rows.svelte.ts';

  interface Props extends Pick<ComponentProps, 'labels' | 'failure'> {
    name: string;
    columns: { name: string; isNumeric?: boolean }[];
    rows: PagedRows;
    /** The index of the row that is at the top whenever `rows` changes. */
    startIndex?: number;
    citedRange?: CitedRows['range'];
    query?: string;
    sort?: Sort;
    /** Makes the headers buttons, which cycle through ascending, descending and unsorted. */
    onsort?: (sort: Sort | undefined) => void;
  }

  let {
    name,
    columns,
    rows,
    startIndex = 0,
    citedRange,
    query = '',
    sort,
    onsort,
    labels,
    failure,
  }: Props = $props();

  const rowHeight = 30;
  /** Browsers limit the height of an element. Beyond this, a pixel scrolls past more rows. */
  const maxContentHeight = 8_000_000;
  const maxColumnLength = 40;

  let viewport: HTMLElement;
  let viewportHeight = $state(0);
  let scrollTop = $state(0);
  /** The full text of the clicked cell, if its column truncates it. */
  let expandedText: string | undefined = $derived((void rows, undefined));

  const contentHeight = $derived(Math.min((rows.totalCount + 1) * rowHeight, maxContentHeight));
  const visibleCount = $derived(Math.max(1, Math.floor(viewportHeight / rowHeight) - 1));
  const maxFirstIndex = $derived(Math.max(0, rows.totalCount - visibleCount));
  const pixelsPerRow = $derived(Math.max(1, contentHeight - viewportHeight) / (maxFirstIndex || 1));
  const firstIndex = $derived(
    Math.max(0, Math.min(Math.round(scrollTop / pixelsPerRow), maxFirstIndex)),
  );
  const indexes = $derived(
    Array.from(
      { length: Math.min(visibleCount + 1, rows.totalCount - firstIndex) },
      (_, offset) => firstIndex + offset,
    ),
  );
  const lastNumber = $derived(rows.getRow(indexes.at(-1) ?? 0)?.number ?? 0);
  const columnLengths = $derived([
    String(Math.max(rows.totalCount, lastNumber)).length,
    ...columns.map((column, index) => {
      // Leaves space for bold type and the sort arrow.
      const headerLength = measureText(column.name) * 1.15 + (onsort ? 2 : 1);
      return Math.min(Math.max(headerLength, rows.columnLengths[index] ?? 0), maxColumnLength);
    }),
  ]);
  const isMeasured = $derived(viewportHeight > 0);

  $effect(() => void rows.loadMissingPage(indexes));

  $effect(() => {
    void rows;
    if (isMeasured) viewport.scrollTop = startIndex * untrack(() => pixelsPerRow);
  });

  function getSortOrder(columnIndex: number) {
    if (sort?.columnIndex !== columnIndex) return undefined;
    return sort.descending ? 'descending' : 'ascending';
  }

  function cycleSort(columnIndex: number) {
    const order = getSortOrder(columnIndex);
    onsort?.(order === 'descending' ? undefined : { columnIndex, descending: !!order });
  }

  function expandCell({ currentTarget: cell }: { currentTarget: HTMLElement }) {
    expandedText = cell.scrollWidth > cell.clientWidth ? cell.textContent : undefined;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the focus) -->
<div
  class="viewport"
  tabindex="0"
  style:--row-height="{rowHeight}px"
  bind:this={viewport}
  bind:clientHeight={viewportHeight}
  onscroll={() => (scrollTop = viewport.scrollTop)}
>
  <div style:height="{contentHeight}px">
    <div class="window" style:height="{Math.min(viewportHeight, contentHeight)}px">
      <table aria-label={name} aria-rowcount={rows.totalCount + 1}>
        <colgroup>
          {#each columnLengths as length, index (index)}
            <col style:width="calc({length}ch + 1.5rem)" />
          {/each}
          <col />
        </colgroup>
        <thead>
          <tr aria-rowindex="1">
            <th class="number" aria-label={labels.rowNumber}></th>
            {#each columns as { name, isNumeric }, index (index)}
              <th class={{ isNumeric }} title={name} aria-sort={getSortOrder(index)}>
                {#if onsort}<button onclick={() => cycleSort(index)}>
                    {name}
                  </button>{:else}{name}{/if}
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each indexes as index (index)}
            {const row = $derived(rows.getRow(index))}
            {const isCited = $derived(
              row && citedRange && citedRange.first <= row.number && row.number <= citedRange.last,
            )}
            <tr class={{ isCited }} aria-rowindex={index + 2} aria-busy={!row}>
              <th class="number" scope="row">{row?.number}</th>
              {#each columns as { isNumeric }, columnIndex (columnIndex)}
                {const text = $derived(row?.cells[columnIndex] ?? '')}
                <td class={{ isNumeric }} onclick={expandCell}><Cell {text} {query} /></td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </div>
</div>
{#if expandedText}<output class="small">{expandedText}</output>{/if}
{#if rows.error}{@render failure(rows.error, () => (rows.error = undefined))}{/if}

<style>
  .viewport {
    min-height: 0;
    max-height: var(--grid-height, none);
    overflow: auto;
    overflow-anchor: none;
  }

  .window {
    position: sticky;
    top: 0;
    overflow-y: clip;
  }

  table {
    width: 100%;
    border-spacing: 0;
    /* Unlike the header row's background, this also covers the space after the last column. */
    background: linear-gradient(var(--sunken) var(--row-height), transparent 0);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
    table-layout: fixed;
  }

  tr {
    box-shadow: 0 -1px var(--line) inset;
  }

  th,
  td {
    height: var(--row-height);
    padding: 0 0.625rem;
    overflow: hidden;
    border-inline-end: 1px solid var(--line);
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  th {
    font-weight: 600;
  }

  .isNumeric,
  .number {
    text-align: end;
  }

  .number {
    position: sticky;
    inset-inline-start: 0;
    background: var(--sunken);
    box-shadow: inherit;
    color: var(--text-soft);
    font-weight: 400;
  }

  .isCited {
    background: var(--accent-tint);
  }

  button {
    width: 100%;
    line-height: 1.5rem;
    text-align: inherit;
  }

  [aria-sort] {
    color: var(--accent);
  }

  [aria-sort='ascending'] button::after {
    content: ' ↑' / '';
  }

  [aria-sort='descending'] button::after {
    content: ' ↓' / '';
  }

  output {
    flex: none;
    max-height: 8rem;
    padding: 0.5rem 1rem;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
