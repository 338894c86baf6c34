<!-- The options above a text box that keeps the focus. Their ids are `id`-INDEX. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    id: string;
    label: string;
    items: Item[];
    selectedIndex: number;
    onpick: (item: Item) => void;
    children: Snippet<[Item]>;
  }

  let { id, label, items, selectedIndex, onpick, children }: Props = $props();
</script>

{#if items.length}
  <div {id} class="card" role="listbox" aria-label={label}>
    {#each items as item, index (item)}
      <button
        id="{id}-{index}"
        type="button"
        class="option"
        role="option"
        tabindex="-1"
        aria-selected={index === selectedIndex}
        onclick={() => onpick(item)}
      >
        {@render children(item)}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: auto 0 calc(100% + 0.5rem);
    padding: 0.3125rem;
    box-shadow: var(--shadow-high);
  }
</style>
