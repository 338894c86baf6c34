<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { PreviewLabels } from '@satchel/plugin/preview';
  import type { Outline } from '../src/outline.ts';
  import ToolbarRow from './ToolbarRow.svelte';

  interface Props {
    outline: Outline;
    page: number;
    zoom: number;
    labels: PreviewLabels;
    goToPage: (page: number) => void;
    setZoom: (zoom: number) => void;
  }

  let { outline, page, zoom, labels, goToPage, setZoom }: Props = $props();
  const bookmarks = $derived(outline.bookmarks.filter((bookmark) => bookmark.page));

  function goToBookmark({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    goToPage(Number(currentTarget.value));
    currentTarget.selectedIndex = 0;
  }
</script>

<ToolbarRow>
  <input
    class="input"
    type="number"
    min="1"
    max={outline.pageCount}
    aria-label={labels.page}
    value={page}
    onchange={({ currentTarget }) => goToPage(currentTarget.valueAsNumber || page)}
  />
  <span class="soft">{labels.pageOf(outline.pageCount)}</span>
  <span class="grow"></span>
  {#if bookmarks.length}
    <select class="input" aria-label={labels.contents} onchange={goToBookmark}>
      <option hidden>{labels.contents}</option>
      {#each bookmarks as { title, level, page }, index (index)}
        <option value={page}>{'\u2003'.repeat(level - 1)}{title}</option>
      {/each}
    </select>
  {/if}
  <button
    class="icon-button"
    aria-label={labels.zoomOut}
    disabled={zoom <= 0.5}
    onclick={() => setZoom(zoom - 0.25)}
  >
    <ZoomOut size={16} />
  </button>
  <button
    class="icon-button"
    aria-label={labels.zoomIn}
    disabled={zoom >= 3}
    onclick={() => setZoom(zoom + 0.25)}
  >
    <ZoomIn size={16} />
  </button>
</ToolbarRow>

<style>
  input {
    flex: none;
    width: 3.25rem;
    text-align: center;

    &::-webkit-inner-spin-button {
      display: none;
    }
  }

  select {
    width: 8rem;
  }
</style>
