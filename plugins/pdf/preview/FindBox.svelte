<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { PreviewLabels } from '@satchel/plugin/preview';
  import type { Finder } from './finder.svelte.ts';
  import ToolbarRow from './ToolbarRow.svelte';

  interface Props {
    finder: Finder;
    page: number;
    labels: PreviewLabels;
    text: string;
  }

  let { finder, page, labels, text = $bindable() }: Props = $props();
  const debounceMs = 200;
  const query = $derived(text.trim());

  $effect(() => {
    const nextQuery = query;
    const timer = setTimeout(() => {
      if (nextQuery !== finder.query) void finder.find(nextQuery, page);
    }, debounceMs);
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.isComposing) return;
    // Escape clears the query before it closes the panel.
    if (event.key === 'Escape' && text) event.stopPropagation();
    if (event.key !== 'Enter') return;
    if (query === finder.query) finder.moveBy(event.shiftKey ? -1 : 1);
    else void finder.find(query, page);
  }
</script>

<ToolbarRow role="search">
  <input
    class="input grow"
    type="search"
    placeholder={labels.find}
    aria-label={labels.find}
    bind:value={text}
    onkeydowncapture={onkeydown}
  />
  <span class="soft" role="status">
    {finder.query && labels.matchOf(finder.index + 1, finder.matches.length)}
  </span>
  <button
    class="icon-button"
    aria-label={labels.previousMatch}
    disabled={!finder.current}
    onclick={() => finder.moveBy(-1)}
  >
    <ChevronUp size={16} />
  </button>
  <button
    class="icon-button"
    aria-label={labels.nextMatch}
    disabled={!finder.current}
    onclick={() => finder.moveBy(1)}
  >
    <ChevronDown size={16} />
  </button>
</ToolbarRow>
