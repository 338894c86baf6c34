<script lang="ts">
  import type { MessagePart } from '#lib/chat/messages.ts';
  import { getChat } from '#lib/chat/open-chat.svelte.ts';
  import SentFile from './SentFile.svelte';

  let { parts, align }: { parts: MessagePart<'attachment'>[]; align: 'start' | 'end' } = $props();
  const chat = getChat();
  const { pictures, others } = $derived(
    Object.groupBy(parts, ({ id }) => (chat.file(id)?.unit === 'picture' ? 'pictures' : 'others')),
  );
</script>

{#each [pictures, others] as row, index (index)}
  {#if row}
    <ul style:justify-content={align}>
      {#each row as part (part.id)}<SentFile {part} />{/each}
    </ul>
  {/if}
{/each}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.375rem;
    max-width: 100%;
  }
</style>
