<script lang="ts">
  import type { Snippet } from 'svelte';

  let { role, children }: { role?: 'search'; children: Snippet } = $props();
</script>

<div class="row small" {role}>{@render children()}</div>

<style>
  div {
    gap: 0.375rem;
    padding: 0.375rem 0.625rem 0.375rem 1rem;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;

    :global(.input) {
      min-height: 1.75rem;
      padding: 0 0.375rem;
    }
  }
</style>
