<!-- The text of a cell, with the matches of `query` marked. -->
<script lang="ts">
  let { text, query }: { text: string; query: string } = $props();
  // The capture group puts the matches at the odd indexes.
  const parts = $derived(query ? text.split(new RegExp(`(${RegExp.escape(query)})`, 'i')) : [text]);
</script>

{#each parts as part, index (index)}{#if index % 2}<mark>{part}</mark>{:else}{part}{/if}{/each}
