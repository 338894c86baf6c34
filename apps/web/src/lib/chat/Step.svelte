<script lang="ts">
  import { ChevronRight } from '#lib/ui/icons.ts';
  import Spinner from '#lib/ui/Spinner.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    isActive: boolean;
    open?: boolean;
    children: Snippet;
  }

  let { label, isActive, open = $bindable(false), children }: Props = $props();
</script>

<details class="soft" bind:open>
  <summary>
    <span class="one-line">{label}</span>
    {#if isActive}<Spinner size={14} />{:else}<ChevronRight size={14} />{/if}
  </summary>
  {#if open}<div>{@render children()}</div>{/if}
</details>

<style>
  details {
    font-size: var(--text-md);
  }

  summary {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    width: fit-content;
    max-width: 100%;
    min-height: 1.5rem;
    border-radius: 0.25rem;

    &:hover {
      color: var(--text);
    }
  }

  [open] > summary > :global(svg) {
    rotate: 90deg;
  }

  div {
    margin-block: 0.375rem;
    padding-inline-start: 0.875rem;
    border-inline-start: 2px solid var(--line);
  }
</style>
