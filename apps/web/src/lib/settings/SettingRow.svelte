<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    /** Renders the input, which must have the given `id`. */
    children: Snippet<[id: string]>;
  }

  let { label, hint, children }: Props = $props();
  const id = $props.id();
</script>

<div class="row">
  <div class="words">
    <label for={id}>{label}</label>
    {#if hint}<p class="soft small">{hint}</p>{/if}
  </div>
  {@render children(id)}
</div>

<style>
  .row {
    flex-wrap: wrap;
    gap: 0.375rem 1rem;
  }

  .words {
    flex: 1 1 16rem;
  }

  label {
    font-weight: 500;
  }

  .row > :global(.input) {
    width: 15rem;
  }
</style>
