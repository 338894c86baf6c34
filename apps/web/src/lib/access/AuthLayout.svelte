<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    title,
    description,
    children,
  }: { title: string; description?: string; children?: Snippet } = $props();
</script>

<svelte:head><title>{title} · Satchel</title></svelte:head>

<main class="stack">
  <header>
    <img src="/icon.svg" alt="Satchel" width="48" height="48" />
    <h1>{title}</h1>
    {#if description}<p class="soft">{description}</p>{/if}
  </header>
  {@render children?.()}
</main>

<style>
  main {
    gap: 1.5rem;
    max-width: 24rem;
    margin: 0 auto;
    padding: 14dvh 1.25rem 2rem;
  }

  header {
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    text-align: center;
    text-wrap: balance;
  }

  h1 {
    margin-top: 0.5rem;
    font-size: var(--text-xl);
    letter-spacing: -0.01em;
  }
</style>
