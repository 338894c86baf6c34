<script lang="ts" generics="Value">
  import { onMount, type Snippet } from 'svelte';
  import ErrorMessage from './ErrorMessage.svelte';
  import type { Query } from './query.svelte.ts';
  import LoadingIndicator from './LoadingIndicator.svelte';

  let { query, children }: { query: Query<Value>; children: Snippet<[Value]> } = $props();

  onMount(() => void query.reload());
</script>

{#if query.value !== undefined}
  {@render children(query.value)}
{:else if query.error}
  <ErrorMessage error={query.error} retry={query.reload} />
{:else}
  <LoadingIndicator />
{/if}
