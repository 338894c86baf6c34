<!-- The layout of pages other than the chat. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import TopBar from './TopBar.svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Satchel</title></svelte:head>

<div class="sheet grow">
  <TopBar />
  <div class="column">
    <h1>{title}</h1>
    {@render children()}
  </div>
</div>

<style>
  .sheet {
    position: relative;
    overflow-y: auto;
    scrollbar-gutter: stable;
  }

  .column {
    max-width: 44rem;
    margin-inline: auto;
    padding: 0 1rem 3rem;
  }

  h1 {
    margin-bottom: 0.5rem;
    font-size: var(--text-2xl);
    font-weight: 500;
    letter-spacing: -0.02em;
    overflow-wrap: anywhere;
  }
</style>
