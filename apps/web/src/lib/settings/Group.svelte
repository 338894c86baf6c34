<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, description, children }: { title: string; description?: string; children: Snippet } =
    $props();
</script>

<section class="stack">
  <div>
    <h2>{title}</h2>
    {#if description}<p class="soft">{description}</p>{/if}
  </div>
  {@render children()}
</section>

<style>
  section {
    gap: 0.875rem;
    padding-block: 1.75rem;

    + :global(section) {
      border-top: 1px solid var(--line);
    }

    :global(:is(&, form) > .button) {
      justify-self: start;
    }
  }

  h2 {
    font-size: var(--text-lg);
  }
</style>
